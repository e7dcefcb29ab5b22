// Phishing mails draw a QR code with no picture, to get past filters that look only at pictures.
import sharp from 'sharp';
import { walkMarkup, type Visitor } from '../markup/walk';
import type { Part } from '../part';
import { addQrCodes, qrCodesOf } from '../picture';
import { blockGridsIn, ShownLines } from './block-grids';
import { looksLikeCode, svgOfGrid, type Grid } from './grid';
import { InlineSvgs } from './inline-svg';
import { TableGrids } from './table-grids';

/** Reads the codes that a page draws with a table, inline SVG or block characters. */
export async function readCodesDrawnInHtml(html: string, place: string, part: Part): Promise<void> {
  const walk = <Kind extends Visitor>(sign: RegExp, visitor: Kind): Kind => {
    if (sign.test(html)) walkMarkup(html, false, visitor);
    return visitor;
  };
  await readGrids(walk(/<table/i, new TableGrids()).grids(), place, part);
  await readCodesDrawnInText(walk(/[▀▄█]|&#|blk;|&block;/, new ShownLines()).all, place, part);
  for (const svg of walk(/<svg/i, new InlineSvgs()).files) await readDrawing(svg, place, part);
}

export function readCodesDrawnInText(text: string, place: string, part: Part): Promise<void> {
  return readGrids(blockGridsIn(text), place, part);
}

async function readGrids(grids: Grid[], place: string, part: Part): Promise<void> {
  for (const grid of grids.filter(looksLikeCode)) {
    if (!part.findings.hasTimeForQrCodes(place)) return;
    if ((await readDrawing(svgOfGrid(grid), place, part)) === 0)
      part.findings.note(
        `A drawing in ${place} looks like a QR code, but we could not read it. Send a screenshot of it.`,
      );
  }
}

/** Gives the number of codes in it. */
async function readDrawing(svg: string, place: string, part: Part): Promise<number> {
  let codes: string[] = [];
  if (!part.findings.hasTimeForQrCodes(place)) return 0;
  await part.attempt(`a drawing in ${place}`, async () => {
    codes = await qrCodesOf(sharp(Buffer.from(svg)));
    addQrCodes(codes, `QR code drawn in ${place}`, part);
  });
  return codes.length;
}
