import type { Database } from '@phishdown/db';
import { act, actorOf } from '../../access/actions';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { idFrom } from '../../platform/http/params';
import { HttpProblem } from '../../platform/http/problem';
import { queuePage } from '../queue';
import { findSuspect, markDecided } from './store';

export function suspectHandlers(db: Database): Handlers<RoutesUnder<'/api/operator/suspects'>> {
  return {
    async 'POST /api/operator/suspects/{id}/dismiss'({ params, ctx }) {
      const suspect = await findSuspect(db, idFrom(params.id));
      if (!suspect) throw new HttpProblem(404, 'suspect_not_found', 'There is no such item.');
      const { id, target, scan_id } = suspect;
      const entry = { action: 'dismiss suspect page', subject: target, note: `Scan ${scan_id}` };
      await act(db, actorOf(ctx), entry, (trx) => markDecided(trx, id));
      return queuePage(db, 0);
    },
  };
}
