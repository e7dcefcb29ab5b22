import { buffer } from 'node:stream/consumers';
import type { BrandWatch, Lookalike } from '@phishdown/contract';
import type { Database, OwnBrandRow } from '@phishdown/db';
import type { Context } from 'koa';
import { actorOf, recordAction } from '../../access/actions';
import { creditsOf, type Quota } from '../../access/credits';
import { memberOf } from '../../access/member';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { idFrom } from '../../platform/http/params';
import { HttpProblem } from '../../platform/http/problem';
import { openFromScan } from '../../takedown/filing/from-scan';
import type { Intake } from '../../takedown/filing/intake';
import type { Channels } from '../../takedown/services';
import { alertOfCopies } from './alerts';
import { lookalikeCsv, lookalikePage, presentAll } from './present';
import { queueChecks, queueOrders } from './queues';
import { findLookalike, lookalikesOf, type StatedLookalike } from './select';
import { updateLookalike } from './store';
import { readStream } from './stream/status';
import { NO_DNS } from './sweep';
import { takeNameFile } from './take-names';
import { findWatch, saveWatch, startSweep } from './watches';

export type LookalikeRoute = RoutesUnder<
  | `/api/operator/brands/{id}/${'watch' | 'sweep' | 'alerts' | 'lookalikes'}`
  | '/api/operator/lookalikes'
  | '/api/operator/names'
>;

export interface WatchDesk {
  db: Database;
  budget: Quota;
  channels: Channels;
  hasDns: boolean;
  hasStream: boolean;
  caseIntake(this: void): Intake;
}

export function lookalikeHandlers(desk: WatchDesk): Handlers<LookalikeRoute> {
  const { db } = desk;

  async function openBrand(id: string): Promise<OwnBrandRow> {
    const brand = await db('own_brands')
      .where({ id: idFrom(id) })
      .first();
    if (!brand) throw new HttpProblem(404, 'brand_not_found', 'There is no such brand.');
    return brand;
  }

  async function openLookalike(id: string): Promise<StatedLookalike> {
    const row = await findLookalike(db, idFrom(id));
    if (!row) throw new HttpProblem(404, 'lookalike_not_found', 'There is no such look-alike.');
    return row;
  }

  async function present(id: number): Promise<Lookalike> {
    return (await presentAll(db, lookalikesOf(db).where({ id })))[0] as Lookalike;
  }

  function recorded(
    ctx: Context,
    action: string,
    subject: string,
    work: (trx: Database) => Promise<void>,
  ): Promise<void> {
    return db.transaction(async (trx) => {
      await work(trx);
      await recordAction(trx, actorOf(ctx), { action, subject });
    });
  }

  return {
    'GET /api/operator/brands/{id}/watch': async ({ params }) =>
      presentWatch(desk, (await openBrand(params.id)).id),

    async 'POST /api/operator/brands/{id}/sweep'({ params, ctx }) {
      const { id, name } = await openBrand(params.id);
      if (!desk.hasDns) throw new HttpProblem(409, 'no_dns', NO_DNS);
      await recorded(ctx, 'sweep for look-alikes', name, (trx) => startSweep(trx, id));
      return presentWatch(desk, id);
    },

    async 'POST /api/operator/brands/{id}/alerts'({ params, body, ctx }) {
      const { id, name } = await openBrand(params.id);
      const changes = {
        alert_emails: [...new Set(body.emails.map((address) => address.toLowerCase()))],
        alert_chats: [...new Set(body.telegramChatIds)],
        alert_problem: null,
      };
      await recorded(ctx, 'set alert recipients', name, async (trx) => {
        await saveWatch(trx, id, changes);
        await alertOfCopies(trx, { brand_id: id });
      });
      return presentWatch(desk, id);
    },

    async 'GET /api/operator/brands/{id}/lookalikes.csv'({ params, query, ctx }) {
      const { id } = await openBrand(params.id);
      ctx.attachment(`lookalikes-${id}.csv`);
      return lookalikeCsv(db, id, query.state);
    },

    'GET /api/operator/brands/{id}/lookalikes': async ({ params, query }) =>
      lookalikePage(db, (await openBrand(params.id)).id, query),

    async 'POST /api/operator/lookalikes/{id}/mark'({ params, body: { mark }, ctx }) {
      const { id, domain } = await openLookalike(params.id);
      const action = mark ? `mark look-alike as ${mark}` : 'watch look-alike again';
      await recorded(ctx, action, domain, async (trx) => {
        await updateLookalike(trx, id, { mark });
        await queueChecks(trx);
        await queueOrders(trx);
      });
      return present(id);
    },

    async 'POST /api/operator/lookalikes/{id}/takedown'({ params, ctx }) {
      const { id, domain, scan_id, state, forwards_to } = await openLookalike(params.id);
      if (state === 'ours')
        throw new HttpProblem(409, 'not_allowed_now', 'This name is marked as ours.');
      if (!scan_id)
        throw new HttpProblem(409, 'no_evidence', 'This name has not been scanned yet.');
      // A case is about the page that the scan reached, and anyone can point a name at an honest site.
      if (forwards_to && state !== 'phishing')
        throw new HttpProblem(
          409,
          'no_evidence',
          `This name only redirects to ${forwards_to}, where no threat was found.`,
        );
      const opened = await openFromScan(desk.caseIntake(), scan_id, { member: memberOf(ctx) });
      await recorded(ctx, 'open case', domain, (trx) =>
        updateLookalike(trx, id, { case_id: opened.id }),
      );
      return present(id);
    },

    async 'POST /api/operator/names'({ body, ctx }) {
      const counts = await takeNameFile(db, await buffer(body));
      await recordAction(db, actorOf(ctx), {
        action: 'match new names',
        subject: `${counts.names} names`,
      });
      return counts;
    },
  };
}

async function presentWatch(
  { db, budget, channels, hasDns, hasStream }: WatchDesk,
  brandId: number,
): Promise<BrandWatch> {
  const watch = await findWatch(db, brandId);
  const { limit, remaining } = await creditsOf(db, budget);
  return {
    sweep: {
      progress: watch?.sweep?.progress ?? null,
      finishedAt: watch?.swept_at?.toISOString() ?? null,
      problem: hasDns ? (watch?.sweep_problem ?? null) : NO_DNS,
    },
    stream: hasStream ? await readStream(db) : null,
    budget: { dailyScans: limit, left: remaining },
    alerts: {
      emails: watch?.alert_emails ?? [],
      telegramChatIds: watch?.alert_chats ?? [],
      canMail: channels.email,
      canChat: channels.telegram,
      problem: watch?.alert_problem ?? null,
    },
  };
}
