// An analyst's verdict on a page or a host.
import * as z from 'zod/mini';
import { choice, optionalText, replyEnum, timestamp } from './common';
import { MAX_REASON_LENGTH, paginated } from './operator';
import { VERDICTS } from './score';

export const REVIEW_VERDICTS = ['malicious', 'clean'] as const;
export type ReviewVerdict = (typeof REVIEW_VERDICTS)[number];

export const REVIEW_SCOPES = ['page', 'host'] as const;
export type ReviewScope = (typeof REVIEW_SCOPES)[number];

/** Only a `standing` verdict applies to new scans. `appealed` is a "malicious" that an approved appeal ended. */
export const REVIEW_STATES = ['standing', 'undone', 'lapsed', 'appealed'] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** How long a "clean" stands. */
export const CLEAN_DAYS = 90;

export const UNDO_CONSEQUENCE =
  'Scans, the feed, the statistics and open cases go back to what they would be without it. Notices that have gone out cannot be recalled.';

/** The body of `POST /api/operator/scans/{id}/review`. */
export const reviewRequestSchema = z.object(
  {
    verdict: z.pipe(
      z.string('is required, as text').check(z.trim(), z.toLowerCase()),
      z.enum(REVIEW_VERDICTS, 'must be malicious or clean'),
    ),
    scope: choice(REVIEW_SCOPES),
    note: optionalText(
      z.string().check(z.maxLength(MAX_REASON_LENGTH, 'must be 1,000 characters or fewer')),
    ),
  },
  'must be a JSON object',
);
export type ReviewRequest = z.output<typeof reviewRequestSchema>;

export const reviewSchema = z.object({
  id: z.int(),
  scanId: z.int(),
  verdict: replyEnum(REVIEW_VERDICTS),
  scope: replyEnum(REVIEW_SCOPES),
  /** The page or the host. Of a visitor's private scan, only the host is shown. */
  target: z.string(),
  isPrivate: z.boolean(),
  note: z.nullable(z.string()),
  /** The name of the key that gave it. */
  analyst: z.string(),
  state: replyEnum(REVIEW_STATES),
  decidedAt: timestamp,
  lapsesAt: z.nullable(timestamp),
  endedAt: z.nullable(timestamp),
});
export type Review = z.infer<typeof reviewSchema>;

/** `GET /api/operator/reviews`, newest first. */
export const reviewsSchema = paginated(reviewSchema);

const consequencesSchema = z.object({
  /** What follows from the verdict, in sentences. */
  effects: z.array(z.string()),
  /** Where it does less than was asked, and why. */
  limits: z.array(z.string()),
});
export type Consequences = z.infer<typeof consequencesSchema>;

export const reviewGivenSchema = z.extend(reviewSchema, consequencesSchema.shape);

/** `GET /api/operator/scans/{id}/review`: what each possible request would do. */
export const reviewChoicesSchema = z.object({
  choices: z.array(
    z.extend(consequencesSchema, {
      verdict: replyEnum(REVIEW_VERDICTS),
      scope: replyEnum(REVIEW_SCOPES),
      target: z.string(),
    }),
  ),
});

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
