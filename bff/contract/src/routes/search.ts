import * as api from '../index';
import { keyQuery, type RouteGroup } from './spec';

export const SEARCH = {
  'GET /api/search': {
    summary: 'A page of the scans that match a query, newest first',
    query: api.searchQuerySchema,
    reply: api.searchResultsSchema,
  },
  'GET /api/search.csv': {
    summary: 'The scans that match a query, as CSV',
    query: api.searchFilterSchema,
    reply: 'text/csv',
    rateLimit: 'export',
  },
  'GET /api/search/summary': {
    summary: "A query's results counted by verdict, brand, network and day",
    query: api.searchFilterSchema,
    reply: api.searchSummarySchema,
  },
  'GET /api/search/suggestions': {
    summary: 'Values of a field that begin with some text',
    query: api.suggestionQuerySchema,
    reply: api.suggestionsSchema,
  },
  'GET /api/scan/{id}/facts': {
    summary: "A scan's facts, each with the number of other scans that share it",
    query: keyQuery,
    reply: api.factsSchema,
  },
  'GET /api/hosts/{host}': {
    summary: "A host's scans, listings and cases",
    reply: api.hostHistorySchema,
  },
} satisfies RouteGroup;
