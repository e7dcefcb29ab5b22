// What a lead means for the cases that its site already has.
import type { Database } from '@phishdown/db';
import { scopeOf } from '../../listing/target';
import type { ScanRecords } from '../../scans/services';
import { hostnameOf } from '../../urls/host';
import { provesWholeHost } from '../case/freeze';
import { addPage, leadingPageOf, pagesOf } from '../case/pages';
import { isOpen, lockWatchedOn, record, refreeze, type StoredCase } from '../case/store';
import { mayBeOneOwners, overlap, pageTarget } from '../case/target';
import { applyLiveness, ipOf } from '../liveness/apply';
import { isReplaced, livenessOf } from '../liveness/read';
import { referenceOf } from '../liveness/reference';
import { reachTo, widen } from '../scope';
import type { Candidate } from './candidate';
import type { Origin } from './intake';

/** The case on a locked site that is open on this page, or that has found it down since it was seen. */
export async function caseFollowing(
  trx: Database,
  candidate: Candidate,
): Promise<StoredCase | undefined> {
  const { url, seen } = candidate.lead;
  const following: StoredCase[] = [];
  for (const known of await lockWatchedOn(trx, hostnameOf(url))) {
    const isCurrent = isOpen(known) || (known.completed_at ?? 0) > seen.startedAt;
    if (isCurrent && (await concerns(trx, known, candidate, { by: 'operator' }, false)))
      following.push(known);
  }
  return following.find(isOpen) ?? following[0];
}

export async function concerns(
  trx: Database,
  known: StoredCase,
  { lead, target }: Candidate,
  origin: Origin,
  isProof: boolean,
): Promise<boolean> {
  if (overlap(known, { target, is_approved: isProof })) return true;
  const isLedThere = origin.by === 'conviction' && origin.caseId === known.id;
  return (await pagesOf(trx, known.id)).some(({ url }) =>
    isLedThere ? mayBeOneOwners(url, lead.url) : pageTarget(url) === pageTarget(lead.url),
  );
}

/** Counts the lead as a look at a known case. False if that is completed, and the lead may be a new scam. */
export async function join(
  records: ScanRecords,
  known: StoredCase,
  { lead, frozen: { page }, look }: Candidate,
  origin: Origin,
): Promise<boolean> {
  const trx = records.db;
  const leading = await leadingPageOf(trx, known.id, lead.url);
  const liveness = livenessOf(look, await referenceOf(records, leading, known.is_approved));
  const [isUp, isOther] = [liveness.kind === 'up', isReplaced(liveness)];
  const pages = await pagesOf(trx, known.id);
  const wasCompleted = !isOpen(known);
  if (isUp)
    await applyLiveness(trx, known, {
      liveness,
      at: lead.seen.startedAt,
      ip: ipOf(lead.seen, lead.url),
    });
  if (!isOpen(known) && (liveness.kind !== 'down' || isOther)) return false;

  const here = pages.filter(({ url }) => pageTarget(url) === pageTarget(lead.url));
  // A kit may give each visit a new query.
  const isWatched = here.some(
    ({ is_up, was_malicious, location }) => is_up && was_malicious && location === page.location,
  );
  if (origin.by === 'conviction' && isWatched) return true;

  // Nobody has approved this page, so it counts only while it shows what the approved one did.
  const { scan_id, was_malicious } = known.is_approved && !page.was_malicious ? leading : page;
  await addPage(trx, known.id, {
    ...page,
    scan_id,
    was_malicious,
    is_up: isUp,
    is_unreviewed: isOther,
  });
  const hasMoved = isUp && here.length === 0 && !pages.some(({ is_up }) => is_up);
  if (hasMoved && !wasCompleted && !known.evidence.isWholeHost)
    await record(trx, known.id, 'moved', 'The page has moved to another address on the same site.');
  return true;
}

/** Gives a known case what the lead adds: a conviction as its evidence, and a wider target. */
export async function strengthen(
  trx: Database,
  known: StoredCase,
  { lead, frozen, target }: Candidate,
): Promise<void> {
  if (!isOpen(known)) return;
  if (lead.seen.conviction && !known.evidence.isConvicted) await refreeze(trx, known, frozen);
  if (provesWholeHost(lead.basis)) await widen(trx, known, lead.basis);
  else if (lead.seen.conviction || scopeOf(target) === 'host') await reachTo(trx, known, target);
}
