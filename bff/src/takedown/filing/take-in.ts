// The one way in which a page gets a case, whether a report, the operator or a scan brings it.
import type { Database } from '@phishdown/db';
import { wasCleared } from '../../listing/match';
import type { ScanRecords } from '../../scans/services';
import { hostnameOf } from '../../urls/host';
import type { Lead } from '../case/freeze';
import { doubtUnprovenPages } from '../case/pages';
import { isOpen, lockWatchedOn, record, type StoredCase } from '../case/store';
import { approve } from '../decisions';
import { applyLiveness } from '../liveness/apply';
import { livenessOf } from '../liveness/read';
import { referenceOf } from '../liveness/reference';
import { scheduleCheck } from '../liveness/schedule';
import { attachReport, findReportById } from '../reports/store';
import { mergeOverlapping } from '../scope';
import { candidateOf, type Candidate } from './candidate';
import type { Intake, Origin } from './intake';
import { concerns, join, strengthen } from './known-case';
import { openCase } from './open-case';
import { endVerification } from './unverified';
import { whyReview } from './why-review';

/** Gives the page its case: the one that is already open on it, or a new one. Null if the origin opens none. */
export async function takeIn(
  services: Intake,
  lead: Lead,
  origin: Origin,
): Promise<StoredCase | null> {
  const { db, schedule } = services;
  const candidate = await candidateOf(services, lead);
  return db.transaction(async (trx) => {
    const locked = { ...services, db: trx };
    const verified =
      origin.by === 'group' ? await endVerification(locked, origin.caseId, candidate) : null;
    if (verified === 'moot') return null;
    const watched = await lockWatchedOn(trx, hostnameOf(lead.url));
    if (origin.by === 'report' && (await findReportById(trx, origin.report.id))?.case_id !== null)
      return null;
    // This is read under the site's lock, which an appeal holds too while it is being approved.
    const isAppealed = await wasCleared(trx, new URL(lead.url));
    const isProof = lead.seen.conviction !== null && !isAppealed && origin.by !== 'operator';

    const wereOpen = watched.filter(isOpen).map(({ id }) => id);
    const joined: StoredCase[] = [];
    for (const known of watched) {
      if (known.id === verified?.id) continue;
      const isRelated = await concerns(trx, known, candidate, origin, isProof);
      if (isRelated && (await join(locked, known, candidate, origin))) joined.push(known);
    }
    const known = verified ? undefined : (joined.find(isOpen) ?? joined[0]);
    const open =
      verified ??
      known ??
      (origin.by === 'conviction'
        ? null
        : await openCase(trx, candidate, origin.by, origin.by === 'report' ? origin.report : null));
    if (!open) return null;
    if (origin.by === 'report') await attachReport(trx, origin.report.id, open, lead.seen.scanId);

    if ((known ?? verified) && !isAppealed) await strengthen(trx, open, candidate);
    // The operator may be in the middle of wording the notices of a case that they opened.
    const isOperators = open.opened_by === 'operator' && origin.by !== 'report';
    const awaitsOwnScan = open.is_verifying && origin.by === 'conviction';
    if (isProof && !isOperators && !awaitsOwnScan) await convict(trx, open, candidate);
    else if (!known) await record(trx, open.id, 'needs_review', whyReview(open, isAppealed));
    if (!known) await noteIfDown(locked, open, candidate);

    const merged = await mergeOverlapping(trx, open);
    if (isOpen(merged) && !wereOpen.includes(merged.id)) await scheduleCheck(trx, schedule, merged);
    await services.onTakenIn(trx, merged, lead.seen.scanId);
    return merged;
  });
}

async function convict(trx: Database, open: StoredCase, { frozen }: Candidate): Promise<void> {
  if (await approve(trx, open, 'conviction')) await doubtUnprovenPages(trx, open.id, frozen.page);
}

/** Our own network has not been tested here, so only an answer from the site itself counts as down. */
async function noteIfDown(
  records: ScanRecords,
  open: StoredCase,
  { frozen, look }: Candidate,
): Promise<void> {
  const liveness = livenessOf(look, await referenceOf(records, frozen.page, false));
  if (liveness.kind === 'down' && !liveness.mayBeOurs)
    await applyLiveness(records.db, open, { liveness, at: look.seen.startedAt });
}
