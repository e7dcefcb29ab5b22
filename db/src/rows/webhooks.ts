import type { DeliveryStatus, WebhookEvent, WebhookFormat } from '@phishdown/contract';

export interface WebhookRow {
  id: number;
  name: string | null;
  /** It may be all that is needed to post to a chat, so it is never shown or logged whole. */
  url: string;
  secret: string;
  format: WebhookFormat;
  events: WebhookEvent[];
  /** The saved search of `search.matched`. */
  query: string | null;
  created_by: string;
  created_at: Date;
}

export interface WebhookDeliveryRow {
  id: number;
  webhook_id: number;
  /** Names what happened, so that a job that runs twice makes one delivery. */
  event_key: string;
  message_id: string;
  event: string;
  body: string;
  status: DeliveryStatus;
  /** The tries since `queued_at`. */
  attempts: number;
  reply_status: number | null;
  error: string | null;
  created_at: Date;
  /** When it was made, or when someone last had it sent again. */
  queued_at: Date;
  tried_at: Date | null;
  /** Null unless it is pending. */
  next_try_at: Date | null;
}
