// Every route here is under `/api/operator`, and needs an analyst's or an admin's key.
import * as z from 'zod/mini';
import { appealSchema } from './appeal';
import { choice, requiredText, timestamp } from './common';
import { installationProblemSchema } from './health';
import { listMatchSchema } from './listing';

export const OPERATOR_PAGE_SIZE = 50;
export const MAX_REASON_LENGTH = 1000;

export const pageQuerySchema = z.object({
  offset: z._default(
    z.pipe(
      z.string('must be given once').check(z.regex(/^\d{1,9}$/, 'must be a whole number')),
      z.transform(Number),
    ),
    0,
  ),
});

/** `waiting` needs the operator and is oldest first; the others are newest first. */
export const operatorQuerySchema = z.extend(pageQuerySchema, {
  view: z._default(choice(['waiting', 'all']), 'waiting'),
});
export type OperatorQuery = z.output<typeof operatorQuerySchema>;

export function paginated<Item extends z.ZodMiniType>(item: Item) {
  return z.object({ total: z.int(), items: z.array(item) });
}

/** The body of each `reject`. The reason is public. */
export const rejectionSchema = z.object(
  { reason: requiredText(MAX_REASON_LENGTH) },
  'must be a JSON object',
);

/** Also the answer to `POST /appeals/{appealId}/approve` and `/reject`. */
export const appealForReviewSchema = z.extend(appealSchema, {
  reason: z.string(),
  matches: z.array(listMatchSchema),
});
export type AppealForReview = z.infer<typeof appealForReviewSchema>;

/** `GET /appeals` */
export const appealsSchema = paginated(appealForReviewSchema);

export const heldEntrySchema = z.object({
  id: z.int(),
  target: z.string(),
  source: z.string(),
  reason: z.string(),
  scanId: z.nullable(z.int()),
  /** A conviction after an appeal. `POST /held/{id}/relist` undoes the appeal; `/dismiss` lets it stand. */
  needsDecision: z.boolean(),
  heldAt: timestamp,
});
export type HeldEntry = z.infer<typeof heldEntrySchema>;

/** `GET /held`: those that need a decision first. Also the answer to both decisions. */
export const heldEntriesSchema = paginated(heldEntrySchema);

/** `GET /actions`: what operators did, newest first. */
export const operatorActionsSchema = paginated(
  z.object({
    id: z.int(),
    at: timestamp,
    action: z.string(),
    subject: z.string(),
    note: z.nullable(z.string()),
    /** The name of the key that did it. */
    actor: z.string(),
    /** The address that it came from. */
    client: z.string(),
  }),
);
export type OperatorActions = z.infer<typeof operatorActionsSchema>;

/** `GET /overview`: how much waits. It also tells whether the token is right. */
export const operatorOverviewSchema = z.object({
  cases: z.int(),
  appeals: z.int(),
  held: z.int(),
  /** Pages that scored 75 or more and were not convicted. */
  suspects: z._default(z.int(), 0),
  canSendMail: z.boolean(),
  problems: z.optional(z.array(installationProblemSchema)),
});
