import { linksIn, MAX_URL_LENGTH } from '@phishdown/contract';

/** Something that the server must read to find its links. */
export type Material = { kind: 'files'; files: File[] } | { kind: 'text' | 'html'; text: string };

const WEB_HREF = /href=["'](https?:[^"'\s]*)/gi;

function bare(link: string): string {
  return link.replaceAll('&amp;', '&').replace(/^https?:\/\/|\/?[.,]?$/gi, '');
}

/** Whether a link leads somewhere that the plain text does not spell out. */
function hidesLinks(html: string, text: string): boolean {
  const shown = new Set(text.split(/[\s<>]/).map(bare));
  return [...html.matchAll(WEB_HREF)].some(([, href = '']) => !shown.has(bare(href)));
}

export function holdsManyLinks(text: string): boolean {
  return text.length > MAX_URL_LENGTH ? /\S\s+\S/.test(text) : linksIn(text).length > 1;
}

/** What a paste or a drop holds. Null if it is one line or one link, which the field can take. */
export function materialIn(transfer: DataTransfer): Material | null {
  const text = transfer.getData('text').trim();
  const files = [...transfer.files];
  // A spreadsheet copies a picture of its cells beside their text. A file manager adds only the name.
  if (files.some(({ name }) => !text || text.includes(name))) return { kind: 'files', files };
  const html = transfer.getData('text/html');
  if (hidesLinks(html, text)) return { kind: 'html', text: html };
  const lines = text.split(/[\r\n]/);
  if (lines.length === 1) return null;
  const hasProse = lines.some((line) => /[^\s>] \S/.test(line));
  return hasProse || holdsManyLinks(text) ? { kind: 'text', text } : null;
}
