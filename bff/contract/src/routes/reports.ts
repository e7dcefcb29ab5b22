import * as api from '../index';
import { keyQuery, type RouteGroup } from './spec';

export const REPORTS = {
  'POST /api/report': {
    summary: 'File a takedown report. A repeat within an hour gets the same report',
    access: 'visitor',
    body: api.reportRequestSchema,
    status: 201,
    reply: api.reportAcceptedSchema,
  },
  'GET /api/report/{reportId}': {
    summary: 'A takedown report, with its events and notices',
    query: keyQuery,
    rateLimit: 'lookup',
    reply: api.reportSchema,
  },
  'GET /api/report/{reportId}/notices/{noticeId}.eml': {
    summary: 'A notice, as a draft for a mail program',
    query: keyQuery,
    rateLimit: 'lookup',
    reply: 'message/rfc822',
  },
  'GET /api/updates': {
    summary: 'Whether updates by mail and by chat are on',
    reply: api.updateChannelsSchema,
  },
  'GET /api/updates/{token}': {
    summary: "An e-mail address's subscriptions",
    rateLimit: 'lookup',
    reply: api.emailUpdatesSchema,
  },
  'POST /api/updates/{token}/confirm': {
    summary: "Confirm the address's waiting subscriptions",
    rateLimit: 'lookup',
    reply: api.emailUpdatesSchema,
  },
  'POST /api/updates/{token}/stop': {
    summary: "End all of the address's subscriptions",
    rateLimit: 'lookup',
    reply: api.emailUpdatesSchema,
  },
  'GET /api/updates/{token}/stop': {
    summary: 'Redirect to the page on which updates can be stopped',
    status: 302,
  },
} satisfies RouteGroup;

export const APPEALS = {
  'POST /api/appeal': {
    summary: 'Appeal against a listing or a verdict',
    body: api.appealRequestSchema,
    status: 201,
    reply: api.appealSchema,
  },
  'GET /api/appeal/{appealId}': {
    summary: 'An appeal',
    rateLimit: 'lookup',
    reply: api.appealSchema,
  },
  'POST /api/appeal/{appealId}/proof': {
    summary: "Look for the appeal's TXT record. It answers 409 if the record is not there",
    rateLimit: 'lookup',
    reply: api.appealSchema,
  },
} satisfies RouteGroup;
