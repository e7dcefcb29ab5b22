import { promisify } from 'node:util';
import { REVIEW_SCOPES, REVIEW_VERDICTS } from '@phishdown/contract';
import { zip } from 'fflate';
import { actorOf, recordAction } from '../../access/actions';
import type { Handlers, RoutesUnder } from '../../platform/http/handlers';
import { idFrom } from '../../platform/http/params';
import { HttpProblem } from '../../platform/http/problem';
import { paginate } from '../../platform/paginate';
import { openScan } from '../../scans/open-scan';
import type { ScanRecords } from '../../scans/services';
import { giveVerdict, undoVerdict } from './actions';
import { exportVerdicts } from './export';
import { planReview, subjectOf } from './plan';
import { presentReview } from './present';
import type { VerdictServices } from './spread';
import { findReview, reviewList } from './store';

type VerdictRoute = RoutesUnder<'/api/operator/reviews' | '/api/operator/scans/{id}/review'>;

export function verdictHandlers(services: ScanRecords & VerdictServices): Handlers<VerdictRoute> {
  const { db } = services;
  return {
    async 'GET /api/operator/scans/{id}/review'(request) {
      const subject = await subjectOf(db, await openScan(db, request));
      const choices = REVIEW_VERDICTS.flatMap((verdict) =>
        REVIEW_SCOPES.map(async (scope) => {
          const { review, effects, limits } = await planReview(db, subject, { verdict, scope });
          return { verdict, scope, target: review.target, effects, limits };
        }),
      );
      return { choices: await Promise.all(choices) };
    },

    async 'POST /api/operator/scans/{id}/review'({ body, ...request }) {
      const subject = await subjectOf(db, await openScan(db, request));
      const actor = actorOf(request.ctx);
      const { review, effects, limits } = await giveVerdict(db, services, actor, subject, body);
      return { ...presentReview(review), effects, limits };
    },

    'GET /api/operator/reviews': ({ query }) =>
      paginate(reviewList(db), query.offset, presentReview),

    async 'POST /api/operator/reviews/{id}/undo'({ params, ctx }) {
      const review = await findReview(db, idFrom(params.id));
      if (!review) throw new HttpProblem(404, 'review_not_found', 'There is no such verdict.');
      return presentReview(await undoVerdict(db, services, actorOf(ctx), review.id));
    },

    async 'GET /api/operator/reviews.zip'({ ctx }) {
      const { files, verdicts } = await exportVerdicts(services);
      await recordAction(db, actorOf(ctx), {
        action: 'export verdicts',
        subject: `${verdicts} in all`,
      });
      ctx.attachment('verdicts.zip');
      return Buffer.from((await promisify(zip)(files)) as Uint8Array);
    },
  };
}
