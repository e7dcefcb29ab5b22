// urlscan.io's requests and replies, as far as we can fill them. What is not known is left out, and never null.
// It is not in the package's index, since no front end speaks it.
import * as z from 'zod/mini';
import { choice, optionalText, problemSchema, queryText, replyEnum, timestamp } from './common';
import { formatNumber } from './numbers';
import { causeSchema } from './scan-parts';
import { scanRequestSchema, VISIBILITIES } from './scan-request';
import { VERDICTS } from './score';
import { SEARCH_LIMITS, searchFilterSchema } from './search';

const text = z.optional(z.string());
const whole = z.optional(z.int());
const texts = z.array(z.string());

export const urlscanErrorSchema = z.extend(problemSchema, {
  message: z.string(),
  description: z.string(),
});

export const submissionSchema = z.object(
  {
    url: scanRequestSchema.shape.url,
    visibility: z.pipe(optionalText(z.string()), choice(['public', 'unlisted', 'private'])),
    /** What older tools send in place of `visibility`. */
    public: z.nullish(z.union([z.string(), z.boolean()], 'must be on or off')),
    customagent: optionalText(z.string()),
    referer: optionalText(z.string()),
    country: optionalText(z.string()),
    tags: z.nullish(z.array(z.string('must be text'), 'must be a list')),
  },
  'must be a JSON object',
);
export type Submission = z.output<typeof submissionSchema>;

export const submittedSchema = z.object({
  message: z.string(),
  uuid: z.uuid(),
  result: z.string(),
  api: z.string(),
  /** The one that was applied. */
  visibility: replyEnum(VISIBILITIES),
  options: z.object({}),
  url: z.string(),
  country: text,
  /** Ours: a sentence for each thing that was not done as it was asked. */
  notes: texts,
});

const taskSchema = z.object({
  uuid: z.uuid(),
  time: timestamp,
  url: z.string(),
  domain: z.string(),
  apexDomain: text,
  visibility: replyEnum(VISIBILITIES),
});

const pageSchema = z.object({
  url: z.string(),
  domain: z.string(),
  apexDomain: text,
  title: text,
  ip: text,
  asn: text,
  asnname: text,
});

const verdictSchema = z.object({
  score: z.int(),
  malicious: z.boolean(),
  /** False if the real page was not seen, so that `malicious: false` says nothing. */
  hasVerdicts: z.boolean(),
});
export type UrlscanVerdict = z.infer<typeof verdictSchema>;

const labelledVerdictSchema = z.extend(verdictSchema, { categories: texts, tags: texts });
const headersSchema = z.record(z.string(), z.string());

const exchangeSchema = z.object({
  request: z.object({
    type: z.string(),
    wallTime: z.optional(z.number()),
    request: z.object({ url: z.string(), method: z.string(), headers: z.optional(headersSchema) }),
  }),
  response: z.object({
    hash: text,
    size: whole,
    dataLength: whole,
    failed: z.optional(z.object({ errorText: z.string() })),
    response: z.optional(
      z.object({
        url: z.string(),
        status: z.int(),
        headers: headersSchema,
        mimeType: text,
        remoteIPAddress: text,
        protocol: text,
      }),
    ),
  }),
});
export type UrlscanExchange = z.infer<typeof exchangeSchema>;

export const resultSchema = z.object({
  task: z.extend(taskSchema, {
    userAgent: text,
    reportURL: z.string(),
    screenshotURL: text,
    domURL: text,
  }),
  page: z.extend(pageSchema, {
    status: text,
    mimeType: text,
    server: text,
    country: text,
    tlsIssuer: text,
    tlsValidFrom: text,
    tlsValidDays: whole,
    tlsAgeDays: whole,
  }),
  lists: z.object({
    ips: texts,
    countries: texts,
    asns: texts,
    domains: texts,
    servers: texts,
    urls: texts,
    linkDomains: texts,
    hashes: texts,
    certificates: z.array(
      z.object({
        subjectName: z.string(),
        issuer: z.string(),
        validFrom: z.int(),
        validTo: z.int(),
      }),
    ),
  }),
  verdicts: z.object({
    overall: z.extend(labelledVerdictSchema, { brands: texts }),
    urlscan: z.extend(labelledVerdictSchema, { brands: z.array(z.object({ name: z.string() })) }),
  }),
  data: z.object({
    requests: z.array(exchangeSchema),
    cookies: z.array(z.object({ name: z.string(), domain: z.string() })),
    console: z.array(z.object({ message: z.object({ level: z.string(), text: z.string() }) })),
    links: z.array(z.object({ href: z.string() })),
  }),
  meta: z.object({
    processors: z.object({ wappa: z.object({ data: z.array(z.object({ app: z.string() })) }) }),
  }),
  /** Ours: what urlscan.io's fields cannot say. A scan that failed has no verdict. */
  phishdown: z.object({
    id: z.int(),
    verdict: z.optional(replyEnum(VERDICTS)),
    summary: text,
    cause: z.optional(causeSchema),
  }),
});
export type UrlscanResult = z.infer<typeof resultSchema>;

const SIZE_FAULT = `must be a whole number up to ${formatNumber(SEARCH_LIMITS.counted)}`;

export const searchRequestSchema = z.extend(searchFilterSchema, {
  size: z._default(
    z.pipe(
      queryText.check(
        z.refine((size) => /^\d+$/.test(size) && Number(size) <= SEARCH_LIMITS.counted, SIZE_FAULT),
      ),
      z.transform(Number),
    ),
    100,
  ),
  search_after: z._default(
    queryText.check(
      z.regex(/^(?:\d{1,16},\d{1,10})?$/, "must be a result's sort values, joined by a comma"),
    ),
    '',
  ),
  datasource: choice(['scans']),
  collapse: z.optional(queryText.check(z.maxLength(0, 'is not supported'))),
});

const hitSchema = z.object({
  _id: z.uuid(),
  task: taskSchema,
  page: pageSchema,
  verdicts: verdictSchema,
  brand: z.optional(z.array(z.object({ name: z.string() }))),
  result: z.string(),
  screenshot: text,
  /** The time in milliseconds, and the scan's ID. */
  sort: z.array(z.union([z.int(), z.string()])),
});

export const hitsSchema = z.object({
  results: z.array(hitSchema),
  /** 10,000 stands for more than were counted. */
  total: z.int(),
  took: z.int(),
  has_more: z.boolean(),
});
export type UrlscanHits = z.infer<typeof hitsSchema>;

/** A key with no quota has no `day`. */
const windowsSchema = z.object({
  day: z.optional(
    z.object({ limit: z.int(), used: z.int(), remaining: z.int(), reset: timestamp }),
  ),
});

export const quotasSchema = z.object({
  scope: z.string(),
  /** The three are one quota. */
  limits: z.object({ public: windowsSchema, unlisted: windowsSchema, private: windowsSchema }),
});
export type UrlscanQuotas = z.infer<typeof quotasSchema>;

export const userAgentsSchema = z.object({
  userAgents: z.array(z.object({ group: z.string(), useragents: texts })),
});

export const countriesSchema = z.object({ countries: texts });
