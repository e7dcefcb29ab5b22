import type { FittedMarkup } from '../page/fit-markup';

/** A document as it stands. Its elements tell what it holds, since its markup may only quote them in a script. */
export interface Reading extends FittedMarkup {
  hasFields: boolean;
  /** A field, a button or a frame. */
  hasControls: boolean;
}
