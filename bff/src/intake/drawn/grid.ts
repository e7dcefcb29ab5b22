import escapeHtml from 'escape-html';

/** The CSS colour of each square, a row at a time. A square with none is white. */
export type Grid = (string | undefined)[][];

/** In squares. A QR code has 21 to 177 modules on a side, and one may take two squares. */
export const SIDE = { least: 21, most: 400 };
/** The smallest code changes colour about 200 times along its rows. */
const FEWEST_CHANGES = 120;
const MARGIN = 4;
const SQUARE_PIXELS = 4;

export function isCodeSized(rows: unknown[][]): boolean {
  return rows.filter((row) => row.length >= SIDE.least).length >= SIDE.least;
}

export function looksLikeCode(grid: Grid): boolean {
  const changes = grid.flatMap((row) => row.filter((colour, x) => x > 0 && colour !== row[x - 1]));
  return isCodeSized(grid) && changes.length >= FEWEST_CHANGES;
}

export function svgOfGrid(grid: Grid): string {
  const width = Math.max(...grid.map((row) => row.length)) + 2 * MARGIN;
  const height = grid.length + 2 * MARGIN;
  const squares = grid.flatMap((row, y) =>
    row.map((colour, x) =>
      colour
        ? `<rect x="${x + MARGIN}" y="${y + MARGIN}" width="1" height="1" fill="${escapeHtml(colour)}"/>`
        : '',
    ),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width * SQUARE_PIXELS}" height="${height * SQUARE_PIXELS}" viewBox="0 0 ${width} ${height}">${squares.join('')}</svg>`;
}
