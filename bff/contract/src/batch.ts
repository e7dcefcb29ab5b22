import * as z from 'zod/mini';
import { choice, optionalText, replyEnum, requiredText, timestamp } from './common';
import { paginated } from './operator';
import { hostSchema } from './scan-parts';
import { scanChoices, VISIBILITIES } from './scan-request';
import { VERDICTS } from './score';
import { MAX_DESCRIPTION_LENGTH, REPORT_TYPES } from './takedown';

export const MAX_BATCH_LINKS = 1000;
/** Leaves room for duplicates, blank lines and bad lines. */
const MAX_BATCH_LINES = 10 * MAX_BATCH_LINKS;
export const MAX_BATCH_NAME_LENGTH = 120;

/** `POST /api/batches`. Each distinct link costs one credit. */
export const batchRequestSchema = z.object(
  {
    urls: z
      .array(z.string('must be text'), 'is required, as a list of links')
      .check(
        z.minLength(1, 'must not be empty'),
        z.maxLength(MAX_BATCH_LINES, 'is too long: a batch holds up to 1,000 links'),
      ),
    /** Such as the name of the file that the links came from. */
    name: optionalText(z.string().check(z.maxLength(MAX_BATCH_NAME_LENGTH, 'is too long'))),
    ...scanChoices,
  },
  'must be a JSON object',
);
export type BatchRequest = z.input<typeof batchRequestSchema>;
export type BatchOptions = z.output<typeof batchRequestSchema>;

export const BATCH_ITEM_STATES = [
  'waiting',
  'scanning',
  'completed',
  'failed',
  'cancelled',
] as const;
export type BatchItemState = (typeof BATCH_ITEM_STATES)[number];

export const batchItemSchema = z.object({
  url: z.string(),
  host: hostSchema,
  /** Its place in `urls`, from 1. */
  line: z.int(),
  scanId: z.int(),
  visibility: replyEnum(VISIBILITIES),
  /** Opens this private scan. It is given only to a caller who gave the batch's key. */
  accessKey: z.optional(z.string()),
  state: replyEnum(BATCH_ITEM_STATES),
  verdict: z.nullable(replyEnum(VERDICTS)),
  score: z.nullable(z.int()),
  brand: z.nullable(z.string()),
  /** The main reason for the verdict, or why there is none. */
  summary: z.nullable(z.string()),
  /** The takedown report that was filed for it from this batch. */
  reportId: z.nullable(z.string()),
});
export type BatchItem = z.infer<typeof batchItemSchema>;

export const rejectedLineSchema = z.object({ line: z.int(), text: z.string(), reason: z.string() });
export type RejectedLine = z.infer<typeof rejectedLineSchema>;

export const batchSummarySchema = z.object({
  id: z.int(),
  name: z.nullable(z.string()),
  /** The name of the API key that made it. Null for a visitor's. */
  madeBy: z.nullable(z.string()),
  createdAt: timestamp,
  /** The number of distinct links. */
  total: z.int(),
  /** Completed, failed or cancelled. */
  finished: z.int(),
  malicious: z.int(),
  isCancelled: z.boolean(),
});
export type BatchSummary = z.infer<typeof batchSummarySchema>;

/** `GET /api/batches`: newest first. */
export const batchesSchema = paginated(batchSummarySchema);

/** `GET /api/batches/{id}` */
export const batchSchema = z.extend(batchSummarySchema, {
  /** An estimate. Null once it has finished, and while there is nothing to go by. */
  secondsLeft: z.nullable(z.int()),
  /** How many links repeated an earlier one. */
  duplicates: z.int(),
  /** The lines that cannot be scanned. They cost nothing. */
  rejected: z.array(rejectedLineSchema),
  /** Worst first. */
  items: z.array(batchItemSchema),
});
export type Batch = z.infer<typeof batchSchema>;

/** The answer to `POST /api/batches`. `accessKey` opens the batch, and comes only this once. */
export const batchAcceptedSchema = z.extend(batchSchema, { accessKey: z.string() });
export type BatchAccepted = z.infer<typeof batchAcceptedSchema>;

/** `POST /api/batches/{id}/report` */
export const batchReportRequestSchema = z.object(
  {
    reportType: choice(REPORT_TYPES),
    description: requiredText(MAX_DESCRIPTION_LENGTH),
    /** The scans to report. Without it, each malicious one is. One that has a report keeps it. */
    scanIds: z.optional(
      z
        .array(z.int32('must be a whole number'), 'must be a list of scan IDs')
        .check(z.maxLength(MAX_BATCH_LINKS, 'is too long')),
    ),
  },
  'must be a JSON object',
);
export type BatchReportRequest = z.input<typeof batchReportRequestSchema>;

export const batchReportSchema = z.object({
  reported: z.array(z.object({ scanId: z.int(), reportId: z.string() })),
  refused: z.array(z.object({ scanId: z.int(), reason: z.string() })),
});
export type BatchReport = z.infer<typeof batchReportSchema>;
