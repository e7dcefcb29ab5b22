import * as api from '../index';
import type { RouteGroup } from './spec';

export const CAMPAIGNS = {
  'GET /api/campaigns': {
    summary: 'A page of the groups of sites that run the same kit',
    query: api.campaignsQuerySchema,
    reply: api.campaignsSchema,
  },
  'GET /api/campaigns/{id}': {
    summary: 'A campaign and its sites',
    reply: api.campaignSchema,
  },
  'POST /api/operator/campaigns/{id}/name': {
    summary: 'Name a campaign',
    access: 'analyst',
    body: api.campaignNameSchema,
    reply: api.campaignSchema,
  },
  'POST /api/operator/campaigns/{id}/merge': {
    summary: 'Merge other campaigns into this one',
    access: 'analyst',
    body: api.campaignMergeSchema,
    reply: api.campaignSchema,
  },
  'POST /api/operator/campaigns/{id}/split': {
    summary: 'Move some sites to a new campaign, which is the reply',
    access: 'analyst',
    body: api.campaignSplitSchema,
    reply: api.campaignSchema,
  },
  'POST /api/operator/campaigns/{id}/takedown': {
    summary: "Open cases for all of a campaign's live sites, with one notice for each desk",
    access: 'analyst',
    body: api.campaignTakedownRequestSchema,
    reply: api.campaignTakedownSchema,
  },
} satisfies RouteGroup;
