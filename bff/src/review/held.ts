import type { HeldEntry } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { act, actorOf } from '../access/actions';
import { reconsiderSite } from '../campaigns/jobs';
import { setCleared } from '../listing/entries';
import { heldPage, releaseHeld } from '../listing/held';
import { clearancesOf } from '../listing/match';
import { queueListing } from '../listing/own/jobs';
import { hostOf } from '../listing/target';
import type { Handlers, RouteRequest, RoutesUnder } from '../platform/http/handlers';
import { idFrom } from '../platform/http/params';
import { HttpProblem } from '../platform/http/problem';
import type { Paginated } from '../platform/paginate';
import { convictionOf } from '../scans/observation';
import type { Announcer } from '../scans/run/ending';
import { liftAppeal } from './verdicts/actions';

export function heldEntryHandlers(
  db: Database,
  announcer: Announcer,
): Handlers<RoutesUnder<'/api/operator/held'>> {
  async function decide(
    { params, ctx }: RouteRequest<'POST /api/operator/held/{id}/relist'>,
    decision: 'relist' | 'dismiss',
  ): Promise<Paginated<HeldEntry>> {
    const id = idFrom(params.id);
    const held = await db('held_entries').where({ id }).first();
    if (!held) throw new HttpProblem(404, 'entry_not_found', 'There is no such entry.');
    await act(
      db,
      actorOf(ctx),
      { action: `${decision} held entry`, subject: held.target },
      async (trx) => {
        if (!(await releaseHeld(trx, id))) return false;
        if (decision === 'dismiss') return true;
        const conviction = held.scan_id ? await convictionOf(trx, held.scan_id) : null;
        const clearances = conviction ? await clearancesOf(trx, new URL(conviction.url)) : [];
        for (const cleared of new Set([held.target, hostOf(held.target), ...clearances]))
          await setCleared(trx, cleared, false);
        await liftAppeal(trx, announcer, hostOf(held.target));
        await reconsiderSite(trx, hostOf(held.target));
        if (held.scan_id) await queueListing(trx, held.scan_id);
        return true;
      },
    );
    return heldPage(db, 0);
  }

  return {
    'GET /api/operator/held': ({ query }) => heldPage(db, query.offset),
    'POST /api/operator/held/{id}/relist': (request) => decide(request, 'relist'),
    'POST /api/operator/held/{id}/dismiss': (request) => decide(request, 'dismiss'),
  };
}
