// Every route, for the OpenAPI document. It is not in the index, so that no front end bundles it.
import * as z from 'zod/mini';
import * as api from './index';

export interface Route {
  method: 'get' | 'post';
  /** With its parameters in braces. */
  path: string;
  tag: 'Scans' | 'Feed' | 'Reports' | 'Appeals' | 'Operator' | 'System';
  summary: string;
  query?: z.ZodMiniObject;
  body?: z.ZodMiniType;
  status?: 201 | 302;
  /** A schema for JSON, or another media type. */
  reply?: z.ZodMiniType | string;
  needsToken?: boolean;
}

type Details = Pick<Route, 'query' | 'body' | 'status'>;
type Line = [
  route: `${'GET' | 'POST'} /${string}`,
  summary: string,
  reply?: Route['reply'],
  details?: Details,
];

function group(tag: Route['tag'], lines: Line[]): Route[] {
  return lines.map(([route, summary, reply, details]) => {
    const [method, path = ''] = route.split(' ');
    return {
      tag,
      path,
      summary,
      reply,
      ...details,
      method: method === 'GET' ? 'get' : 'post',
      needsToken: tag === 'Operator',
    };
  });
}

const keyed = { query: z.object({ key: z.optional(z.string()) }) };
const paged = { query: api.operatorQuerySchema };
const reasoned = { body: api.rejectionSchema };

export const EXPORT_TYPES: Record<api.ExportFormat, string> = {
  json: 'application/json',
  txt: 'text/plain',
  hosts: 'text/plain',
  adblock: 'text/plain',
  dnsmasq: 'text/plain',
  unbound: 'text/plain',
  rpz: 'text/plain',
  csv: 'text/csv',
  'stix.json': 'application/stix+json; version=2.1',
};

export const ROUTES: Route[] = [
  ...group('Scans', [
    [
      'POST /api/scan',
      'Start a scan. It costs one credit',
      api.scanAcceptedSchema,
      { body: api.scanRequestSchema, status: 201 },
    ],
    [
      'GET /api/scan/{id}',
      'A scan and its report. A private one needs its key',
      api.scanSchema,
      keyed,
    ],
    [
      'GET /api/scan/{id}/events',
      'Its status and stage, now and at each change, until it ends',
      'text/event-stream',
      keyed,
    ],
    ['GET /api/scan/{id}/screenshot', 'The judged page', 'image/jpeg', keyed],
    [
      'GET /api/scan/{id}/views/{view}/screenshot',
      'The page of view 0, the chosen one, or 1',
      'image/jpeg',
      keyed,
    ],
    ['GET /api/scan/{id}/dom', 'The rendered DOM, as an attachment', 'text/plain', keyed],
    [
      'GET /api/scan/{id}/earlier',
      'Earlier public scans of the same host, newest first',
      api.earlierScansSchema,
      keyed,
    ],
    [
      'GET /api/scanner',
      "This client's credits, and the typical time of a scan",
      api.scannerInfoSchema,
    ],
  ]),
  ...group('Feed', [
    [
      'GET /api/check',
      'Whether an address is listed, with no visit and no credit',
      api.checkSchema,
      { query: api.checkQuerySchema },
    ],
    [
      'GET /api/domains',
      'A page of the feed, newest first',
      api.domainsPageSchema,
      { query: api.domainsQuerySchema },
    ],
    ['GET /api/lists', "Each list's licence, counts, age and last error", api.listsSchema],
    ['GET /api/stats', 'The statistics, and a 30-day trend', api.statsSchema],
    ['GET /api/threat-feed', 'The latest detections', api.threatFeedSchema],
    ...api.EXPORT_FORMATS.map((format): Line => [
      `GET /api/blocklist.${format}`,
      `The whole feed as ${format}. It answers 304 to If-None-Match`,
      format === 'json' ? z.array(z.string()) : EXPORT_TYPES[format],
    ]),
  ]),
  ...group('Reports', [
    [
      'POST /api/report',
      'File a report. A repeat within an hour gets the same one',
      api.reportAcceptedSchema,
      { body: api.reportRequestSchema, status: 201 },
    ],
    [
      'GET /api/report/{reportId}',
      'A report, with its events and notices',
      api.reportSchema,
      keyed,
    ],
    [
      'GET /api/report/{reportId}/notices/{noticeId}.eml',
      'A notice, as a draft for a mail program',
      'message/rfc822',
      keyed,
    ],
    ['GET /api/updates', 'Whether mail and chat updates are on', api.updateChannelsSchema],
    ['GET /api/updates/{token}', "An e-mail address's subscriptions", api.emailUpdatesSchema],
    ['POST /api/updates/{token}/confirm', 'Confirm those that wait', api.emailUpdatesSchema],
    ['POST /api/updates/{token}/stop', 'End them all', api.emailUpdatesSchema],
    [
      'GET /api/updates/{token}/stop',
      'Go to the page that offers that',
      undefined,
      { status: 302 },
    ],
  ]),
  ...group('Appeals', [
    [
      'POST /api/appeal',
      'Appeal against a listing or a verdict',
      api.appealSchema,
      { body: api.appealRequestSchema, status: 201 },
    ],
    ['GET /api/appeal/{appealId}', 'An appeal', api.appealSchema],
    [
      'POST /api/appeal/{appealId}/proof',
      'Look for its TXT record. 409 if it is not there',
      api.appealSchema,
    ],
  ]),
  ...group('Operator', [
    ['GET /api/operator/overview', 'How much is waiting', api.operatorOverviewSchema],
    ['GET /api/operator/cases', 'Cases', api.casesSchema, paged],
    ['GET /api/operator/cases/{id}', 'A case, with its evidence', api.caseSchema],
    ['GET /api/operator/cases/{id}/screenshot', 'Its frozen screenshot', 'image/jpeg'],
    [
      'GET /api/operator/cases/{id}/notices/{noticeId}.eml',
      'One of its notices, as a draft',
      'message/rfc822',
    ],
    ['POST /api/operator/cases/{id}/approve', 'Send its notices', api.caseSchema],
    [
      'POST /api/operator/cases/{id}/reject',
      'Close it, with a public reason',
      api.caseSchema,
      reasoned,
    ],
    [
      'POST /api/operator/cases/{id}/retry',
      'Find its recipients again, and mail what waits',
      api.caseSchema,
    ],
    [
      'POST /api/operator/cases/{id}/notices/{noticeId}/sent',
      'Mark a notice as sent by hand',
      api.caseSchema,
    ],
    ['GET /api/operator/appeals', 'Appeals', api.appealsSchema, paged],
    [
      'POST /api/operator/appeals/{appealId}/approve',
      'Clear its target, and stop its case',
      api.appealForReviewSchema,
    ],
    [
      'POST /api/operator/appeals/{appealId}/reject',
      'Decline it, with a public reason',
      api.appealForReviewSchema,
      reasoned,
    ],
    ['GET /api/operator/held', 'Entries that were held back', api.heldEntriesSchema, paged],
    [
      'POST /api/operator/held/{id}/relist',
      'List a conviction despite an earlier appeal',
      api.heldEntriesSchema,
    ],
    ['POST /api/operator/held/{id}/dismiss', 'Let the appeal stand', api.heldEntriesSchema],
    [
      'GET /api/operator/actions',
      'The record of what operators did',
      api.operatorActionsSchema,
      paged,
    ],
    ['GET /metrics', "This process's metrics, for Prometheus", 'text/plain'],
  ]),
  ...group('System', [
    [
      'GET /api/health',
      'Readiness: 200 once it reaches Postgres, and until it stops',
      api.healthSchema,
    ],
    [
      'GET /api/live',
      'Liveness: 200 while the process runs, whatever the database does',
      api.healthSchema,
    ],
    ['GET /api/openapi.json', 'This description', z.looseObject({ openapi: z.string() })],
    ['GET /api/docs', 'The same, as a page', 'text/html'],
    ['GET /config.json', "The shell's settings", api.shellConfigSchema],
    ['GET /embed.js', "The widget's loader", 'text/javascript'],
    ['GET /embed', 'The page that it frames', 'text/html'],
  ]),
];
