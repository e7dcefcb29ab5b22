import * as api from '../index';
import { keyQuery, type RouteGroup } from './spec';

export const BRANDS = {
  'GET /api/operator/brands': { summary: "The team's own brands", reply: api.ownBrandsSchema },
  'POST /api/operator/brands': {
    summary: 'Teach a brand from its name, its domains and some of its real pages',
    body: api.brandRequestSchema,
    status: 201,
    reply: api.ownBrandSchema,
  },
  'GET /api/operator/brands/{id}': {
    summary: 'A brand, and what was learned of it',
    reply: api.ownBrandSchema,
  },
  'POST /api/operator/brands/{id}': {
    summary: 'Correct what was learned of a brand',
    body: api.brandChangeSchema,
    reply: api.ownBrandSchema,
  },
  'POST /api/operator/brands/{id}/logo': {
    summary: "Add a picture as one of the brand's logos",
    body: 'bytes',
    bodyKb: api.BRAND_LIMITS.logoMb * 1024,
    reply: api.ownBrandSchema,
  },
  'POST /api/operator/brands/{id}/delete': {
    summary: 'Forget a brand',
    reply: api.ownBrandsSchema,
  },
  'GET /api/operator/brands/{id}/matches': {
    summary: "A page of the public's and the team's stored scans that imitate the brand",
    query: api.pageQuerySchema,
    reply: api.brandMatchesSchema,
  },
  'GET /api/operator/brands/{id}/pages/{page}/screenshot': {
    summary: "A screenshot of one of the brand's real pages",
    reply: 'image/jpeg',
  },
  'GET /api/operator/brands/{id}/marks/{mark}': {
    summary: "One of the brand's logos or favicons",
    reply: 'image/png',
  },
  'GET /api/scan/{id}/original/screenshot': {
    summary: 'A screenshot of the real page of the taught brand that this scan imitates',
    access: 'visitor',
    query: keyQuery,
    reply: 'image/jpeg',
  },
  'GET /api/scan/{id}/original/logo': {
    summary: 'The logo of the taught brand that this scan imitates',
    access: 'visitor',
    query: keyQuery,
    reply: 'image/png',
  },
} satisfies RouteGroup;
