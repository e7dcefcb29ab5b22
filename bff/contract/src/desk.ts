// The operator's work on cases. Every route here is under `/api/operator`.
import * as z from 'zod/mini';
import { CASE_NEEDS } from './case';
import { choice, optionalText, replyEnum, requiredText, timestamp } from './common';
import { MAX_REASON_LENGTH, OPERATOR_PAGE_SIZE, paginated } from './operator';
import { RECIPIENT_ROLES } from './takedown';

export const MAX_NOTE_LENGTH = 5000;
export const MAX_SUBJECT_LENGTH = 500;
export const MAX_NOTICE_LENGTH = 30_000;
export const MOST_RECIPIENTS = 10;

const OBJECT = 'must be a JSON object';
const id = z.int32('must be a whole number').check(z.positive('must be 1 or more'));
const shortText = z.string('must be text').check(z.maxLength(2000, 'is too long'));

/** `POST /cases`. It answers with the new case, or with the one that is already open on that site. */
export const caseRequestSchema = z.object(
  { scanId: id, /** A private scan's. */ accessKey: optionalText(shortText) },
  OBJECT,
);

/** `POST /cases/{id}/notes` */
export const noteRequestSchema = z.object({ text: requiredText(MAX_NOTE_LENGTH) }, OBJECT);

/** What a case asks to have removed: the reported pages, or the whole site. */
export const CASE_SCOPES = ['page', 'host'] as const;
export type CaseScope = (typeof CASE_SCOPES)[number];

export const draftsQuerySchema = z.object({
  /** By default, the case's present scope. */
  scope: z.optional(z.enum(CASE_SCOPES, 'must be page or host')),
});

const wordingSchema = z.object({ subject: z.string(), text: z.string() });

/** `GET /cases/{id}/drafts`: the notices that approving would send. It stores nothing. */
export const draftsSchema = z.object({
  scope: replyEnum(CASE_SCOPES),
  /** Why the scope may not be `host`, if it may not. */
  whyNotHost: z.nullable(z.string()),
  /** False if a look-up of contacts failed, so that a recipient may be missing. */
  isComplete: z.boolean(),
  drafts: z.array(
    z.extend(wordingSchema, {
      role: replyEnum(RECIPIENT_ROLES),
      recipient: z.string(),
      email: z.nullable(z.string()),
      formUrl: z.nullable(z.string()),
    }),
  ),
  /** What a recipient that the operator adds would be sent, by its role. */
  templates: z.record(z.string(), wordingSchema),
});
export type Drafts = z.infer<typeof draftsSchema>;

const draftSchema = z.object(
  {
    role: choice(RECIPIENT_ROLES),
    recipient: requiredText(200),
    email: optionalText(
      z.email('must be an e-mail address').check(z.maxLength(254, 'is too long')),
    ),
    formUrl: optionalText(
      z.url({ protocol: /^https?$/, error: 'must be an http or https address' }),
    ),
    subject: requiredText(MAX_SUBJECT_LENGTH),
    text: requiredText(MAX_NOTICE_LENGTH),
  },
  OBJECT,
);

/** `POST /cases/{id}/approve-drafts`: approves the case, and sends exactly these notices. */
export const draftsApprovalSchema = z.object(
  {
    scope: choice(CASE_SCOPES),
    drafts: z
      .array(draftSchema, 'must be a list')
      .check(
        z.minLength(1, 'must have a recipient'),
        z.maxLength(MOST_RECIPIENTS, `must have ${MOST_RECIPIENTS} recipients or fewer`),
      ),
    /** The mailboxes and form addresses that the operator took out. This case never writes to them. */
    dropped: z._default(
      z.array(shortText, 'must be a list').check(z.maxLength(50, 'is too long')),
      [],
    ),
  },
  OBJECT,
);
export type DraftsApprovalRequest = z.input<typeof draftsApprovalSchema>;
export type DraftsApproval = z.output<typeof draftsApprovalSchema>;

export const BULK_ACTIONS = ['approve', 'reject', 'retry'] as const;
export type BulkAction = (typeof BULK_ACTIONS)[number];

/** `POST /cases/bulk` */
export const bulkRequestSchema = z
  .object(
    {
      ids: z
        .array(id, 'must be a list')
        .check(
          z.minLength(1, 'must name a case'),
          z.maxLength(OPERATOR_PAGE_SIZE, `must name ${OPERATOR_PAGE_SIZE} cases or fewer`),
        ),
      action: z.enum(BULK_ACTIONS, `must be one of ${BULK_ACTIONS.join(', ')}`),
      reason: z.optional(requiredText(MAX_REASON_LENGTH)),
    },
    OBJECT,
  )
  .check(
    z.refine(({ action, reason }) => action !== 'reject' || reason !== undefined, {
      path: ['reason'],
      error: 'is required to reject',
    }),
  );

/** Each case succeeds or fails by itself. `refusal` is null where the action was done. */
export const bulkResultSchema = z.object({
  results: z.array(z.object({ id: z.int(), refusal: z.nullable(z.string()) })),
});
export type BulkResult = z.infer<typeof bulkResultSchema>;

/** How long a suspect page stays out of the queue once it is dismissed, unless it gains findings. */
export const DISMISSAL_DAYS = 30;

const queuedScanSchema = z.object({
  id: z.int(),
  /** One of the team's private scans. */
  isPrivate: z.boolean(),
  screenshotUrl: z.nullable(z.string()),
  /** The main reason for its score. */
  reason: z.string(),
  whyNotConvicted: z.string(),
  /** Set when the page is here because an analyst's verdict on it has lapsed. */
  returnedBecause: z.optional(z.string()),
});
export type QueuedScan = z.infer<typeof queuedScanSchema>;

export const queueItemSchema = z.object({
  /** A `suspect` is a page that scored 75 or more and was not convicted. */
  kind: replyEnum(['case', 'appeal', 'held', 'suspect']),
  /** An appeal's ID, or the number of any other kind. */
  id: z.string(),
  target: z.string(),
  needs: replyEnum(CASE_NEEDS),
  /** When it was filed. */
  since: timestamp,
  score: z.nullable(z.int()),
  brand: z.nullable(z.string()),
  reportCount: z.nullable(z.int()),
  /** A suspect page's scan. Null for the other kinds. */
  scan: z._default(z.nullable(queuedScanSchema), null),
  /** A case's notices that have not gone out. One with no `error` waits to be sent by hand. */
  unsent: z.array(
    z.object({
      recipient: z.string(),
      error: z.nullable(z.string()),
      nextTryAt: z.nullable(timestamp),
    }),
  ),
});
export type QueueItem = z.infer<typeof queueItemSchema>;

/** `GET /queue?offset=`: all that needs a person, oldest first. */
export const queueSchema = paginated(queueItemSchema);

const takedownTimeSchema = z.object({
  /** The takedowns behind the two figures, which are null if there is none. */
  cases: z.int(),
  medianSeconds: z.nullable(z.number()),
  p90Seconds: z.nullable(z.number()),
  /** Cases that were notified and are still open. They are in neither figure. */
  stillOpen: z.int(),
});

/** `GET /takedown-times`: from the first notice until the site was first seen down for good. */
export const takedownTimesSchema = z.object({
  overall: takedownTimeSchema,
  /** For each host, platform and registrar, from its own first notice. Those with the most cases come first. */
  recipients: z.array(
    z.extend(takedownTimeSchema, { role: replyEnum(RECIPIENT_ROLES), recipient: z.string() }),
  ),
});
export type TakedownTimes = z.infer<typeof takedownTimesSchema>;
