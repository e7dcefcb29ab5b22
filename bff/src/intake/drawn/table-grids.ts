import type { Attributes, Visitor } from '../markup/walk';
import { isCodeSized, SIDE, type Grid } from './grid';

const BACKGROUND = /background(?:-color)?\s*:([^;!]+)/gi;
const LAST_CLASS = /\.([\w-]+)$/;
/** SVG paints black with a colour that it does not know, and HTML paints nothing. */
const NO_COLOUR = /^(?:transparent|none|inherit|initial|unset|)$/i;

interface Paint {
  style: string | undefined;
  classes: string[];
  attribute: string | undefined;
}

interface Table {
  /** A square has the paints of its cell, its row and its table, in that order. */
  rows: (Paint[] | undefined)[][];
  row: number;
  column: number;
  paint: Paint;
  rowPaint: Paint[];
  cellsWithText: number;
}

/** Finds the tables that may be a QR code: many rows of empty cells. */
export class TableGrids implements Visitor {
  private readonly opened: Table[] = [];
  private readonly candidates: Table[] = [];
  private styleSheets = '';
  private isInStyleSheet = false;

  /** Call it after the walk, since a style sheet may follow its table. */
  grids(): Grid[] {
    while (this.opened.length > 0) this.close('table');
    if (this.candidates.length === 0) return [];
    const byClass = classBackgroundsIn(this.styleSheets);
    const colourOf = ({ style, classes, attribute }: Paint): string =>
      style ?? classes.map((name) => byClass.get(name)).findLast(Boolean) ?? attribute ?? '';
    return this.candidates.map(({ rows }) =>
      rows.map((row) =>
        Array.from(row, (paints) => paints?.map(colourOf).find((each) => !NO_COLOUR.test(each))),
      ),
    );
  }

  open(name: string, attributes: Attributes): void {
    this.isInStyleSheet = name === 'style';
    const table = this.opened.at(-1);
    if (name === 'table') {
      const paint = paintOf(attributes);
      this.opened.push({ rows: [], row: -1, column: 0, paint, rowPaint: [], cellsWithText: 0 });
    } else if (table && name === 'tr')
      Object.assign(table, { row: table.row + 1, column: 0, rowPaint: [paintOf(attributes)] });
    else if (table && (name === 'td' || name === 'th')) addCell(table, attributes);
  }

  text(text: string): void {
    const table = this.opened.at(-1);
    if (this.isInStyleSheet) this.styleSheets += text;
    else if (table && /[\p{L}\d]/u.test(text)) table.cellsWithText++;
  }

  close(name: string): void {
    this.isInStyleSheet = false;
    const table = name === 'table' && this.opened.pop();
    // A few words may be a caption.
    if (table && table.cellsWithText < SIDE.least && isCodeSized(table.rows))
      this.candidates.push(table);
  }
}

function addCell(table: Table, attributes: Attributes): void {
  table.row = Math.max(table.row, 0);
  const { rows, row: top } = table;
  while (rows[top]?.[table.column]) table.column++;
  const endOf = (start: number, span: string): number =>
    Math.min(SIDE.most, start + Math.max(1, Number.parseInt(attributes.get(span) ?? '') || 1));
  const [bottom, right] = [endOf(top, 'rowspan'), endOf(table.column, 'colspan')];
  const paints = [paintOf(attributes), ...table.rowPaint, table.paint];
  for (let y = top; y < bottom; y++) {
    while (rows.length <= y) rows.push([]);
    for (let x = table.column; x < right; x++) (rows[y] as Paint[][])[x] = paints;
  }
  table.column = right;
}

function paintOf(attributes: Attributes): Paint {
  return {
    style: backgroundIn(attributes.get('style') ?? ''),
    classes: attributes.get('class')?.split(/\s+/) ?? [],
    // This attribute also takes a hexadecimal colour with no `#`.
    attribute: attributes.get('bgcolor')?.replace(/^(?=[\da-f]{6}$)/i, '#'),
  };
}

function backgroundIn(declarations: string): string | undefined {
  return [...declarations.matchAll(BACKGROUND)].at(-1)?.[1]?.trim();
}

function classBackgroundsIn(css: string): Map<string, string> {
  const colours = new Map<string, string>();
  for (const rule of css.split('}')) {
    const [selectors = '', declarations = ''] = rule.split('{').slice(-2);
    const colour = backgroundIn(declarations);
    for (const selector of selectors.split(',')) {
      const name = LAST_CLASS.exec(selector.trim())?.[1];
      if (name && colour) colours.set(name, colour);
    }
  }
  return colours;
}
