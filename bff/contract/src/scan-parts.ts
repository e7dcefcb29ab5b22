import * as z from 'zod/mini';
import { replyEnum, timestamp } from './common';
import { THREAT_LEVELS } from './score';

/** A host name, split so that a screen can show what matters without a suffix list. */
export const hostSchema = z.object({
  /** ASCII (punycode), without port or user name. */
  name: z.string(),
  /** The Unicode spelling, where it differs. */
  unicode: z.nullable(z.string()),
  /** The registrable domain, which `name` ends with; null for an IP address or a bare suffix. */
  domain: z.nullable(z.string()),
});
export type Host = z.infer<typeof hostSchema>;

/** Why a scan failed, or why the real page was not seen. `message` is a whole sentence. */
export const causeSchema = z.object({ code: z.string(), message: z.string() });
export type Cause = z.infer<typeof causeSchema>;

/** A named finding. The points of a scan's findings add up to its score. */
export const findingSchema = z.object({
  id: z.string(),
  group: z.string(),
  /** The reason, as one plain sentence. */
  description: z.string(),
  severity: replyEnum(THREAT_LEVELS),
  points: z.int(),
  /** What caused it, quoted from the address, the page or a source. */
  evidence: z.string(),
  /** What weighed most for the learned model, the weightiest first. A share is from 0 to 1. */
  factors: z.optional(z.array(z.object({ label: z.string(), share: z.number() }))),
  /** The campaign whose kit the page has parts of. */
  campaignId: z.optional(z.int()),
});
export type Finding = z.infer<typeof findingSchema>;

/** `http` is a 3xx answer, `meta` a meta refresh, `header` a Refresh header and `step` the scanner passing a gate. */
export const HOP_KINDS = ['initial', 'http', 'meta', 'header', 'script', 'step'] as const;
export type HopKind = (typeof HOP_KINDS)[number];

export const redirectSchema = z.object({
  url: z.string(),
  /** How the browser was sent to `url`. */
  kind: replyEnum(HOP_KINDS),
  host: hostSchema,
  /** Null when the hop did not answer. */
  status: z.nullable(z.int()),
  /** What a link to an app opens, such as "a phone call". Such a hop is never followed, and its host is empty. */
  opens: z.optional(z.string()),
});
export type Redirect = z.infer<typeof redirectSchema>;

export const FIELD_KINDS = [
  'password',
  'card',
  'seed',
  'otp',
  'identity',
  'user',
  'other',
] as const;
export type FieldKind = (typeof FIELD_KINDS)[number];

export const formSchema = z.object({
  /** Null for fields outside any form, which only a script can send. */
  action: z.nullable(z.string()),
  method: z.string(),
  fields: z.array(z.object({ name: z.string(), kind: replyEnum(FIELD_KINDS) })),
});
export type Form = z.infer<typeof formSchema>;

export const contactedHostSchema = z.object({
  host: hostSchema,
  requests: z.int(),
  ip: z.nullable(z.string()),
  /** Why no connection was made, where none was. */
  blocked: z.nullable(z.string()),
});
export type ContactedHost = z.infer<typeof contactedHostSchema>;

export const downloadSchema = z.object({
  contentType: z.string(),
  fileName: z.nullable(z.string()),
  bytes: z.int(),
  /** Null when the file was over the size limit, and `bytes` is only what was read. */
  sha256: z.nullable(z.string()),
});
export type Download = z.infer<typeof downloadSchema>;

export const captureSchema = z.object({
  /** `http` means no browser was at hand: no script ran and there is no screenshot. */
  method: replyEnum(['browser', 'http']),
  device: replyEnum(['desktop', 'mobile']),
  userAgent: z.string(),
  status: z.nullable(z.int()),
  headers: z.array(z.object({ name: z.string(), value: z.string() })),
  forms: z.array(formSchema),
  contactedHosts: z.array(contactedHostSchema),
  download: z.nullable(downloadSchema),
  /** The words that were read in the page's pictures and canvases. */
  pictureText: z.nullable(z.string()),
  /** What each QR code on the page holds. */
  qrCodes: z.array(z.string()),
  /** Sentences on limits that the page ran into. */
  notes: z.array(z.string()),
  /** The rendered DOM, as a plain-text attachment. */
  domUrl: z.nullable(z.string()),
});
export type CaptureDetails = z.infer<typeof captureSchema>;

export const sslInfoSchema = z.object({
  issuer: z.string(),
  subject: z.string(),
  validFrom: timestamp,
  validTo: timestamp,
  /** At the time of the scan; negative once expired. */
  daysRemaining: z.int(),
  /** Why a browser would not trust it; null when it is valid. */
  problem: z.nullable(z.string()),
  /** The SHA-256 fingerprint, in lower-case hex. Older scans lack it. */
  sha256: z.optional(z.string()),
});
export type SslInfo = z.infer<typeof sslInfoSchema>;

export const dnsRecordSchema = z.object({ type: z.string(), value: z.string() });
export type DnsRecord = z.infer<typeof dnsRecordSchema>;

/** The registry's record of a domain. */
export const registrationSchema = z.object({
  domain: z.string(),
  registrar: z.nullable(z.string()),
  createdAt: z.nullable(timestamp),
  expiresAt: z.nullable(timestamp),
  /** As RDAP spells them, such as `client hold`. */
  statuses: z.array(z.string()),
  /** The registrar's. */
  abuseEmails: z.array(z.string()),
});
export type Registration = z.infer<typeof registrationSchema>;

/** The statuses with which a registrar or a registry takes a domain out of DNS. */
export const HOLD_STATUSES: readonly string[] = ['client hold', 'server hold'];

/** Whose network the site's address is in. */
export const networkSchema = z.object({
  asn: z.nullable(z.int()),
  owner: z.nullable(z.string()),
  range: z.nullable(z.string()),
  abuseEmails: z.array(z.string()),
});
export type Network = z.infer<typeof networkSchema>;

/** What `hosting`, `registrar` and `country` hold when no source knows. */
export const UNKNOWN = 'Unknown';

export const domainInfoSchema = z.object({
  hosting: z.string(),
  registrar: z.string(),
  /** Where the address block is registered, which need not be where the server stands. */
  country: z.string(),
  pageTitle: z.nullable(z.string()),
  metaDescription: z.nullable(z.string()),
  ip: z.array(z.string()),
  /** In days. */
  domainAge: z.nullable(z.int()),
  sslInfo: z.nullable(sslInfoSchema),
  technologies: z.array(z.string()),
  isInPhishingList: z.boolean(),
  /** The names of the lists that hold it. */
  phishingLists: z.array(z.string()),
  dnsRecords: z.array(dnsRecordSchema),
  registration: z.nullable(registrationSchema),
  network: z.nullable(networkSchema),
  /** The shared host that the site is a tenant of. Its age and registrar are then unknown. */
  platform: z.nullable(z.string()),
});
export type DomainInfo = z.infer<typeof domainInfoSchema>;

export const virusTotalDataSchema = z.object({
  positives: z.int(),
  total: z.int(),
  detectionDetails: z.array(z.object({ engine: z.string(), result: z.string() })),
  permalink: z.string(),
});
export type VirusTotalData = z.infer<typeof virusTotalDataSchema>;

/** `skipped`: the source does not apply to this scan. `running`: the report will update itself. */
export const SOURCE_OUTCOMES = [
  'found',
  'not_found',
  'not_configured',
  'failed',
  'skipped',
  'running',
] as const;

export const sourceSchema = z.object({
  id: z.string(),
  name: z.string(),
  outcome: replyEnum(SOURCE_OUTCOMES),
  detail: z.nullable(z.string()),
});
export type Source = z.infer<typeof sourceSchema>;

/** A mail filter or a site that had wrapped the link in one of its own. The rest of that link is dropped. */
export const wrapperSchema = z.object({ name: z.string(), host: z.string() });
export type Wrapper = z.infer<typeof wrapperSchema>;
