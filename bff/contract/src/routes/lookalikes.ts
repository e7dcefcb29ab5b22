import * as z from 'zod/mini';
import * as api from '../index';
import type { RouteGroup } from './spec';

export const LOOKALIKES = {
  'GET /api/operator/brands/{id}/watch': {
    summary: "The state of a brand's sweep, the name stream, the budget and its alerts",
    reply: api.brandWatchSchema,
  },
  'POST /api/operator/brands/{id}/sweep': {
    summary: "Start to resolve the permutations of a brand's domains now",
    reply: api.brandWatchSchema,
  },
  'POST /api/operator/brands/{id}/alerts': {
    summary: 'Set who is told of a live copy of a brand',
    body: api.alertRecipientsSchema,
    reply: api.brandWatchSchema,
  },
  'GET /api/operator/brands/{id}/lookalikes.csv': {
    summary: "A brand's look-alikes, as CSV",
    query: api.lookalikeFilterSchema,
    reply: 'text/csv',
  },
  'GET /api/operator/brands/{id}/lookalikes': {
    summary: "A page of a brand's look-alikes, the worst first",
    query: z.extend(api.pageQuerySchema, api.lookalikeFilterSchema.shape),
    reply: api.lookalikesSchema,
  },
  'POST /api/operator/lookalikes/{id}/mark': {
    summary: 'Mark a look-alike as ours or ignored, or take the mark off',
    body: api.lookalikeMarkSchema,
    reply: api.lookalikeSchema,
  },
  'POST /api/operator/lookalikes/{id}/takedown': {
    summary: "Open a case from a look-alike's latest scan",
    reply: api.lookalikeSchema,
  },
  'POST /api/operator/names': {
    summary: 'Match a file of newly registered names against every brand',
    body: 'bytes',
    bodyKb: api.WATCH_LIMITS.fileMb * 1024,
    reply: api.nameFileSchema,
  },
} satisfies RouteGroup;
