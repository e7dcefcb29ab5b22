import type { Attributes, Visitor } from '../markup/walk';
import { SIDE, type Grid } from './grid';

const BLOCK = /[▀▄█]/;
const UNSEEN = /(?:^|[;\s])color\s*:\s*(?:transparent|white|#fff(?:fff)?\b)/i;
const ENDS_LINE = /^(?:br|p|div|tr|pre)$/;

/** The drawings that runs of lines make with block characters. A character is two squares high. */
export function blockGridsIn(text: string): Grid[] {
  if (!BLOCK.test(text)) return [];
  const grids: Grid[] = [[]];
  for (const line of text.split(/\r\n?|\n/)) {
    const grid = grids.at(-1) as Grid;
    const characters = [...line.slice(0, SIDE.most)];
    const half = (inked: string): Grid[number] =>
      characters.map((character) => (inked.includes(character) ? 'black' : undefined));
    if (BLOCK.test(line) && grid.length < SIDE.most) grid.push(half('▀█'), half('▄█'));
    else if (grid.length > 0) grids.push([]);
  }
  return grids;
}

/** A page's text in the lines that it is shown in, with spaces for blocks that have the paper's colour. */
export class ShownLines implements Visitor {
  all = '';
  private isPreformatted = false;
  private isUnseen = false;
  private isLineEmpty = true;

  open(name: string, attributes: Attributes): void {
    this.isPreformatted ||= name === 'pre';
    this.isUnseen = UNSEEN.test(attributes.get('style') ?? '');
    if (ENDS_LINE.test(name)) this.endLine();
  }

  text(text: string): void {
    // Outside `pre`, the source's own line breaks and indents are not shown.
    const shown = this.isPreformatted ? text : text.replace(/[\r\n][\r\n\t ]*/g, '');
    this.all += this.isUnseen ? ' '.repeat(shown.length) : shown;
    this.isLineEmpty &&= shown === '';
  }

  close(name: string): void {
    this.isPreformatted &&= name !== 'pre';
    this.isUnseen = false;
    if (ENDS_LINE.test(name)) this.endLine();
  }

  private endLine(): void {
    if (!this.isLineEmpty) this.all += '\n';
    this.isLineEmpty = true;
  }
}
