// Names that look like those of the team's own brands. Every `…Url` is a path under the API base.
import * as z from 'zod/mini';
import { replyEnum, timestamp } from './common';
import { hostSchema } from './scan-parts';
import { VERDICTS } from './score';

export const WATCH_LIMITS = { recipients: 20, fileMb: 20, pageSize: 200 };

/** In the order in which they are shown. */
export const LOOKALIKE_STATES = [
  'phishing',
  'live',
  'waiting',
  'parked',
  'ours',
  'ignored',
] as const;
export type LookalikeState = (typeof LOOKALIKE_STATES)[number];

const MARKS = ['ours', 'ignored'] as const;
export type LookalikeMark = (typeof MARKS)[number];

/** How a name differs from the brand's, the most deliberate first. */
export const LOOKALIKE_KINDS = [
  'homoglyph',
  'words',
  'hyphenation',
  'tld',
  'transposition',
  'omission',
  'repetition',
  'plural',
  'typo',
  'replacement',
  'insertion',
  'vowel_swap',
  'subdomain',
  'addition',
  'bitsquatting',
] as const;
export type LookalikeKind = (typeof LOOKALIKE_KINDS)[number];

const SOURCES = ['sweep', 'stream', 'file'] as const;
export type LookalikeSource = (typeof SOURCES)[number];

export const lookalikeSchema = z.object({
  id: z.int(),
  domain: z.string(),
  host: hostSchema,
  kind: replyEnum(LOOKALIKE_KINDS),
  source: replyEnum(SOURCES),
  state: replyEnum(LOOKALIKE_STATES),
  /** An analyst's mark. A name under the brand's domains is `ours` without one. */
  mark: z.nullable(replyEnum(MARKS)),
  /** It was found, or came to life, in the last three days. */
  isNew: z.boolean(),
  foundAt: timestamp,
  addresses: z.array(z.string()),
  mailServers: z.array(z.string()),
  /** These are from its latest scan, and null before the first. */
  scanId: z.nullable(z.int()),
  verdict: z.nullable(replyEnum(VERDICTS)),
  score: z.nullable(z.int()),
  screenshotUrl: z.nullable(z.string()),
  /** The other site that it redirects to, if it does. */
  forwardsTo: z.nullable(z.string()),
  /** Days since the domain was registered. */
  ageDays: z.nullable(z.int()),
  case: z.nullable(z.object({ id: z.int(), status: z.string() })),
});
export type Lookalike = z.infer<typeof lookalikeSchema>;

export const lookalikeFilterSchema = z.object({
  state: z.optional(z.enum(LOOKALIKE_STATES, `must be one of ${LOOKALIKE_STATES.join(', ')}`)),
});

/** `GET /api/operator/brands/{id}/lookalikes`: the worst first. */
export const lookalikesSchema = z.object({
  total: z.int(),
  /** By state, whatever the filter. */
  counts: z.record(z.string(), z.int()),
  items: z.array(lookalikeSchema),
});
export type Lookalikes = z.infer<typeof lookalikesSchema>;

export const lookalikeMarkSchema = z.object(
  { mark: z.nullable(z.enum(MARKS, 'must be ours, ignored or null')) },
  'must be a JSON object',
);

const recipients = (item: z.ZodMiniType<string, string>) =>
  z._default(
    z
      .array(item, 'must be a list')
      .check(z.maxLength(WATCH_LIMITS.recipients, `may hold ${WATCH_LIMITS.recipients} at most`)),
    [],
  );

/** `POST /api/operator/brands/{id}/alerts`. It replaces both lists. */
export const alertRecipientsSchema = z.object(
  {
    emails: recipients(z.email('must be an e-mail address').check(z.maxLength(254, 'is too long'))),
    telegramChatIds: recipients(
      z.string('must be text').check(z.regex(/^-?\d{1,20}$/, 'must be a chat ID, in digits')),
    ),
  },
  'must be a JSON object',
);
export type AlertRecipients = z.output<typeof alertRecipientsSchema>;

export const nameStreamSchema = z.object({
  isConnected: z.boolean(),
  problem: z.nullable(z.string()),
  behindSeconds: z.nullable(z.number()),
  /** Both count from when the present worker began to follow it. */
  namesRead: z.int(),
  namesDropped: z.int(),
  reportedAt: z.nullable(timestamp),
});
export type NameStream = z.infer<typeof nameStreamSchema>;

/** `GET /api/operator/brands/{id}/watch` */
export const brandWatchSchema = z.object({
  sweep: z.object({
    /** From 0 to 1 while a sweep is under way. */
    progress: z.nullable(z.number()),
    finishedAt: z.nullable(timestamp),
    problem: z.nullable(z.string()),
  }),
  /** Null if no stream is set. */
  stream: z.nullable(nameStreamSchema),
  /** All brands share it. */
  budget: z.object({ dailyScans: z.int(), left: z.int() }),
  alerts: z.object({
    emails: z.array(z.string()),
    telegramChatIds: z.array(z.string()),
    canMail: z.boolean(),
    canChat: z.boolean(),
    /** Why the latest alert did not reach someone. */
    problem: z.nullable(z.string()),
  }),
});
export type BrandWatch = z.infer<typeof brandWatchSchema>;

/** `POST /api/operator/names` */
export const nameFileSchema = z.object({
  names: z.int(),
  matches: z.int(),
  /** The matches that were not known before. */
  added: z.int(),
});
export type NameFile = z.infer<typeof nameFileSchema>;
