import * as z from 'zod/mini';
import { choice, optionalText, replyEnum, requiredText, timestamp } from './common';
import { hostSchema } from './scan-parts';
import { MAX_URL_LENGTH } from './scan-request';

export const REPORT_TYPES = ['takedown', 'phishing', 'malware', 'spam'] as const;
export type ReportType = (typeof REPORT_TYPES)[number];

export const REPORT_STATUSES = [
  'pending',
  'submitted',
  'processing',
  'completed',
  'rejected',
] as const;
export type ReportStatus = (typeof REPORT_STATUSES)[number];

export const MAX_DESCRIPTION_LENGTH = 5000;
export const REVIEW_PROMISE_HOURS = 24;

/** A report's or an appeal's ID however it is typed, in its one spelling. Null if it is none. */
export function readTrackingId(prefix: 'PD' | 'AP', typed: string): string | null {
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');
  const [, year, digits] = new RegExp(`^(?:${prefix})?(\\d{4})(\\d{6})$`).exec(bare) ?? [];
  return year ? `${prefix}-${year}-${digits}` : null;
}

/** `POST /api/report`. The same request again, within an hour, gets the same report. */
export const reportRequestSchema = z.object(
  {
    reportType: choice(REPORT_TYPES),
    description: requiredText(MAX_DESCRIPTION_LENGTH),
    submitterEmail: optionalText(
      z.email('must be an e-mail address').check(z.maxLength(254, 'is too long')),
    ),
    telegramChatId: optionalText(
      z
        .string('must be text')
        .check(z.regex(/^-?\d{1,16}$/, 'must be the number that the bot gives you after /start')),
    ),
    url: requiredText(MAX_URL_LENGTH),
    scanId: z.nullish(z.int32('must be a whole number').check(z.positive('must be 1 or more'))),
    /** A private scan's. */
    accessKey: optionalText(z.string('must be text').check(z.maxLength(200, 'is too long'))),
  },
  'must be a JSON object',
);
export type ReportRequest = z.input<typeof reportRequestSchema>;
export type ReportOptions = z.output<typeof reportRequestSchema>;

export const EVENT_KINDS = [
  'verified',
  'needs_review',
  'approved',
  'notice_ready',
  'notified',
  'reminded',
  'delivery_failed',
  'still_up',
  'first_seen_down',
  'confirmed_down',
  'came_back',
  'rejected',
  'checks_ended',
  'widened',
  'moved',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** Something that really happened. `text` is one or two whole sentences. */
export const caseEventSchema = z.object({
  kind: replyEnum(EVENT_KINDS),
  at: timestamp,
  text: z.string(),
});
export type CaseEvent = z.infer<typeof caseEventSchema>;

/** `other` is a recipient that the operator added, such as a CERT or the imitated brand. */
export const RECIPIENT_ROLES = ['host', 'registrar', 'platform', 'other'] as const;
export type RecipientRole = (typeof RECIPIENT_ROLES)[number];

/** A `manual` or `failed` notice waits for a person to send it. */
export const NOTICE_STATES = [
  'queued',
  'sent',
  'sent_by_hand',
  'manual',
  'failed',
  'cancelled',
] as const;
export type NoticeState = (typeof NOTICE_STATES)[number];

export const noticeSchema = z.object({
  id: z.int(),
  role: replyEnum(RECIPIENT_ROLES),
  /** The organisation. With neither `email` nor `formUrl`, no contact could be found. */
  recipient: z.string(),
  email: z.nullable(z.string()),
  formUrl: z.nullable(z.string()),
  state: replyEnum(NOTICE_STATES),
  isReminder: z.boolean(),
  /** The desk's message names other sites too. A report's reader is given only the part about their own. */
  isJoint: z.optional(z.boolean()),
  sentAt: z.nullable(timestamp),
  /** Set if the last try to mail it failed. For the operator, it has the server's reply. */
  error: z.optional(z.nullable(z.string())),
  nextTryAt: z.optional(z.nullable(timestamp)),
  /** These three are null on a private report that was opened without its key. */
  subject: z.nullable(z.string()),
  text: z.nullable(z.string()),
  emlUrl: z.nullable(z.string()),
  /** The notice itself quotes someone else's link, so these three give a copy with the reader's own instead. */
  isOwnCopy: z.optional(z.boolean()),
});
export type Notice = z.infer<typeof noticeSchema>;

/** `GET /api/report/{reportId}?key=` */
export const reportSchema = z.object({
  reportId: z.string(),
  /** Only the host, on a private report that was opened without its key. `scanId` is then null. */
  url: z.string(),
  host: hostSchema,
  isPrivate: z.boolean(),
  scanId: z.nullable(z.int()),
  reportType: replyEnum(REPORT_TYPES),
  description: z.string(),
  /** Both are masked. */
  submitterEmail: z.optional(z.string()),
  telegramChatId: z.optional(z.string()),
  status: replyEnum(REPORT_STATUSES),
  /** Where things stand and what happens next, in a sentence or two. */
  statusNote: z.string(),
  rejectionReason: z.nullable(z.string()),
  createdAt: timestamp,
  updatedAt: timestamp,
  lastCheckedAt: z.nullable(timestamp),
  nextCheckAt: z.nullable(timestamp),
  /** Oldest first. A report that joined an open case has that case's earlier events too. */
  events: z.array(caseEventSchema),
  notices: z.array(noticeSchema),
  /** Opens the bot and subscribes to this report. Null when there is no bot. */
  telegramUrl: z.nullable(z.string()),
});
export type Report = z.infer<typeof reportSchema>;

/** The answer to `POST /api/report`. A private report's has the key that opens it whole. */
export const reportAcceptedSchema = z.extend(reportSchema, {
  accessKey: z.optional(z.string()),
  /**
   * Whether a confirmation link is mailed to `submitterEmail`. It is not if the address has blocked our mail, or has
   * left too many links unanswered. Absent when no address was given, or this site sends no mail.
   */
  isConfirmationSent: z.optional(z.boolean()),
});
export type ReportAccepted = z.infer<typeof reportAcceptedSchema>;

/** `GET /api/updates`: which kinds of update this site can send. */
export const updateChannelsSchema = z.object({
  email: z.boolean(),
  telegram: z.boolean(),
  /** Null until the bot has told its name. */
  botUrl: z.nullable(z.string()),
});
export type UpdateChannels = z.infer<typeof updateChannelsSchema>;

/**
 * `GET /api/updates/{token}`, and the answer to `POST` on its `/confirm` and `/stop`. The token
 * comes from a link in a mail, to the page `/updates/{token}`.
 */
export const emailUpdatesSchema = z.object({
  /** Masked. */
  email: z.string(),
  /** The reports that wait for this address's confirmation, and those that it follows. */
  waiting: z.array(z.string()),
  following: z.array(z.string()),
  isStopped: z.boolean(),
  /** A stopped address is asked again if a new report names it, unless it is blocked. */
  isBlocked: z.optional(z.boolean()),
});
export type EmailUpdates = z.infer<typeof emailUpdatesSchema>;
