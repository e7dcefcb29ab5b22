import type { PDFPageProxy } from 'unpdf/pdfjs';

export type Box = [left: number, bottom: number, right: number, top: number];
type TextContent = Awaited<ReturnType<PDFPageProxy['getTextContent']>>;

/** Parts a page's text into what each box covers, and the rest. */
export function textOfPage(
  { items }: TextContent,
  boxes: Box[],
): { inBoxes: string[]; rest: string } {
  const inBoxes = boxes.map(() => '');
  let rest = '';
  for (const item of items) {
    if (!('str' in item)) continue;
    const { str, width, height, hasEOL } = item;
    const [x = 0, y = 0] = (item.transform as number[]).slice(4);
    const middle = y + height / 3;
    const onLine = [...boxes.entries()].filter(([, box]) => box[1] <= middle && middle <= box[3]);
    // Only the whole run's width is known, so each word's place in it is estimated.
    for (const { 0: word, index } of str.matchAll(/\S+|\s+/g)) {
      const centre = x + (width * (index + word.length / 2)) / str.length;
      const covering = onLine.find(([, box]) => box[0] <= centre && centre <= box[2]);
      if (covering) inBoxes[covering[0]] += word;
      rest += covering ? ' ' : word;
    }
    if (hasEOL) rest += '\n';
  }
  return { inBoxes, rest };
}
