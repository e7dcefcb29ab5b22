import * as z from 'zod/mini';
import { listQuery, replyEnum, timestamp } from './common';

/** A filter's matches are counted up to here. */
export const MAX_COUNTED = 10_000;
export const MAX_PAGE_SIZE = 1000;
export const MAX_FILTER_LENGTH = 2000;

/** Each is served at `/api/blocklist.{format}`. */
export const EXPORT_FORMATS = [
  'json',
  'txt',
  'hosts',
  'adblock',
  'browser',
  'dnsmasq',
  'unbound',
  'rpz',
  'csv',
  'stix.json',
] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** `GET /api/domains`. `q` is a piece of a name, or a pasted address. */
export const domainsQuerySchema = listQuery({
  textLength: MAX_FILTER_LENGTH,
  usual: 100,
  most: MAX_PAGE_SIZE,
});

export const listedDomainSchema = z.object({
  /** ASCII (punycode). Its subdomains are listed with it. */
  domain: z.string(),
  /** The Unicode spelling, where it differs. */
  unicode: z.nullable(z.string()),
  category: z.string(),
  /** The first source to list it; `GET /api/check` names them all. */
  source: z.string(),
  /** How many published sources list it. */
  reportCount: z.int(),
  confidence: z.int(),
  dateDetected: timestamp,
  /** The public scan that convicted it, if one did. */
  scanId: z.nullable(z.int()),
});
export type ListedDomain = z.infer<typeof listedDomainSchema>;

/** Newest first. */
export const domainsPageSchema = z.object({
  /** How many domains match. With `hasMoreThanTotal`, counting stopped at `MAX_COUNTED`. */
  total: z.int(),
  hasMoreThanTotal: z.boolean(),
  /** How many domains the feed has, whatever the filter. So too `topTlds`. */
  feedTotal: z.int(),
  items: z.array(listedDomainSchema),
  nextCursor: z.nullable(z.string()),
  topTlds: z.array(z.object({ tld: z.string(), count: z.int() })),
  /** When the feed last changed; null if it never has. */
  updatedAt: z.nullable(timestamp),
});
export type DomainsPage = z.infer<typeof domainsPageSchema>;

export const listLookupQuerySchema = z.object({ url: z.string('is required, once') });

/** One source's claim on one entry. */
export const listMatchSchema = z.object({
  /** `bad.example`, `site.example/a/path` or `ipfs:CID`. */
  entry: z.string(),
  /** `host` takes in subdomains, and `path` what lies below it on that one host. */
  scope: replyEnum(['host', 'path', 'ipfs']),
  source: z.string(),
  listedAt: timestamp,
  /** Why it is listed, as a sentence. */
  evidence: z.string(),
  scanId: z.nullable(z.int()),
  /** Whether it comes from a conviction of our own. */
  isOwn: z.optional(z.boolean()),
});
export type ListMatch = z.infer<typeof listMatchSchema>;

/** `GET /api/check`: from the lists alone, with no visit and no credit. */
export const listLookupSchema = z.object({
  url: z.string(),
  listed: z.boolean(),
  matches: z.array(listMatchSchema),
});
export type ListLookup = z.infer<typeof listLookupSchema>;

export const listStatusSchema = z.object({
  name: z.string(),
  homepage: z.nullable(z.string()),
  licence: z.nullable(z.string()),
  /** False when its licence lets it serve matching alone. */
  isPublished: z.boolean(),
  entries: z.int(),
  /** Lines that were not understood. */
  skipped: z.int(),
  /** Entries kept out because they name a well-known site or a whole platform. */
  heldBack: z.int(),
  /** When our copy was last confirmed current; null until its first import ends. */
  currentAt: z.nullable(timestamp),
  /** Why the last attempt failed. The last good copy stays in use. */
  error: z.nullable(z.string()),
});
export type ListStatus = z.infer<typeof listStatusSchema>;

/** `GET /api/lists` */
export const listsSchema = z.object({ lists: z.array(listStatusSchema) });
export type Lists = z.infer<typeof listsSchema>;
