// Apart from the review page's schemas, which a visitor's report should not load.
import * as z from 'zod/mini';
import { replyEnum, timestamp } from './common';
import { VERDICTS } from './score';

export const REVIEW_VERDICTS = ['malicious', 'clean'] as const;
export type ReviewVerdict = (typeof REVIEW_VERDICTS)[number];

export const REVIEW_SCOPES = ['page', 'host'] as const;
export type ReviewScope = (typeof REVIEW_SCOPES)[number];

/** Only a `standing` verdict applies to new scans. `appealed` is a "malicious" that an approved appeal ended. */
export const REVIEW_STATES = ['standing', 'undone', 'lapsed', 'appealed'] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** A scan's `review`: a person decided its verdict. */
export const scanReviewSchema = z.object({
  by: replyEnum(['analyst', 'appeal']),
  verdict: replyEnum(REVIEW_VERDICTS),
  scope: replyEnum(REVIEW_SCOPES),
  decidedAt: timestamp,
  /** What the scan itself concluded. The score and the findings belong to this. */
  machineVerdict: replyEnum(VERDICTS),
  machineSummary: z.nullable(z.string()),
  /** This and the rest are sent to analysts alone, and never for an appeal. */
  id: z.optional(z.int()),
  note: z.optional(z.nullable(z.string())),
  analyst: z.optional(z.string()),
  state: z.optional(replyEnum(REVIEW_STATES)),
});
export type ScanReview = z.infer<typeof scanReviewSchema>;
