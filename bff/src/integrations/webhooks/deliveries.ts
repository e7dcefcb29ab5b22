// The only module that writes `webhook_deliveries`.
import type { Delivery, DeliveryStatus } from '@phishdown/contract';
import {
  storableText,
  type Database,
  type WebhookDeliveryRow,
  type WebhookRow,
} from '@phishdown/db';
import { paginate, type Paginated } from '../../platform/paginate';
import type { Message } from './messages';
import { waitAfter, type Outcome } from './retries';
import { newMessageId } from './signature';
import { slackBodyOf } from './slack';

export type ClaimedDelivery = WebhookDeliveryRow & Pick<WebhookRow, 'url' | 'secret'>;

const IN_MS = "now() + ? * interval '1 millisecond'";

/** Gives nothing if the hook has had this key already, or has just been deleted. */
export async function addDelivery(
  db: Database,
  { id, format }: WebhookRow,
  { key, at }: { key: string; at: string },
  message: Message,
): Promise<WebhookDeliveryRow | undefined> {
  const { type, data } = message;
  const body = format === 'slack' ? slackBodyOf(message) : { type, timestamp: at, data };
  const { rows } = await db.raw<{ rows: WebhookDeliveryRow[] }>(
    `insert into webhook_deliveries (webhook_id, event_key, message_id, event, body)
     select id, ?, ?, ?, ? from webhooks where id = ? for key share
     on conflict do nothing returning *`,
    [key, newMessageId(), type, JSON.stringify(body), id],
  );
  return rows[0];
}

/**
 * Takes each hook's due deliveries, up to `each` less those that `busyHookIds` counts for it. They fall due again
 * after `leaseMs`, so a worker that dies loses none.
 */
export async function claimDue(
  db: Database,
  { each, busyHookIds, leaseMs }: { each: number; busyHookIds: number[]; leaseMs: number },
): Promise<ClaimedDelivery[]> {
  const { rows } = await db.raw<{ rows: ClaimedDelivery[] }>(
    `with claimed as materialized (
       select due.id, url, secret from webhooks hook, lateral (
         select id from webhook_deliveries where webhook_id = hook.id and next_try_at <= now()
         order by next_try_at, id limit ? - cardinality(array_positions(?::int[], hook.id))
         for update skip locked
       ) due
     )
     update webhook_deliveries delivery
     set attempts = attempts + 1, tried_at = now(), next_try_at = ${IN_MS}
     from claimed where claimed.id = delivery.id returning delivery.*, url, secret`,
    [each, busyHookIds, leaseMs],
  );
  return rows.sort((a, b) => a.id - b.id);
}

/** A try that a later one has overtaken changes nothing. */
export async function recordTry(
  db: Database,
  { id, attempts, queued_at }: ClaimedDelivery,
  outcome: Outcome,
): Promise<void> {
  const { error, replyStatus } = outcome;
  const waitMs = waitAfter(outcome, attempts, Date.now() - queued_at.getTime());
  await db('webhook_deliveries')
    .where({ id, attempts })
    .update({
      status: error === null ? 'delivered' : waitMs === null ? 'failed' : 'pending',
      error: error && storableText(error),
      reply_status: replyStatus,
      next_try_at: waitMs === null ? null : db.raw(IN_MS, [waitMs]),
    });
}

/** It gets a whole new day of tries. */
export async function queueAgain(
  trx: Database,
  id: number,
): Promise<WebhookDeliveryRow | undefined> {
  const now = trx.fn.now();
  const [row] = await trx('webhook_deliveries')
    .where({ id })
    .update({
      status: 'pending',
      attempts: 0,
      error: null,
      reply_status: null,
      queued_at: now,
      next_try_at: now,
    })
    .returning('*');
  return row;
}

export async function forgetOldDeliveries(db: Database, days: number): Promise<void> {
  await db('webhook_deliveries')
    .whereNot({ status: 'pending' })
    .whereRaw("tried_at < now() - ? * interval '1 day'", [days])
    .delete();
}

export async function countDeliveries(
  db: Database,
  webhookId: number,
): Promise<Record<DeliveryStatus, number>> {
  const { rows } = await db.raw<{ rows: { status: DeliveryStatus; count: number }[] }>(
    'select status, count(*)::int from webhook_deliveries where webhook_id = ? group by status',
    [webhookId],
  );
  const counts = { pending: 0, delivered: 0, failed: 0 };
  for (const { status, count } of rows) counts[status] = count;
  return counts;
}

export function deliveriesPage(
  db: Database,
  webhookId: number,
  { status, offset }: { status: DeliveryStatus | 'all'; offset: number },
): Promise<Paginated<Delivery>> {
  const query = db('webhook_deliveries')
    .where({ webhook_id: webhookId, ...(status !== 'all' && { status }) })
    .orderBy('id', 'desc');
  return paginate(query, offset, presentDelivery);
}

export function presentDelivery(row: WebhookDeliveryRow): Delivery {
  const { id, event, body, status, attempts, error } = row;
  return {
    id,
    event,
    body,
    status,
    attempts,
    error,
    webhookId: row.webhook_id,
    messageId: row.message_id,
    replyStatus: row.reply_status,
    createdAt: row.created_at.toISOString(),
    triedAt: row.tried_at?.toISOString() ?? null,
    nextTryAt: row.next_try_at?.toISOString() ?? null,
  };
}
