import * as z from 'zod/mini';
import { choice, optionalText, replyEnum, requiredText, timestamp } from './common';
import { pageQuerySchema, paginated } from './operator';

export const WEBHOOK_EVENTS = [
  'scan.completed',
  'scan.malicious',
  'scan.verdict_changed',
  'lookalike.found',
  'campaign.created',
  'case.status_changed',
  'search.matched',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const WEBHOOK_FORMATS = ['json', 'slack'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const MAX_WEBHOOK_NAME_LENGTH = 60;

const eventName = z.pipe(
  z.string('must be text').check(z.trim(), z.toLowerCase()),
  z.enum(WEBHOOK_EVENTS, `must be one of ${WEBHOOK_EVENTS.join(', ')}`),
);

/** `POST /api/operator/webhooks` */
export const webhookRequestSchema = z.object(
  {
    url: requiredText(2000),
    events: z
      .array(eventName, 'is required, as a list such as ["scan.malicious"]')
      .check(z.minLength(1, 'must name an event')),
    format: choice(WEBHOOK_FORMATS),
    /** The saved search of `search.matched`. */
    query: optionalText(z.string()),
    name: optionalText(requiredText(MAX_WEBHOOK_NAME_LENGTH)),
  },
  'must be a JSON object',
);
export type WebhookRequest = z.input<typeof webhookRequestSchema>;
export type WebhookOptions = z.output<typeof webhookRequestSchema>;

export const webhookSchema = z.object({
  id: z.int(),
  name: z.nullable(z.string()),
  /** Its origin, and at most the last characters of the rest. */
  url: z.string(),
  format: replyEnum(WEBHOOK_FORMATS),
  events: z.array(z.string()),
  query: z.nullable(z.string()),
  createdAt: timestamp,
  createdBy: z.string(),
  /** How many of its kept deliveries have each status. */
  deliveries: z.object({ pending: z.int(), delivered: z.int(), failed: z.int() }),
});
export type Webhook = z.infer<typeof webhookSchema>;

/** The answer to `POST /api/operator/webhooks`. `secret` is shown this once. */
export const newWebhookSchema = z.extend(webhookSchema, { secret: z.string() });
export type NewWebhook = z.infer<typeof newWebhookSchema>;

/** `GET /api/operator/webhooks`: the newest first. */
export const webhooksSchema = z.object({ items: z.array(webhookSchema) });

export const deliverySchema = z.object({
  id: z.int(),
  webhookId: z.int(),
  /** The `webhook-id` header of every try. */
  messageId: z.string(),
  event: z.string(),
  body: z.string(),
  status: replyEnum(DELIVERY_STATUSES),
  attempts: z.int(),
  /** The HTTP status and the error of the last try that has ended. */
  replyStatus: z.nullable(z.int()),
  error: z.nullable(z.string()),
  createdAt: timestamp,
  triedAt: z.nullable(timestamp),
  nextTryAt: z.nullable(timestamp),
});
export type Delivery = z.infer<typeof deliverySchema>;

export const deliveriesQuerySchema = z.extend(pageQuerySchema, {
  status: choice(['all', ...DELIVERY_STATUSES]),
});

/** `GET /api/operator/webhooks/{id}/deliveries`: the newest first. */
export const deliveriesSchema = paginated(deliverySchema);
