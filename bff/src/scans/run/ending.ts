// The three changes that a scan's subscribers hear of. Each is stored and announced in one transaction.
import { isDeepStrictEqual } from 'node:util';
import type { Cause } from '@phishdown/contract';
import type { Database, ScanPageRow } from '@phishdown/db';
import { emitScanEvent, type ScanEvent, type VerdictSummary } from '../events';
import { leaveQueue } from '../queue/store';
import type { ScanEvidence, ScanOutcome, StoredScan } from '../record/documents';
import { insertPages } from '../record/pages';
import { markCompleted, markFailed, replaceJudgement, replaceOutcome } from '../record/store';
import { overrule, withoutRuling, type JudgedScan, type Ruling } from '../ruling';
import type { ScanServices } from '../services';

export type Announcer = Pick<ScanServices, 'subscriptions'>;

export const OUR_ERROR: Cause = {
  code: 'internal_error',
  message:
    'The scan failed on our side, through no fault of the site. It cost no credit; try again.',
};

export interface Judged {
  outcome: ScanOutcome;
  evidence: ScanEvidence;
}

type Identity = Pick<StoredScan, 'id' | 'visibility' | 'purpose'>;

/** Gives the number of these scans that had not ended already. */
export async function failScans(
  trx: Database,
  { subscriptions }: Announcer,
  scans: Identity[],
  cause: Cause,
): Promise<number> {
  const ids = scans.map(({ id }) => id);
  await leaveQueue(trx, ids);
  const failed = new Set((await markFailed(trx, ids, cause)).map(({ id }) => id));
  for (const scan of scans.filter(({ id }) => failed.has(id)))
    await emitScanEvent(trx, subscriptions, { type: 'scan.failed', ...identify(scan) });
  return failed.size;
}

/** False if the scan had already ended. */
export async function completeScan(
  trx: Database,
  { subscriptions, ruleOn }: Announcer & Pick<ScanServices, 'ruleOn'>,
  scan: StoredScan,
  { outcome: machine, evidence, pages }: Judged & { pages: ScanPageRow[] },
): Promise<boolean> {
  const judged = { ...scan, ...machine };
  const outcome = { ...machine, ...overrule(judged, await ruleOn(trx, judged)) };
  await leaveQueue(trx, [scan.id]);
  if (!(await markCompleted(trx, scan.id, outcome, evidence))) return false;
  await insertPages(trx, pages);
  await emitScanEvent(trx, subscriptions, {
    type: 'scan.completed',
    ...identify(scan),
    ...summarise(outcome),
  });
  return true;
}

/** Replaces the outcome of a completed scan, which the caller has locked. A person's ruling on it stays. */
export async function reviseScan(
  trx: Database,
  announcer: Announcer,
  scan: StoredScan,
  { outcome: machine, evidence }: Judged,
): Promise<void> {
  const outcome = { ...machine, ...overrule({ ...scan, ...machine }, scan.review) };
  await replaceOutcome(trx, scan.id, outcome, evidence);
  await announceRevision(trx, announcer, scan, outcome);
}

/** Gives a completed scan, which the caller has locked, another ruling or none. */
export async function changeRuling(
  trx: Database,
  announcer: Announcer,
  scan: JudgedScan,
  ruling: Ruling | null,
): Promise<JudgedScan> {
  const changed = { ...scan, ...overrule(withoutRuling(scan), ruling) };
  await replaceJudgement(trx, scan.id, changed);
  await announceRevision(trx, announcer, scan, changed);
  return changed;
}

async function announceRevision(
  trx: Database,
  { subscriptions }: Announcer,
  scan: StoredScan,
  outcome: ScanOutcome,
): Promise<void> {
  const [before, after] = [summarise(scan as ScanOutcome), summarise(outcome)];
  if (!isDeepStrictEqual(before, after))
    await emitScanEvent(trx, subscriptions, {
      type: 'scan.revised',
      ...identify(scan),
      ...after,
      before,
    });
}

function identify({
  id,
  visibility,
  purpose,
}: Identity): Pick<ScanEvent, 'scanId' | 'visibility' | 'purpose'> {
  return { scanId: id, visibility, purpose };
}

function summarise({ verdict, malicious_score, results }: ScanOutcome): VerdictSummary {
  return {
    verdict,
    score: malicious_score,
    isConvicted: results.conviction !== null,
    isThreat: results.threat !== null,
  };
}
