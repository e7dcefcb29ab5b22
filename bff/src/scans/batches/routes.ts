import type { Database } from '@phishdown/db';
import { actorOf, recordAction } from '../../access/actions';
import { creditsOf, quotaHeaders } from '../../access/credits';
import { memberOf, type Member } from '../../access/member';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { chooseExit, type Locations } from '../location';
import { personOf, type ScanAllowances } from '../requester';
import type { Announcer } from '../run/ending';
import { batchCsv, batchesPage, presentBatch } from './present';
import { cancelBatch, createBatch, openBatch } from './store';

export interface BatchRouteOptions extends Announcer {
  db: Database;
  allowances: ScanAllowances;
  locations: Locations;
}

type BatchRoute = Exclude<RoutesUnder<'/api/batches'>, 'POST /api/batches/{id}/report'>;

export function batchHandlers(options: BatchRouteOptions): Handlers<BatchRoute> {
  const { db, allowances, locations } = options;
  return {
    async 'POST /api/batches'({ body, ctx }) {
      const person = personOf(ctx, allowances);
      const location = chooseExit(body.location, locations);
      const made = await createBatch(db, { ...body, location }, person);
      ctx.set(quotaHeaders(await creditsOf(db, person.quota)));
      ctx.set('Location', `/api/batches/${made.batch.id}`);
      return { ...(await presentBatch(db, made)), accessKey: made.accessKey };
    },

    'GET /api/batches': ({ query, ctx }) => batchesPage(db, memberOf(ctx) as Member, query.offset),

    'GET /api/batches/{id}': async (request) => presentBatch(db, await openBatch(db, request)),

    async 'GET /api/batches/{id}.csv'(request) {
      const batch = await presentBatch(db, await openBatch(db, request));
      request.ctx.attachment(`batch-${batch.id}.csv`);
      return batchCsv(batch);
    },

    async 'POST /api/batches/{id}/cancel'(request) {
      const { batch } = await openBatch(db, request);
      await db.transaction(async (trx) => {
        const count = await cancelBatch(trx, options, batch);
        const entry = {
          action: 'cancel batch',
          subject: `Batch ${batch.id}`,
          note: `Scans cancelled: ${count}`,
        };
        if (count > 0 && memberOf(request.ctx))
          await recordAction(trx, actorOf(request.ctx), entry);
      });
      return presentBatch(db, await openBatch(db, request));
    },
  };
}
