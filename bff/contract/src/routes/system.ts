import * as z from 'zod/mini';
import * as api from '../index';
import type { RouteGroup } from './spec';

export const SYSTEM = {
  'GET /api/health': {
    summary:
      'Readiness: 200 while the process reaches Postgres and is not stopping. The reply names any problems',
    reply: api.readinessSchema,
  },
  'GET /api/live': {
    summary: 'Liveness: 200 while the process runs, whatever the database does',
    reply: api.healthSchema,
  },
  'GET /api/openapi.json': {
    summary: 'This description of the API',
    reply: z.looseObject({ openapi: z.string() }),
  },
  'GET /api/docs': { summary: 'This description, as a page', reply: 'text/html' },
  'GET /config.json': { summary: "The shell's settings", reply: api.shellConfigSchema },
  'GET /embed.js': { summary: "The widget's loader", reply: 'text/javascript' },
  'GET /embed': { summary: "The page that the widget's frame shows", reply: 'text/html' },
} satisfies RouteGroup;
