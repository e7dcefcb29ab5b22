import * as z from 'zod/mini';
import { choice, timestamp } from './common';
import { scanPauseSchema } from './health';

export const MAX_URL_LENGTH = 8192;

export const USER_AGENTS = ['random', 'desktop', 'mobile'] as const;
export const REFERRERS = ['none', 'google', 'twitter'] as const;
export const VISIBILITIES = ['public', 'private'] as const;
export type UserAgentChoice = (typeof USER_AGENTS)[number];
export type ReferrerChoice = (typeof REFERRERS)[number];
export type Visibility = (typeof VISIBILITIES)[number];

/** How to scan, for one link or a batch. */
export const scanChoices = {
  userAgent: choice(USER_AGENTS),
  referrer: choice(REFERRERS),
  visibility: choice(VISIBILITIES),
  /** One of the scanner's `locations`. */
  location: z.optional(z.string('must be text')),
  /** Lets the scanner pass gates though the link holds a token, and may so act for its owner. */
  mayUseLink: z.optional(z.boolean('must be true or false')),
};

/** `POST /api/scan`. `url` is whatever was pasted: the server cleans it, or answers `invalid_url`. */
export const scanRequestSchema = z.object(
  {
    url: z.string('is required, as text').check(z.trim(), z.minLength(1, 'must not be empty')),
    ...scanChoices,
  },
  'must be a JSON object',
);
export type ScanRequest = z.input<typeof scanRequestSchema>;
export type ScanOptions = z.output<typeof scanRequestSchema>;

/** As much of the answer to `POST /api/scan` as it takes to follow the scan. */
export const startedScanSchema = z.object({
  id: z.int(),
  url: z.string(),
  accessKey: z.optional(z.string()),
});
export type StartedScan = z.infer<typeof startedScanSchema>;

export const creditsSchema = z.object({
  limit: z.int(),
  remaining: z.int(),
  resetsAt: timestamp,
  /** The operator token has no quota. `limit` and `remaining` are then merely large. */
  isUnlimited: z.optional(z.boolean()),
});
export type Credits = z.infer<typeof creditsSchema>;

/** `GET /api/scanner`: what the form and the loading screen show this client. */
export const scannerInfoSchema = z.object({
  credits: creditsSchema,
  location: z.string(),
  /** Every place to scan from. The first is `location`, the default. */
  locations: z.array(z.string()),
  /** The median time of recent scans, without their wait in the queue. Null until there are some. */
  typicalSeconds: z.nullable(z.number()),
  examples: z.array(z.object({ label: z.string(), url: z.string() })),
  /** Why no scan can run at the moment. It is absent while they can. */
  pausedBy: z.optional(scanPauseSchema),
});
export type ScannerInfo = z.infer<typeof scannerInfoSchema>;
