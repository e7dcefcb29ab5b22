// Finds the places in a picture where a logo could be, without knowing its size.
import type { Box } from '../types';
import type { Raster } from './types';

/** The least step in one colour that is an edge, and not the noise of compression. */
const EDGE = 40;
const SMALLEST_SHAPE = 4;
const LARGEST_SHAPE = { width: 900, height: 420 };
const MOST_SHAPES = 3000;
/** A logo's parts may stand this far apart, in pixels. Each distance gives its own groups. */
const GAPS = [1, 3, 5, 8, 11, 15, 20, 27, 36];

/** The box of each connected outline, from the top down. */
export function shapesIn(raster: Raster): Box[] {
  const { width } = raster;
  const edges = edgesOf(raster);
  const shapes: Box[] = [];
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (let start = 0; start < edges.length && shapes.length < MOST_SHAPES; start += 1) {
    if (!edges[start]) continue;
    edges[start] = 0;
    const pixels = [start];
    let [left, right, last] = [width, 0, start];
    for (const at of pixels) {
      left = Math.min(left, at % width);
      right = Math.max(right, at % width);
      last = Math.max(last, at);
      for (const step of around)
        if (edges[at + step]) {
          edges[at + step] = 0;
          pixels.push(at + step);
        }
    }
    const top = Math.floor(start / width);
    const box = { left, top, width: right - left + 1, height: Math.floor(last / width) - top + 1 };
    const isSpeck = pixels.length < 3 * SMALLEST_SHAPE || Math.min(box.width, box.height) < 3;
    if (!isSpeck && box.width <= LARGEST_SHAPE.width && box.height <= LARGEST_SHAPE.height)
      shapes.push(box);
  }
  return shapes;
}

/** The border has none, so no outline runs on from one row's end to the next one's start. */
function edgesOf({ data, width, height }: Raster): Uint8Array {
  const edges = new Uint8Array(width * height);
  const isStep = (at: number, reach: number): boolean =>
    ((data[at + reach] as number) - (data[at - reach] as number)) ** 2 >= EDGE ** 2;
  for (let y = 1; y < height - 1; y += 1)
    for (let at = y * width + 1; at < (y + 1) * width - 1; at += 1)
      for (let byte = 3 * at; byte < 3 * at + 3; byte += 1)
        if (isStep(byte, 3) || isStep(byte, 3 * width)) edges[at] = 1;
  return edges;
}

/** Each shape, and each group of neighbouring shapes: once along lines only, and once in all directions. */
export function regionsOf(shapes: Box[]): Box[] {
  const pairs = neighboursAmong(shapes);
  const regions = new Map<string, Box>();
  const keep = (box: Box): void =>
    void regions.set(`${box.left} ${box.top} ${box.width} ${box.height}`, box);
  shapes.forEach(keep);
  for (const joinable of [pairs.filter(({ isInLine }) => isInLine), pairs]) {
    const leaders = shapes.map((_shape, at) => at);
    const boxes = [...shapes];
    const leaderOf = (shape: number): number => {
      let at = shape;
      while (leaders[at] !== at) at = leaders[at] as number;
      return (leaders[shape] = at);
    };
    for (const widest of GAPS) {
      for (const { first, second, gap } of joinable) {
        const [a, b] = [leaderOf(first), leaderOf(second)];
        if (gap > widest || a === b) continue;
        leaders[b] = a;
        boxes[a] = boxAround([boxes[a], boxes[b]] as Box[]);
      }
      boxes.filter((_box, at) => leaders[at] === at).forEach(keep);
    }
  }
  return [...regions.values()];
}

interface Pair {
  first: number;
  second: number;
  gap: number;
  isInLine: boolean;
}

/** A frame is no neighbour of what it holds, or a logo in a box could never be found without the box. */
function neighboursAmong(shapes: Box[]): Pair[] {
  const widest = Math.max(...GAPS);
  const pairs: Pair[] = [];
  for (const [first, a] of shapes.entries())
    for (let second = first + 1; second < shapes.length; second += 1) {
      const b = shapes[second] as Box;
      const down = b.top - a.top - a.height;
      if (down > widest) break;
      const across = gapAcross(a, b);
      if (across <= widest && !holds(a, b) && !holds(b, a))
        pairs.push({ first, second, gap: Math.max(across, down), isInLine: down < 0 });
    }
  return pairs;
}

/** Less than 0 if one stands over the other. */
export function gapAcross(a: Box, b: Box): number {
  return Math.max(a.left - b.left - b.width, b.left - a.left - a.width);
}

function holds(outer: Box, inner: Box): boolean {
  const { width, height } = boxAround([outer, inner]);
  return width === outer.width && height === outer.height;
}

export function boxAround(boxes: Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  return {
    left,
    top,
    width: Math.max(...boxes.map((box) => box.left + box.width)) - left,
    height: Math.max(...boxes.map((box) => box.top + box.height)) - top,
  };
}
