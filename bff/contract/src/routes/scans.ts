import * as api from '../index';
import { keyQuery, type RouteGroup } from './spec';

export const SCANS = {
  'POST /api/scan': {
    summary: 'Start a scan. It costs one credit',
    body: api.scanRequestSchema,
    status: 201,
    reply: api.scanAcceptedSchema,
  },
  'GET /api/scan/{id}': {
    summary: 'A scan and its threat report. A private scan needs its key',
    query: keyQuery,
    reply: api.scanSchema,
  },
  'GET /api/scan/{id}/events': {
    summary: "The scan's status and stage, now and at each change, until it ends",
    query: keyQuery,
    reply: 'text/event-stream',
  },
  'GET /api/scan/{id}/screenshot': {
    summary: 'A screenshot of the judged page',
    query: keyQuery,
    reply: 'image/jpeg',
  },
  'GET /api/scan/{id}/views/{view}/screenshot': {
    summary: 'A screenshot of one view. View 0 is the one that was chosen',
    query: keyQuery,
    reply: 'image/jpeg',
  },
  'GET /api/scan/{id}/views/{view}/steps/{step}/screenshot': {
    summary: 'A screenshot of a gate, before the step that passed it. Steps count from 0',
    query: keyQuery,
    reply: 'image/jpeg',
  },
  'GET /api/scan/{id}/views/{view}/traffic': {
    summary: "One view's requests, cookie names, console errors and links",
    query: keyQuery,
    reply: api.trafficSchema,
  },
  'GET /api/scan/{id}/views/{view}/requests/{request}/body': {
    summary:
      'A document, script or style as it was served, as an attachment. Requests count from 0',
    query: keyQuery,
    reply: 'text/plain',
  },
  'GET /api/scan/{id}/har': {
    summary: "The judged view's requests, as HAR 1.2",
    query: keyQuery,
    reply: 'application/json',
  },
  'GET /api/scan/{id}/dom': {
    summary: 'The rendered DOM, as an attachment',
    query: keyQuery,
    reply: 'text/plain',
  },
  'GET /api/scan/{id}/earlier': {
    summary: 'Earlier public scans of the same host, newest first',
    query: keyQuery,
    reply: api.earlierScansSchema,
  },
  'GET /api/scanner': {
    summary: "This client's credits, and the typical time of a scan",
    reply: api.scannerInfoSchema,
  },
} satisfies RouteGroup;

export const BATCHES = {
  'POST /api/links': {
    summary:
      'The links in a message or a file. It visits nothing, stores nothing and costs no credit',
    access: 'anyone',
    body: 'bytes',
    bodyKb: api.MAX_FILE_MB * 1024,
    rateLimit: 'file',
    reply: api.foundLinksSchema,
  },
  'POST /api/batches': {
    summary: 'Scan up to 1,000 links. Each distinct link costs one credit',
    body: api.batchRequestSchema,
    bodyKb: 9 * 1024,
    rateLimit: 'file',
    status: 201,
    reply: api.batchAcceptedSchema,
  },
  'GET /api/batches': {
    summary: "A page of this key's batches, or of the whole team's for an analyst",
    access: 'scanner',
    query: api.pageQuerySchema,
    reply: api.batchesSchema,
  },
  // This comes first, or `{id}` would take in the `.csv`.
  'GET /api/batches/{id}.csv': {
    summary: "A batch's results, as CSV",
    query: keyQuery,
    reply: 'text/csv',
  },
  'GET /api/batches/{id}': {
    summary: "A batch's progress and results, worst first",
    query: keyQuery,
    reply: api.batchSchema,
  },
  'POST /api/batches/{id}/cancel': {
    summary: "Cancel a batch's waiting scans, and give their credits back",
    query: keyQuery,
    reply: api.batchSchema,
  },
  'POST /api/batches/{id}/report': {
    summary: "File a takedown report for each of a batch's malicious links",
    query: keyQuery,
    body: api.batchReportRequestSchema,
    reply: api.batchReportSchema,
  },
} satisfies RouteGroup;
