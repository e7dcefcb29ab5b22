import { unescape } from 'node:querystring';
import type { PageSource } from '../../../capture/types';
import type { Appearance, PagePictures, Sighting } from '../../../pictures/likeness/types';

export type PicturedPage = PageSource & PagePictures;
export type PicturedMarkup = Pick<PicturedPage, 'html' | 'screenshot' | 'favicon'>;

const MOST_LINKS = 60;
const LONGEST_LINK = 400_000;

/** The favicon that was served, or else one that is written into the markup, for which a browser makes no request. */
export function faviconOf({ html, favicon }: PicturedMarkup): Uint8Array | null {
  if (favicon) return favicon;
  for (const rest of html.split('<link ', MOST_LINKS).slice(1)) {
    // The browser wrote this markup, so every value is in double quotes.
    const [tag = ''] = rest.slice(0, LONGEST_LINK).split('">', 1);
    const [, type, data] = /href="data:(image\/[^,"]{1,60}),([^"]*)/.exec(tag) ?? [];
    if (!data || !/rel="[a-z -]{0,20}icon/i.test(tag)) continue;
    if (type?.endsWith('base64')) return Buffer.from(unescape(data), 'base64');
    return Buffer.from(
      unescape(data).replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&quot;', '"'),
    );
  }
  return null;
}

export async function sightBrandsOn(
  page: PicturedMarkup,
  brands: Appearance[],
): Promise<Sighting[]> {
  // The decoder is large, and no scan needs it until a brand is taught.
  const { sightBrands } = await import('../../../pictures/likeness/sight');
  return sightBrands({ screenshot: page.screenshot, favicon: faviconOf(page) }, brands);
}
