import { randomUUID } from 'node:crypto';
import type { Database } from '@phishdown/db';
import { actorOf } from '../../access/actions';
import type { Guard } from '../../platform/egress/guard';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { idFrom } from '../../platform/http/params';
import { HttpProblem } from '../../platform/http/problem';
import { addDelivery, deliveriesPage, presentDelivery, queueAgain } from './deliveries';
import {
  createWebhook,
  deleteWebhook,
  listWebhooks,
  noSuchWebhook,
  openWebhook,
  recordChange,
} from './hooks';
import { testMessage } from './messages';

export function webhookHandlers(
  db: Database,
  newGuard: () => Guard,
  siteUrl: () => string,
): Handlers<RoutesUnder<'/api/operator/webhook'>> {
  return {
    'GET /api/operator/webhooks': () => listWebhooks(db),

    'POST /api/operator/webhooks': ({ body, ctx }) =>
      createWebhook(db, actorOf(ctx), body, newGuard()),

    'POST /api/operator/webhooks/{id}/delete': ({ params, ctx }) =>
      db.transaction(async (trx) => {
        await deleteWebhook(trx, actorOf(ctx), await openWebhook(trx, idFrom(params.id)));
        return listWebhooks(trx);
      }),

    'POST /api/operator/webhooks/{id}/test': ({ params, ctx }) =>
      db.transaction(async (trx) => {
        const hook = await openWebhook(trx, idFrom(params.id));
        const occasion = { key: randomUUID(), at: new Date().toISOString() };
        const delivery = await addDelivery(trx, hook, occasion, testMessage(siteUrl(), hook.id));
        if (!delivery) throw noSuchWebhook();
        await recordChange(trx, actorOf(ctx), 'test webhook', hook);
        return presentDelivery(delivery);
      }),

    'GET /api/operator/webhooks/{id}/deliveries': async ({ params, query }) =>
      deliveriesPage(db, (await openWebhook(db, idFrom(params.id))).id, query),

    'POST /api/operator/webhook-deliveries/{id}/resend': ({ params, ctx }) =>
      db.transaction(async (trx) => {
        const delivery = await queueAgain(trx, idFrom(params.id));
        if (!delivery)
          throw new HttpProblem(404, 'delivery_not_found', 'There is no such delivery.');
        const hook = await openWebhook(trx, delivery.webhook_id);
        await recordChange(trx, actorOf(ctx), 'resend webhook delivery', hook);
        return presentDelivery(delivery);
      }),
  };
}
