import * as z from 'zod/mini';
import { cloakingSchema } from './cloaking';
import { replyEnum, timestamp } from './common';
import { earlyWarningsSchema } from './early-warnings';
import { SCAM_ASKS, SCAM_KINDS } from './scam';
import {
  captureSchema,
  causeSchema,
  domainInfoSchema,
  findingSchema,
  hostSchema,
  redirectSchema,
  sourceSchema,
  virusTotalDataSchema,
  wrapperSchema,
} from './scan-parts';
import { originalSchema } from './original';
import { REFERRERS, USER_AGENTS, VISIBILITIES } from './scan-request';
import { scanReviewSchema } from './scan-review';
import { THREAT_LEVELS, VERDICTS } from './score';
import { stepSchema } from './steps';

export const SCAN_STATUSES = ['pending', 'completed', 'failed'] as const;
export type ScanStatus = (typeof SCAN_STATUSES)[number];

/** In order. */
export const SCAN_STAGES = ['queued', 'capturing', 'gathering', 'judging', 'done'] as const;
export type ScanStage = (typeof SCAN_STAGES)[number];

export const queuePlaceSchema = z.object({
  /** 1 for the scan that starts next. */
  place: z.int(),
  /** The likely wait until it starts. Null while there is nothing to go by. */
  seconds: z.nullable(z.int()),
});
export type QueuePlace = z.infer<typeof queuePlaceSchema>;

/** The data of each server-sent event of `GET /api/scan/{id}/events`. */
export const scanProgressSchema = z.object({
  status: replyEnum(SCAN_STATUSES),
  stage: replyEnum(SCAN_STAGES),
  /** Present while the scan waits for a browser. */
  queue: z.optional(queuePlaceSchema),
});
export type ScanProgress = z.infer<typeof scanProgressSchema>;

export const LISTING_CHANGES = ['appeal_approved', 'delisted'] as const;
export type ListingChange = (typeof LISTING_CHANGES)[number];

/** `GET /api/scan/{id}`. Results are null or empty until the scan completes. */
export const scanSchema = z.object({
  ...scanProgressSchema.shape,
  id: z.int(),
  /** Names the scan across installations. It does not open a private scan. */
  uuid: z.uuid(),
  url: z.string(),
  host: hostSchema,
  /** No scheme was typed, so the `https` of `url` is a guess. To repeat the scan, leave it out again. */
  isSchemeAssumed: z.boolean(),
  /** What `url` was wrapped in when it was given, outermost first. */
  wrappers: z._default(z.array(wrapperSchema), []),
  /** The exit that the scan was made through. Null is the server's own connection. */
  location: z.nullable(z.string()),
  userAgent: replyEnum(USER_AGENTS),
  referrer: replyEnum(REFERRERS),
  visibility: replyEnum(VISIBILITIES),
  /** A sentence, when the server made the scan private because of what its URL holds. */
  privateReason: z.nullable(z.string()),
  createdAt: timestamp,
  completedAt: z.nullable(timestamp),
  /** Present when a pending scan is read. */
  earlyWarnings: z.optional(earlyWarningsSchema),

  verdict: z.nullable(replyEnum(VERDICTS)),
  /** Set when a person decided `verdict`. The score and the findings stay the machine's. */
  review: z._default(z.nullable(scanReviewSchema), null),
  maliciousScore: z.nullable(z.int()),
  threatLevel: z.nullable(replyEnum(THREAT_LEVELS)),
  /** How likely a page with this score is to be phishing, in whole percent. */
  confidence: z.nullable(z.int()),
  /** The main reason for the verdict, as one plain sentence. */
  summary: z.nullable(z.string()),
  /** The name of the brand that the page or its address imitates. */
  brand: z.nullable(z.string()),
  /** Null unless the verdict is `malicious` or `suspicious`, and the findings tell the kind. */
  scamKind: z._default(z.nullable(replyEnum(SCAM_KINDS)), null),
  /** All that the scam wants of a visitor, the most urgent first. Empty when `scamKind` is null. */
  scamAsks: z._default(z.array(replyEnum(SCAM_ASKS)), []),
  /** Set when the page imitates a brand that the team has taught. */
  original: z._default(z.nullable(originalSchema), null),
  /** The campaign that its site belongs to, if the reader may see one. */
  campaignId: z._default(z.nullable(z.int()), null),
  cause: z.nullable(causeSchema),
  threatIndicators: z.array(findingSchema),
  rulesetVersion: z.nullable(z.string()),
  /** What has happened since a malicious verdict that may outdate it. */
  listingChange: z.nullable(replyEnum(LISTING_CHANGES)),

  finalUrl: z.nullable(z.string()),
  redirects: z.array(redirectSchema),
  /** The hop whose page the report shows. It is the last one, unless an earlier page was worse. */
  judgedHop: z.nullable(z.int()),
  /** What was done to pass gates in the judged view. */
  steps: z.array(stepSchema),
  /** The judged view's requests as a HAR file. Null if none were kept. */
  harUrl: z.nullable(z.string()),
  /** This and every other `…Url` of ours are paths under the API base, with the key where one is needed. */
  screenshotUrl: z.nullable(z.string()),
  capture: z.nullable(captureSchema),
  cloaking: cloakingSchema,
  domainInfo: z.nullable(domainInfoSchema),
  sources: z.array(sourceSchema),

  urlscanId: z.nullable(z.string()),
  urlscanUrl: z.nullable(z.string()),
  virusTotalData: z.nullable(virusTotalDataSchema),
});
export type Scan = z.infer<typeof scanSchema>;

/** The answer to `POST /api/scan`. `accessKey` comes with a private scan, and only this once. */
export const scanAcceptedSchema = z.extend(scanSchema, { accessKey: z.optional(z.string()) });
export type ScanAccepted = z.infer<typeof scanAcceptedSchema>;

/** `GET /api/scan/{id}/earlier`: up to ten public scans that began or landed on the same host, newest first. */
export const earlierScansSchema = z.array(
  z.object({
    id: z.int(),
    url: z.string(),
    verdict: z.nullable(replyEnum(VERDICTS)),
    maliciousScore: z.nullable(z.int()),
    createdAt: timestamp,
  }),
);
export type EarlierScan = z.infer<typeof earlierScansSchema>[number];
