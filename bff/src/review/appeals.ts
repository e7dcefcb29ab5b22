import type { AppealForReview, OperatorQuery } from '@phishdown/contract';
import type { AppealRow, Database, Knex } from '@phishdown/db';
import { act, actorOf } from '../access/actions';
import { reconsiderSite } from '../campaigns/jobs';
import { decideAppeal, matchesOn, presentAppeal } from '../listing/appeals/appeals';
import { openAppeal } from '../listing/appeals/routes';
import { setCleared } from '../listing/entries';
import { dropOwnOn } from '../listing/own/own-entries';
import { appealCovers } from '../listing/target';
import type { Handlers, RouteRequest, RoutesUnder } from '../platform/http/handlers';
import { paginate } from '../platform/paginate';
import { forgetDetections } from '../stats/detections';
import { stopCasesOn } from '../takedown/decisions';
import { hostsOf } from '../urls/site';
import { yieldToAppeal } from './verdicts/actions';
import type { VerdictServices } from './verdicts/spread';

export function appealList(db: Database, view: OperatorQuery['view']): Knex.QueryBuilder {
  const all = db('appeals');
  return view === 'all'
    ? all.orderBy('id', 'desc')
    : all.where({ status: 'pending' }).orderBy('id');
}

export function appealReviewHandlers(
  db: Database,
  verdicts: VerdictServices,
): Handlers<RoutesUnder<'/api/operator/appeals'>> {
  const forReview = async (appeal: AppealRow): Promise<AppealForReview> => ({
    ...(await presentAppeal(db, appeal)),
    reason: appeal.reason,
    matches: await matchesOn(db, appeal),
  });

  /** Rejects the appeal if `refusal` gives a reason, and approves it otherwise. */
  async function decide(
    { params, ctx }: Pick<RouteRequest<'GET /api/appeal/{appealId}'>, 'params' | 'ctx'>,
    refusal: string | null,
  ): Promise<AppealForReview> {
    const appeal = await openAppeal(db, params.appealId);
    const entry = {
      action: `${refusal ? 'reject' : 'approve'} appeal`,
      subject: `${appeal.appeal_id}: ${appeal.target}`,
      note: refusal,
    };
    await act(db, actorOf(ctx), entry, async (trx) => {
      if (!(await decideAppeal(trx, appeal, refusal ? 'rejected' : 'approved', refusal)))
        return false;
      if (refusal) return true;
      await yieldToAppeal(trx, verdicts, appeal);
      await clearTarget(trx, appeal);
      return true;
    });
    return forReview(await openAppeal(db, params.appealId));
  }

  return {
    'GET /api/operator/appeals': ({ query }) =>
      paginate(appealList(db, query.view), query.offset, forReview),
    'POST /api/operator/appeals/{appealId}/approve': (request) => decide(request, null),
    'POST /api/operator/appeals/{appealId}/reject': (request) =>
      decide(request, request.body.reason),
  };
}

/** Takes an appealed target off the feed and the home page, and stops its cases. */
async function clearTarget(trx: Database, { target, host }: AppealRow): Promise<void> {
  await setCleared(trx, target, true);
  await dropOwnOn(trx, target);
  // A detection's address has no query.
  const page = target.replace(/\/?[?#].*/, '');
  for (const name of hostsOf(host))
    await forgetDetections(trx, name, (url) => appealCovers(page, url));
  await stopCasesOn(trx, host, target);
  await reconsiderSite(trx, host);
}
