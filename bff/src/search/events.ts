import { Topic } from '../platform/topic';

/** A scan that has completed, or whose verdict has changed, can now be found. It may be told more than once. */
export const INDEXED_SCANS = new Topic<{ scanId: number }>();
