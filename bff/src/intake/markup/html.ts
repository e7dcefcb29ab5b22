import { unescape } from 'node:querystring';
import { MAX_URL_LENGTH, type FileKind } from '@phishdown/contract';
import { hasOverlongHost } from '../../urls/overlong-host';
import { readCodesDrawnInHtml } from '../drawn/drawn-codes';
import { sentenceAround } from '../links/sentence';
import { linkWordsIn } from '../links/words';
import type { Part } from '../part';
import { readPicture } from '../picture';
import { decodeText } from '../text/decode';
import { readProse } from '../text/prose';
import { Outline, type Reference, type Role } from './outline';
import { readScript } from './script';

export interface ReadPage {
  /** The addresses that are no links, being the text of a link or the source of a picture. */
  nonLinks: Set<string>;
  lines: string[];
}

const SPOTS: Record<Exclude<Role, 'link' | 'picture'>, { name: string; why?: string }> = {
  form: { name: 'a form' },
  redirect: { name: 'a redirect' },
  frame: { name: 'a frame' },
  script: { name: 'a script tag', why: 'It is a script that the page loads, and not a page.' },
  pixel: { name: 'a hidden picture', why: 'It is a tracking pixel, which reports a mail as read.' },
};
const MOST_PIXELS = 5;
const NOT_FOR_THE_WEB = /^(?:mailto|tel|sms|cid|about|blob|callto):/i;
const SVG_ROOT = /^\s*(?:<[?!][^<>]*>\s*){0,10}<svg\b/;

export async function readHtmlFile(bytes: Buffer, part: Part): Promise<FileKind> {
  const markup = decodeText(bytes);
  const place = part.name ?? 'the formatted text';
  await readHtml(markup, place, part);
  if (SVG_ROOT.test(markup))
    await part.attempt(part.place('the drawing', 'in'), () => readPicture(bytes, part));
  else await readCodesDrawnInHtml(markup, place, part);
  return 'html';
}

/** Reads HTML or SVG as it is written. It runs no script and loads nothing. */
export async function readHtml(markup: string, place: string, part: Part): Promise<ReadPage> {
  const outline = new Outline(markup, SVG_ROOT.test(markup));
  const { references, scripts, innerPages } = outline;
  const nonLinks = new Set<string>();
  const embedded = new Set<string>();
  let pixels = 0;

  for (const reference of references) {
    const { role, text } = reference;
    const address = reference.address.replace(/[\t\r\n]/g, '').trim();
    if (/^data:/i.test(address)) embedded.add(address);
    else if (/^javascript:/i.test(address)) scripts.push(unescape(address));
    else if (role === 'picture') nonLinks.add(address);
    else if (role !== 'pixel' || ++pixels <= MOST_PIXELS) {
      const written = resolved(address, outline.base);
      if (written) {
        addReference({ ...reference, role }, written, place, part);
        for (const shown of linkWordsIn(text)) nonLinks.add(shown.written);
      } else outline.blocks.push(text);
    }
  }
  readProse(outline.blocks.join('\n\n'), place, part);

  for (const script of scripts) {
    const { addresses, decoded } = readScript(script);
    for (const address of addresses) {
      const written = resolved(address, outline.base);
      if (written) part.findings.links.add({ written, place: `a script in ${place}` });
    }
    for (const code of decoded) innerPages.push(/<[a-z]/i.test(code) ? code : `<script>${code}`);
  }
  for (const page of innerPages)
    await part.readInner('an embedded page', () => Buffer.from(page), readHtmlFile);
  for (const [index, address] of [...embedded].entries()) {
    const name = /^data:image/i.test(address) ? 'embedded picture' : 'embedded file';
    await part.readInner(`${name} ${index + 1}`, () => contentOf(address));
  }
  return { nonLinks, lines: outline.lines };
}

function addReference(
  { role, text, alt, before, after }: Reference & { role: Exclude<Role, 'picture'> },
  written: string,
  place: string,
  { findings: { links } }: Part,
): void {
  if (role === 'link')
    links.add({ written, place, text: text.trim() || alt, beside: sentenceAround(before, after) });
  else
    links.add({
      written,
      place: `${SPOTS[role].name} in ${place}`,
      whyNotSelected: SPOTS[role].why,
    });
}

/** Where a browser would go. Null for an address within the file, or one that is not on the web. */
function resolved(address: string, base = ''): string | null {
  if (address.startsWith('#') || NOT_FOR_THE_WEB.test(address)) return null;
  const absolute = address.startsWith('//') ? `https:${address}` : address;
  const hasScheme = /^[a-z][a-z\d+.-]*:/i.test(absolute);
  const isOverlong = (url: string): boolean => url.length > MAX_URL_LENGTH || hasOverlongHost(url);
  // What cannot be parsed goes on as it is, to be refused with the reason.
  if (hasScheme)
    return !isOverlong(absolute) && URL.canParse(absolute) ? new URL(absolute).href : absolute;
  if (/^https?:/i.test(base) && !isOverlong(base) && !isOverlong(address))
    return URL.canParse(address, base) ? new URL(address, base).href : null;
  return linkWordsIn(address)[0]?.written === address ? address : null;
}

function contentOf(dataUrl: string): Buffer {
  const comma = dataUrl.indexOf(',');
  const isBase64 = /;base64$/i.test(dataUrl.slice(0, comma));
  return Buffer.from(unescape(dataUrl.slice(comma + 1)), isBase64 ? 'base64' : 'utf8');
}
