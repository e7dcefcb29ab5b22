import type { Consequences, ReviewRequest } from '@phishdown/contract';
import { storableText, type AppealRow, type Database, type ReviewRow } from '@phishdown/db';
import { recordAction, type Actor } from '../../access/actions';
import { appealCovers } from '../../listing/target';
import { HttpProblem } from '../../platform/http/problem';
import { scansOnSite } from '../../scans/record/earlier';
import type { Announcer } from '../../scans/run/ending';
import { siteOf } from '../../urls/site';
import { planReview, type Subject } from './plan';
import { shownTarget } from './present';
import { ruleAgain, spreadVerdict, type VerdictServices } from './spread';
import { endReview, insertReview, lockReviews, standingOn } from './store';

export function giveVerdict(
  db: Database,
  services: VerdictServices,
  actor: Actor,
  subject: Subject,
  request: ReviewRequest,
): Promise<Consequences & { review: ReviewRow }> {
  return db.transaction(async (trx) => {
    await lockReviews(trx);
    const plan = await planReview(trx, subject, request);
    const note = request.note ? storableText(request.note) : null;
    const review = await insertReview(trx, { ...plan.review, note, analyst: actor.name });
    await spreadVerdict(trx, services, review);
    const action = `mark as ${review.verdict}`;
    await recordAction(trx, actor, { action, subject: subjectLine(review), note });
    return { ...plan, review };
  });
}

export function undoVerdict(
  db: Database,
  services: VerdictServices,
  actor: Actor,
  id: number,
): Promise<ReviewRow> {
  return db.transaction(async (trx) => {
    await lockReviews(trx);
    const review = await endReview(trx, id, 'undone');
    if (!review)
      throw new HttpProblem(409, 'not_allowed_now', 'That verdict has been undone, or has ended.');
    await spreadVerdict(trx, services, review);
    await recordAction(trx, actor, { action: 'undo verdict', subject: subjectLine(review) });
    return review;
  });
}

/** An approved appeal is the later decision, so it ends each "malicious" that it covers. */
export async function yieldToAppeal(
  trx: Database,
  services: VerdictServices,
  { target, host }: AppealRow,
): Promise<void> {
  await lockReviews(trx);
  for (const { id, verdict, url } of await standingOn(trx, siteOf(host))) {
    const ended =
      verdict === 'malicious' &&
      appealCovers(target, url) &&
      (await endReview(trx, id, 'appealed'));
    if (ended) await spreadVerdict(trx, services, ended);
  }
}

/** Gives the scans that an appeal had cleared their own verdicts back, once the operator has undone it. */
export async function liftAppeal(trx: Database, announcer: Announcer, host: string): Promise<void> {
  await lockReviews(trx);
  const cleared = scansOnSite(trx, host).whereRaw("review->>'by' = 'appeal'");
  await ruleAgain(trx, announcer, await cleared.pluck<number[]>('id'));
}

export function subjectLine(review: ReviewRow): string {
  return `Verdict ${review.id}, scan ${review.scan_id}: ${shownTarget(review)}`;
}
