import type { PictureReading, PictureSheet } from '../pictures/types';
import type { Guard } from '../platform/egress/guard';
import type { Place } from '../platform/workload';
import type { BrowserSlot } from './browser/slot';
import type { TimeLimit } from './time-limit';
import type { ParsePages } from './types';

/** What one scan's views share. The functions run away from the main thread. */
export interface CaptureContext {
  guard: Guard;
  /** Null when there is no browser to be had. */
  slot: BrowserSlot | null;
  time: TimeLimit;
  place: Place;
  /** Whoever asked for the scan allows steps on a link that holds a token. */
  mayUseLink: boolean;
  parsePages: ParsePages;
  readPictures(this: void, sheet: PictureSheet): Promise<PictureReading>;
  isBrandsOwn(this: void, hostname: string): Promise<boolean>;
}
