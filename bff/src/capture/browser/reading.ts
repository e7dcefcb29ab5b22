import type { FittedMarkup } from '../page/fit-markup';

/** A document as it stands. Its elements tell what it holds, since its markup may only quote them in a script. */
export interface Reading extends FittedMarkup {
  /** Something to type into. */
  hasFields: boolean;
  /** Any input, a button or a frame. */
  hasControls: boolean;
}
