import * as z from 'zod/mini';
import { choice, listQuery, replyEnum, timestamp } from './common';
import { listMatchSchema } from './listing';
import { hostSchema } from './scan-parts';
import { VISIBILITIES } from './scan-request';
import { VERDICTS } from './score';
import { SEARCH_FIELD_NAMES } from './search-fields';
import { REPORT_STATUSES } from './takedown';

export const SEARCH_LIMITS = {
  queryLength: 2000,
  pageSize: 100,
  /** Counting stops here, and so does a download. */
  counted: 10_000,
  /** A summary is made from this many of the newest results. */
  summarised: 1000,
};

export const searchQuerySchema = listQuery({
  textLength: SEARCH_LIMITS.queryLength,
  usual: 25,
  most: SEARCH_LIMITS.pageSize,
});
export const searchFilterSchema = z.pick(searchQuerySchema, { q: true });

export const foundScanSchema = z.object({
  id: z.int(),
  uuid: z.uuid(),
  url: z.string(),
  finalUrl: z.nullable(z.string()),
  host: hostSchema,
  title: z.nullable(z.string()),
  verdict: replyEnum(VERDICTS),
  score: z.int(),
  brand: z.nullable(z.string()),
  ip: z.nullable(z.string()),
  asn: z.nullable(z.int()),
  network: z.nullable(z.string()),
  visibility: replyEnum(VISIBILITIES),
  scannedAt: timestamp,
  /** A path under the API base. Null if there is no screenshot, or no longer one. */
  screenshotUrl: z.nullable(z.string()),
});
export type FoundScan = z.infer<typeof foundScanSchema>;

const counted = {
  total: z.int(),
  /** There are more than `total`. */
  isTotalCapped: z.boolean(),
};

/** `GET /api/search`: completed scans, newest first. */
export const searchResultsSchema = z.object({
  ...counted,
  items: z.array(foundScanSchema),
  nextCursor: z.nullable(z.string()),
});
export type SearchResults = z.infer<typeof searchResultsSchema>;

/** `query` finds the scans that are counted, when it is joined to the search with AND. */
const countSchema = z.object({ label: z.string(), query: z.string(), count: z.int() });
export type SearchCount = z.infer<typeof countSchema>;

export const searchSummarySchema = z.object({
  /** How many scans it was made from. */
  ...counted,
  verdicts: z.array(countSchema),
  brands: z.array(countSchema),
  networks: z.array(countSchema),
  /** Each UTC day that has a result, oldest first. The label is the date, as 2026-01-31. */
  days: z.array(countSchema),
});
export type SearchSummary = z.infer<typeof searchSummarySchema>;

export const suggestionQuerySchema = z.object({
  field: choice(SEARCH_FIELD_NAMES),
  prefix: z._default(z.string('must be given once').check(z.maxLength(200, 'is too long')), ''),
});

/** Values of a field that begin with the prefix. */
export const suggestionsSchema = z.object({
  items: z.array(z.object({ label: z.string(), query: z.string() })),
});
export type Suggestions = z.infer<typeof suggestionsSchema>;

export const factSchema = z.object({
  field: replyEnum(SEARCH_FIELD_NAMES),
  value: z.string(),
  /** What a bare value is of, such as the address of the resource with this hash. */
  note: z.nullable(z.string()),
  query: z.string(),
  /** How many other scans share it, of those that the reader may search. */
  others: z.int(),
  isOthersCapped: z.boolean(),
});
export type Fact = z.infer<typeof factSchema>;

export const factsSchema = z.object({ items: z.array(factSchema) });
export type Facts = z.infer<typeof factsSchema>;

/** `GET /api/hosts/{host}`. */
export const hostHistorySchema = z.object({
  host: hostSchema,
  /** Finds all of its scans. */
  query: z.string(),
  scans: searchResultsSchema,
  firstScannedAt: z.nullable(timestamp),
  /** The entries that cover the host, or name a path on it. */
  listings: z.array(listMatchSchema),
  /** When an appeal last cleared it. */
  clearedAt: z.nullable(timestamp),
  cases: z.array(
    z.object({
      /** Null unless the reader is an analyst. */
      id: z.nullable(z.int()),
      status: replyEnum(REPORT_STATUSES),
      openedAt: timestamp,
      updatedAt: timestamp,
    }),
  ),
});
export type HostHistory = z.infer<typeof hostHistorySchema>;
