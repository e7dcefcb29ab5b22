import * as api from '../index';
import { keyQuery, type RouteGroup } from './spec';

export const OPERATOR = {
  'GET /api/operator/overview': {
    summary: 'How many cases, appeals, held entries and suspect pages wait for a decision',
    reply: api.operatorOverviewSchema,
  },
  'GET /api/operator/queue': {
    summary: 'A page of all that needs a person, oldest first',
    query: api.operatorQuerySchema,
    reply: api.queueSchema,
  },
  'POST /api/operator/suspects/{id}/dismiss': {
    summary: 'Take a suspect page out of the queue. The reply is the first page of the queue',
    reply: api.queueSchema,
  },
  'GET /api/operator/scans/{id}/review': {
    summary: 'What each verdict on this scan would do',
    query: keyQuery,
    reply: api.reviewChoicesSchema,
  },
  'POST /api/operator/scans/{id}/review': {
    summary: "Call a scan's page or host malicious or clean",
    query: keyQuery,
    body: api.reviewRequestSchema,
    reply: api.reviewGivenSchema,
  },
  'GET /api/operator/reviews': {
    summary: "A page of analysts' verdicts, newest first",
    query: api.pageQuerySchema,
    reply: api.reviewsSchema,
  },
  'POST /api/operator/reviews/{id}/undo': {
    summary: "Take an analyst's verdict back",
    reply: api.reviewSchema,
  },
  'GET /api/operator/reviews.zip': {
    summary: 'The standing verdicts, as training data',
    reply: 'application/zip',
  },
  'GET /api/operator/takedown-times': {
    summary: 'Time to takedown, in all and for each host and registrar',
    reply: api.takedownTimesSchema,
  },
  'POST /api/operator/cases': {
    summary: 'Open a case from a scan, or find the one that is open on its site',
    body: api.caseRequestSchema,
    reply: api.caseSchema,
  },
  'POST /api/operator/cases/bulk': {
    summary: 'Approve, reject or retry several cases',
    body: api.bulkRequestSchema,
    reply: api.bulkResultSchema,
  },
  'GET /api/operator/cases': {
    summary: 'A page of cases',
    query: api.operatorQuerySchema,
    reply: api.casesSchema,
  },
  'GET /api/operator/cases/{id}': { summary: 'A case, with its evidence', reply: api.caseSchema },
  'GET /api/operator/cases/{id}/screenshot': {
    summary: "The case's frozen screenshot",
    reply: 'image/jpeg',
  },
  'GET /api/operator/cases/{id}/notices/{noticeId}.eml': {
    summary: "One of the case's notices, as a draft for a mail program",
    reply: 'message/rfc822',
  },
  'GET /api/operator/cases/{id}/bundle.zip': {
    summary: "The case's evidence and notices, with a manifest of their hashes",
    reply: 'application/zip',
  },
  'GET /api/operator/cases/{id}/drafts': {
    summary: 'The notices that approving the case would send',
    query: api.draftsQuerySchema,
    reply: api.draftsSchema,
  },
  'POST /api/operator/cases/{id}/approve-drafts': {
    summary: 'Approve a case with this scope, these recipients and this wording',
    body: api.draftsApprovalSchema,
    bodyKb: 512,
    reply: api.caseSchema,
  },
  'POST /api/operator/cases/{id}/notes': {
    summary: 'Leave a note on a case, for the operator alone',
    body: api.noteRequestSchema,
    reply: api.caseSchema,
  },
  'POST /api/operator/cases/{id}/complete': {
    summary: 'Record that a site is down, when the checks cannot tell',
    reply: api.caseSchema,
  },
  'POST /api/operator/cases/{id}/approve': {
    summary: 'Approve a case, and send its notices',
    reply: api.caseSchema,
  },
  'POST /api/operator/cases/{id}/reject': {
    summary: 'Close a case, with a public reason',
    body: api.rejectionSchema,
    reply: api.caseSchema,
  },
  'POST /api/operator/cases/{id}/retry': {
    summary: "Find a case's recipients again, and mail its unsent notices",
    reply: api.caseSchema,
  },
  'POST /api/operator/cases/{id}/notices/{noticeId}/sent': {
    summary: 'Mark a notice as sent by hand',
    reply: api.caseSchema,
  },
  'GET /api/operator/appeals': {
    summary: 'A page of appeals',
    query: api.operatorQuerySchema,
    reply: api.appealsSchema,
  },
  'POST /api/operator/appeals/{appealId}/approve': {
    summary: 'Approve an appeal, which delists its target and stops its case',
    reply: api.appealForReviewSchema,
  },
  'POST /api/operator/appeals/{appealId}/reject': {
    summary: 'Reject an appeal, with a public reason',
    body: api.rejectionSchema,
    reply: api.appealForReviewSchema,
  },
  'GET /api/operator/held': {
    summary: 'A page of the entries that were held back',
    query: api.operatorQuerySchema,
    reply: api.heldEntriesSchema,
  },
  'POST /api/operator/held/{id}/relist': {
    summary: 'List a conviction despite an earlier appeal',
    reply: api.heldEntriesSchema,
  },
  'POST /api/operator/held/{id}/dismiss': {
    summary: 'Let the earlier appeal stand',
    reply: api.heldEntriesSchema,
  },
  'GET /api/operator/lists': {
    summary: "Each list's last import: its format, counts, samples and skipped lines",
    reply: api.listImportsSchema,
  },
  'GET /api/operator/actions': {
    summary: 'The record of what operators did',
    query: api.operatorQuerySchema,
    reply: api.operatorActionsSchema,
  },
  'GET /metrics': { summary: "This process's metrics, for Prometheus", reply: 'text/plain' },
} satisfies RouteGroup;

export const KEYS = {
  'GET /api/operator/keys': { summary: 'Every API key', reply: api.apiKeysSchema },
  'POST /api/operator/keys': {
    summary: 'Make an API key. The reply is the only time that it is shown',
    body: api.keyRequestSchema,
    status: 201,
    reply: api.newApiKeySchema,
  },
  'POST /api/operator/keys/{id}/revoke': {
    summary: 'Revoke an API key, at once and for good',
    reply: api.apiKeySchema,
  },
} satisfies RouteGroup;

export const SESSION = {
  'GET /api/session': {
    summary: "The name and role of the caller's key",
    reply: api.sessionSchema,
  },
  'POST /api/session': {
    summary: 'Sign a browser in with an API key. The reply sets a cookie',
    access: 'anyone',
    body: api.signInSchema,
    reply: api.sessionSchema,
  },
  'POST /api/session/end': {
    summary: 'Sign this browser out',
    access: 'anyone',
    reply: api.sessionSchema,
  },
} satisfies RouteGroup;
