// Where a region stands among the other shapes of a screenshot.
import type { Box } from '../types';
import { gapAcross } from './regions';

/** What stands further to the side than this, in pixels, belongs to another column. */
const COLUMN_REACH = 200;
const MOST_ABOVE = 1;
/** The widest space between two words, as a share of their height. */
const WORD_SPACE = 0.7;

/** A site puts its own logo above all else. A partner's comes after the site's name. */
export function isAtHead(box: Box, shapes: Box[]): boolean {
  const above = shapes.filter(
    (shape) => shape.top + shape.height <= box.top && gapAcross(box, shape) < COLUMN_REACH,
  );
  return above.length <= MOST_ABOVE;
}

/** A name in a sentence may be set in the very typeface of its logo. */
export function isInSentence(box: Box, shapes: Box[]): boolean {
  return shapes.some((shape) => {
    const [gap, middle] = [gapAcross(box, shape), shape.top + shape.height / 2];
    const isLetter = shape.height > box.height / 2 && shape.height < 1.4 * box.height;
    const isBeside = gap >= 0 && gap < WORD_SPACE * Math.min(box.height, shape.height);
    return isLetter && isBeside && middle > box.top && middle < box.top + box.height;
  });
}
