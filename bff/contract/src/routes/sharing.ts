import { EXPORT_TYPES } from './feed';
import { keyQuery, type RouteGroup } from './spec';

export const SHARING = {
  'GET /api/misp/manifest.json': {
    summary:
      "A MISP feed's manifest: an event for each campaign, and for each day's other convictions",
    reply: 'application/json',
  },
  'GET /api/misp/hashes.csv': {
    summary: "The MD5 of each value in the MISP feed, with its event's UUID",
    reply: 'text/csv',
  },
  'GET /api/misp/{uuid}.json': { summary: 'An event of the MISP feed', reply: 'application/json' },
  'GET /api/scan/{id}/stix': {
    summary: 'A completed scan, as a STIX 2.1 bundle',
    access: 'visitor',
    query: keyQuery,
    reply: EXPORT_TYPES['stix.json'],
  },
  'GET /api/campaigns/{id}/stix': {
    summary: 'A campaign, as a STIX 2.1 bundle',
    access: 'visitor',
    reply: EXPORT_TYPES['stix.json'],
    rateLimit: 'export',
  },
} satisfies RouteGroup;
