import * as api from '../index';
import type { RouteGroup } from './spec';

export const WEBHOOKS = {
  'GET /api/operator/webhooks': { summary: 'Every webhook', reply: api.webhooksSchema },
  'POST /api/operator/webhooks': {
    summary: 'Add a webhook. Its secret is shown this once',
    body: api.webhookRequestSchema,
    status: 201,
    reply: api.newWebhookSchema,
  },
  'POST /api/operator/webhooks/{id}/delete': {
    summary: 'Delete a webhook and its deliveries, and list the webhooks that are left',
    reply: api.webhooksSchema,
  },
  'POST /api/operator/webhooks/{id}/test': {
    summary: 'Queue a test message',
    reply: api.deliverySchema,
  },
  'GET /api/operator/webhooks/{id}/deliveries': {
    summary: "A page of a webhook's deliveries, with their errors",
    query: api.deliveriesQuerySchema,
    reply: api.deliveriesSchema,
  },
  'POST /api/operator/webhook-deliveries/{id}/resend': {
    summary: 'Queue a delivery again, with the same message ID',
    reply: api.deliverySchema,
  },
} satisfies RouteGroup;
