import * as z from 'zod/mini';
import { feedChangesQuerySchema, feedChangesSchema } from '../feed-changes';
import * as api from '../index';
import type { RouteGroup, RouteSpec } from './spec';

export const EXPORT_TYPES: Record<api.ExportFormat, string> = {
  json: 'application/json',
  txt: 'text/plain',
  hosts: 'text/plain',
  adblock: 'text/plain',
  browser: 'text/plain',
  dnsmasq: 'text/plain',
  unbound: 'text/plain',
  rpz: 'text/plain',
  csv: 'text/csv',
  'stix.json': 'application/stix+json; version=2.1',
};

const EXPORT_ROUTES = Object.fromEntries(
  api.EXPORT_FORMATS.map((format) => [
    `GET /api/blocklist.${format}`,
    {
      summary: `The whole feed as ${format}. It answers 304 to If-None-Match`,
      reply: format === 'json' ? z.array(z.string()) : EXPORT_TYPES[format],
      isStreamed: true,
      rateLimit: 'export',
    },
  ]),
) as Record<`GET /api/blocklist.${api.ExportFormat}`, RouteSpec & { isStreamed: true }>;

export const FEED = {
  'GET /api/check': {
    summary: 'Whether an address is listed. It visits nothing and costs no credit',
    query: api.listLookupQuerySchema,
    reply: api.listLookupSchema,
  },
  'GET /api/domains': {
    summary: 'A page of the feed, newest first',
    query: api.domainsQuerySchema,
    reply: api.domainsPageSchema,
  },
  'GET /api/lists': {
    summary: "Each list's licence, counts, age and last error",
    reply: api.listsSchema,
  },
  'GET /api/stats': { summary: 'The statistics, and a 30-day trend', reply: api.statsSchema },
  'GET /api/threat-feed': { summary: 'The latest detections', reply: api.threatFeedSchema },
  'GET /api/feed/changes': {
    summary: 'What was added to the feed and the URL list, or removed, since a cursor',
    query: feedChangesQuerySchema,
    reply: feedChangesSchema,
  },
  ...EXPORT_ROUTES,
  'GET /api/blocklist.urls': {
    summary: 'The listed paths, one on each line. It answers 304 to If-None-Match',
    reply: 'text/plain',
    isStreamed: true,
    rateLimit: 'export',
  },
} satisfies RouteGroup;
