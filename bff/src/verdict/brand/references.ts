import type { PageContent } from '../../capture/page/types';
import { addressFrom, type Address } from '../address';

/** A page that links to this many of its own site's pages is part of a whole site. */
export const OWN_LINKS = 8;
const MOST = { links: 200, assets: 40 };
const SAVED_FROM =
  /(?:saved from url=\(\d+\)|Mirrored from |url: )\s*((?:https?:\/\/)?[\w.-]+\.[a-z]{2,})/;

/** What a page takes from one other site. */
export interface OtherSite {
  address: Address;
  links: number;
  /** Its logo, icon or styles come from there. */
  lendsLook: boolean;
  /** The page's own markup says that it belongs there. */
  isCanonical: boolean;
}

/** Where a page's links and pictures lead. */
export interface References {
  links: number;
  /** Links that lead nowhere, or back to the page. */
  dead: number;
  /** The other pages of its own site that it links to. */
  inside: number;
  others: OtherSite[];
  /** The comment that a browser or a site copier leaves, and the address in it. */
  savedFrom: { comment: string; address: Address } | null;
}

/** By where they lead, not by how they are written, which saving a page changes. */
export function referencesOf(page: PageContent, address: Address): References {
  const resolve = (link: string): Address | null => addressFrom(link, page.url, address.catalogue);
  const others = new Map<string, OtherSite>();
  const note = (to: Address | null, change: (site: OtherSite) => void): void => {
    if (!to || to.domain === address.domain) return;
    const site = others.get(to.domain) ?? {
      address: to,
      links: 0,
      lendsLook: false,
      isCanonical: false,
    };
    change(site);
    others.set(to.domain, site);
  };

  const links = page.links.slice(0, MOST.links);
  const inside = new Set<string>();
  let dead = 0;
  for (const link of links) {
    const to = resolve(link);
    if (link.startsWith('javascript:') || (to && placeOf(to) === placeOf(address))) dead += 1;
    else if (to?.label === address.label) inside.add(placeOf(to));
    note(to, (site) => (site.links += 1));
  }
  for (const { tag, url } of page.assets.slice(0, MOST.assets))
    if (tag !== 'script' && tag !== 'frame' && /^(?:https?:)?\/\//i.test(url))
      note(resolve(url), (site) => (site.lendsLook = true));
  const canonical = page.meta.get('canonical') ?? page.meta.get('og:url');
  if (canonical) note(resolve(canonical), (site) => (site.isCanonical = true));

  const comment = page.comments.slice(0, 20).find((text) => SAVED_FROM.test(text)) ?? '';
  const source = SAVED_FROM.exec(comment)?.[1];
  const from = source ? resolve(source.includes('//') ? source : `//${source}`) : null;
  note(from, (site) => (site.isCanonical = true));
  const savedFrom = from && { comment: comment.trim(), address: from };
  return {
    links: links.length,
    dead,
    inside: inside.size,
    others: [...others.values()],
    savedFrom,
  };
}

function placeOf({ host, url }: Address): string {
  return host + url.pathname.replace(/index\.\w+$/, '') + url.search;
}
