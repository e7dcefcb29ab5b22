// An analyst's verdict on a page or a host.
import * as z from 'zod/mini';
import { choice, optionalText, replyEnum, timestamp } from './common';
import { MAX_REASON_LENGTH, paginated } from './operator';
import { REVIEW_SCOPES, REVIEW_STATES, REVIEW_VERDICTS } from './scan-review';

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
