// The only module that writes `webhooks`.
import type { NewWebhook, Webhook, WebhookOptions } from '@phishdown/contract';
import { countOf, storableText, takeTurn, type Database, type WebhookRow } from '@phishdown/db';
import { recordAction, type Actor } from '../../access/actions';
import type { Guard } from '../../platform/egress/guard';
import { HttpProblem } from '../../platform/http/problem';
import { compileQuery } from '../../search/query/compile';
import { readAddress, shownAddress } from './address';
import { countDeliveries } from './deliveries';
import { newSecret } from './signature';

const MOST_WEBHOOKS = 50;

export async function createWebhook(
  db: Database,
  actor: Actor,
  options: WebhookOptions,
  guard: Guard,
): Promise<NewWebhook> {
  const query = savedSearchOf(options);
  const url = await readAddress(options.url, guard);
  return db.transaction(async (trx) => {
    await takeTurn(trx, 'webhooks');
    if ((await countOf(trx('webhooks'))) >= MOST_WEBHOOKS)
      throw new HttpProblem(
        409,
        'too_many_webhooks',
        `There can be ${MOST_WEBHOOKS} webhooks. Delete one first.`,
      );
    const [inserted] = await trx('webhooks')
      .insert({
        url,
        query,
        name: options.name ? storableText(options.name) : null,
        format: options.format,
        events: [...new Set(options.events)],
        secret: newSecret(),
        created_by: actor.name,
      })
      .returning('*');
    const hook = inserted as WebhookRow;
    await recordChange(trx, actor, 'add webhook', hook);
    return { ...(await present(trx, hook)), secret: hook.secret };
  });
}

function savedSearchOf({ events, query }: WebhookOptions): string | null {
  if (events.includes('search.matched') !== Boolean(query))
    throw new HttpProblem(
      400,
      'invalid_request',
      query ? 'A query needs search.matched among the events.' : 'search.matched needs a query.',
    );
  if (!query) return null;
  const stored = storableText(query);
  compileQuery(stored);
  return stored;
}

export async function deleteWebhook(trx: Database, actor: Actor, hook: WebhookRow): Promise<void> {
  await trx('webhooks').where({ id: hook.id }).delete();
  await recordChange(trx, actor, 'delete webhook', hook);
}

export async function openWebhook(db: Database, id: number): Promise<WebhookRow> {
  const hook = await db('webhooks').where({ id }).first();
  if (hook) return hook;
  throw noSuchWebhook();
}

export function noSuchWebhook(): HttpProblem {
  return new HttpProblem(404, 'webhook_not_found', 'There is no such webhook.');
}

export async function listWebhooks(db: Database): Promise<{ items: Webhook[] }> {
  const items = [];
  for (const hook of await db('webhooks').orderBy('id', 'desc'))
    items.push(await present(db, hook));
  return { items };
}

export function recordChange(
  trx: Database,
  actor: Actor,
  action: string,
  { id, url }: WebhookRow,
): Promise<void> {
  return recordAction(trx, actor, { action, subject: `Webhook ${id}`, note: shownAddress(url) });
}

async function present(db: Database, hook: WebhookRow): Promise<Webhook> {
  const { id, name, format, events, query } = hook;
  return {
    id,
    name,
    format,
    events,
    query,
    url: shownAddress(hook.url),
    createdAt: hook.created_at.toISOString(),
    createdBy: hook.created_by,
    deliveries: await countDeliveries(db, id),
  };
}
