// A mark's print says which way its edges run in each cell of a grid. That survives resizing, compression and a
// change of background.
import type { Box } from '../types';
import type { MarkPrint, Raster } from './types';

export const DIRECTIONS = 4;
/** Samples along one side of a cell. */
const CELL = 3;
const NOISE = 6;
const INK = 60;

export interface Grid {
  columns: number;
  rows: number;
}

const GRIDS: [below: number, Grid][] = [
  [0.7, { columns: 10, rows: 18 }],
  [1.5, { columns: 12, rows: 12 }],
  [2.8, { columns: 24, rows: 12 }],
  [5.5, { columns: 36, rows: 9 }],
];
const WIDEST_GRID = { columns: 52, rows: 7 };

export function gridFor(aspect: number): Grid {
  return GRIDS.find(([below]) => aspect < below)?.[1] ?? WIDEST_GRID;
}

export function printOf(raster: Raster, box: Box): MarkPrint {
  const aspect = box.width / box.height;
  const { cells, colour } = measure(raster, box, gridFor(aspect));
  return { aspect, colour, cells: Buffer.from(cells).toString('base64') };
}

export interface Measures {
  cells: Uint8Array;
  colour: number[];
}

export function measure(raster: Raster, box: Box, { columns, rows }: Grid): Measures {
  // One more sample on each side shows the outermost edges, and the ground.
  const [across, down] = [columns * CELL + 2, rows * CELL + 2];
  const samples = resample(raster, box, across, down);
  const sums = new Float32Array(columns * rows * DIRECTIONS);
  const add = (column: number, row: number, direction: number, amount: number): void => {
    if (column < 0 || column >= columns || row < 0 || row >= rows) return;
    const at = (row * columns + column) * DIRECTIONS + (direction % DIRECTIONS);
    sums[at] = (sums[at] as number) + amount;
  };
  for (let y = 1; y < down - 1; y += 1)
    for (let x = 1; x < across - 1; x += 1) {
      const [dx, dy] = steepestAt(samples, 3 * (y * across + x), 3 * across);
      const strength = Math.hypot(dx, dy) - NOISE;
      if (strength <= 0) continue;
      // Each edge is shared among the nearest cells and directions, so that a small shift changes little.
      const turn = (Math.atan2(dy, dx) / Math.PI + 1) * DIRECTIONS;
      const [column, row] = [(x - 0.5) / CELL + 0.5, (y - 0.5) / CELL + 0.5];
      for (let corner = 0; corner < 8; corner += 1) {
        const [c, r, d] = [corner & 1, (corner >> 1) & 1, corner >> 2];
        const share = nearness(column, c) * nearness(row, r) * nearness(turn, d);
        add(
          Math.floor(column) + c - 1,
          Math.floor(row) + r - 1,
          Math.floor(turn) + d,
          share * strength,
        );
      }
    }
  const most = Math.max(1, ...sums);
  return {
    cells: Uint8Array.from(sums, (sum) => 255 * (sum / most) ** 0.75),
    colour: inkColourOf(samples),
  };
}

function nearness(position: number, side: number): number {
  return side ? position % 1 : 1 - (position % 1);
}

function steepestAt(samples: Float32Array, pixel: number, rowLength: number): [number, number] {
  let steepest: [number, number] = [0, 0];
  for (let at = pixel; at < pixel + 3; at += 1) {
    const dx = (samples[at + 3] as number) - (samples[at - 3] as number);
    const dy = (samples[at + rowLength] as number) - (samples[at - rowLength] as number);
    if (dx * dx + dy * dy > steepest[0] ** 2 + steepest[1] ** 2) steepest = [dx, dy];
  }
  return steepest;
}

/** The mean of what differs from the corner, which is the ground. */
function inkColourOf(samples: Float32Array): number[] {
  const channels = [0, 1, 2];
  const ink: number[] = [];
  for (let at = 0; at < samples.length; at += 3)
    if (channels.some((c) => Math.abs((samples[at + c] as number) - (samples[c] as number)) > INK))
      ink.push(at);
  return channels.map((c) =>
    Math.round(ink.reduce((sum, at) => sum + (samples[at + c] as number), 0) / (ink.length || 1)),
  );
}

/** Each sample is the mean of the pixels that it covers, and never of less than one pixel's area. */
function resample(
  { data, width, height }: Raster,
  box: Box,
  across: number,
  down: number,
): Float32Array {
  const columns = spansOf(box.left, box.width, across, width);
  const rows = spansOf(box.top, box.height, down, height);
  const samples = new Float32Array(3 * across * down);
  let at = 0;
  for (const row of rows)
    for (const column of columns) {
      let [red, green, blue] = [0, 0, 0];
      for (const y of row)
        for (const x of column) {
          const pixel = 3 * (y.pixel * width + x.pixel);
          const share = x.share * y.share;
          red += share * (data[pixel] as number);
          green += share * (data[pixel + 1] as number);
          blue += share * (data[pixel + 2] as number);
        }
      samples[at++] = red;
      samples[at++] = green;
      samples[at++] = blue;
    }
  return samples;
}

function spansOf(
  start: number,
  length: number,
  count: number,
  limit: number,
): { pixel: number; share: number }[][] {
  // An outline is one pixel wider on each side than its ink.
  const step = (length - 2) / (count - 3);
  const reach = Math.max(1, 1.5 * step) / 2;
  return Array.from({ length: count }, (_, at) => {
    const middle = start + 1 + (at - 1) * step;
    const [from, to] = [middle - reach, middle + reach];
    return Array.from({ length: Math.ceil(to) - Math.floor(from) }, (_each, offset) => {
      const pixel = Math.floor(from) + offset;
      return {
        pixel: Math.min(limit - 1, Math.max(0, pixel)),
        share: (Math.min(to, pixel + 1) - Math.max(from, pixel)) / (2 * reach),
      };
    });
  });
}
