import * as urlscan from '../urlscan';
import type { RouteGroup } from './spec';

/** A client with a wrong key would otherwise wait for its private scan for ever. */
const inApi = { error: urlscan.urlscanErrorSchema, refusesWrongKey: true } as const;
const outsideApi = { ...inApi, rateLimit: 'api' } as const;

/** urlscan.io ends most of these paths with a slash. The router takes each with or without one. */
export const URLSCAN = {
  'POST /api/v1/scan': {
    ...inApi,
    summary: 'Start a scan',
    access: 'scanner',
    body: urlscan.submissionSchema,
    reply: urlscan.submittedSchema,
  },
  'GET /api/v1/result/{uuid}': {
    ...inApi,
    summary: "A scan's result, or 404 until it has ended",
    reply: urlscan.resultSchema,
  },
  'GET /api/v1/search': {
    ...inApi,
    summary: 'A page of the scans that match a query, newest first',
    query: urlscan.searchRequestSchema,
    reply: urlscan.hitsSchema,
  },
  'GET /api/v1/quotas': {
    ...inApi,
    summary: "The key's daily quota",
    access: 'scanner',
    reply: urlscan.quotasSchema,
  },
  'GET /api/v1/userAgents': {
    ...inApi,
    summary: 'The user agents to choose from',
    reply: urlscan.userAgentsSchema,
  },
  'GET /api/v1/availableCountries': {
    ...inApi,
    summary: 'The countries to scan from',
    reply: urlscan.countriesSchema,
  },
  'GET /screenshots/{uuid}.png': {
    ...outsideApi,
    summary: 'A screenshot of the judged page',
    reply: 'image/png',
  },
  'GET /dom/{uuid}': {
    ...outsideApi,
    summary: "The judged page's DOM, as masked plain text",
    reply: 'text/plain',
  },
  'GET /responses/{sha256}': {
    ...outsideApi,
    summary: 'A body from a scan that the caller may read, as masked plain text',
    reply: 'text/plain',
  },
  'GET /result/{uuid}': {
    ...outsideApi,
    summary: "Leads to the scan's threat report",
    status: 302,
  },
} satisfies RouteGroup;
