import type { FittedMarkup } from '../page/fit-markup';

/** A document as it stands. Its elements tell what it holds, since its markup may only quote them in a script. */
export interface Reading extends FittedMarkup {
  /** What there is to type into. Each field has a key that stays the same when the page draws it again. */
  fields: string[];
  /** Any input, a button or a frame. */
  hasControls: boolean;
}
