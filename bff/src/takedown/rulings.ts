// The only module that writes `case_rulings`: what an analyst's verdict did to a case, so that it can be undone.
import type { ReviewVerdict } from '@phishdown/contract';
import type { CaseRulingRow, Database } from '@phishdown/db';
import { pagesOf } from './case/pages';
import {
  casesOn,
  isOpen,
  isSending,
  lockWatchedOn,
  record,
  reinstate,
  updateCase,
  type StoredCase,
} from './case/store';
import { approve, reject, resumeNotices } from './decisions';
import { scheduleCheck } from './liveness/schedule';
import { mergeOverlapping } from './scope';
import type { Schedule } from './services';

type VerdictAt = (url: string) => ReviewVerdict | undefined;

export interface VerdictChange {
  /** Whether the verdict that was given or undone covers this address. */
  isCovered(this: void, url: string): boolean;
  verdictAt: VerdictAt;
  /** The scans that no longer convict. */
  acquitted: number[];
}

/** A "clean" closes the site's cases that name its page, and a "malicious" approves them. */
export async function obeyVerdicts(
  trx: Database,
  schedule: Schedule,
  site: string,
  { isCovered, verdictAt, acquitted }: VerdictChange,
): Promise<void> {
  await lockWatchedOn(trx, site);
  const reopened: StoredCase[] = [];
  for (const known of await casesOn(trx, site)) {
    const urls = await urlsOf(trx, known);
    if (!urls.some(isCovered)) continue;
    const verdict = verdictOn(urls, verdictAt);
    let ruling = await trx('case_rulings').where({ case_id: known.id }).first();
    if (ruling && ruling.verdict === verdict) continue;
    if (ruling) await trx('case_rulings').where({ case_id: known.id }).delete();

    if (ruling?.verdict === 'clean') {
      await reopen(trx, schedule, known, ruling);
      reopened.push(known);
    } else if (ruling ?? acquitted.includes(known.scan_id ?? 0)) await withdrawApproval(trx, known);

    ruling = verdict && { case_id: known.id, verdict, status_before: known.status };
    if (ruling && (await obey(trx, known, ruling.verdict)))
      await trx('case_rulings').insert(ruling);
  }
  // A report may have opened another case while one was closed.
  for (const { id } of reopened) {
    const open = (await lockWatchedOn(trx, site)).find((watched) => watched.id === id);
    if (open) await mergeOverlapping(trx, open);
  }
}

/** A "clean" that lapses was no mistake, so the cases that it closed do not reopen. */
export async function keepCasesClosed(
  trx: Database,
  site: string,
  verdictAt: VerdictAt,
): Promise<void> {
  for (const known of await casesOn(trx, site))
    if (verdictOn(await urlsOf(trx, known), verdictAt) !== 'clean')
      await trx('case_rulings').where({ case_id: known.id, verdict: 'clean' }).delete();
}

async function urlsOf(db: Database, { id }: StoredCase): Promise<string[]> {
  return (await pagesOf(db, id)).map(({ url }) => url);
}

/** No notice may name a clean page, so one such page outweighs the rest. */
function verdictOn(urls: string[], verdictAt: VerdictAt): ReviewVerdict | undefined {
  const verdicts = urls.map(verdictAt);
  return verdicts.includes('clean') ? 'clean' : verdicts.find(Boolean);
}

function obey(trx: Database, known: StoredCase, verdict: ReviewVerdict): Promise<boolean> {
  return verdict === 'clean'
    ? reject(trx, known, 'An analyst reviewed the page and found it clean.')
    : approve(trx, known, 'operator');
}

async function reopen(
  trx: Database,
  schedule: Schedule,
  closed: StoredCase,
  { status_before }: CaseRulingRow,
): Promise<void> {
  await reinstate(trx, closed, status_before);
  const text = 'The verdict that closed this case no longer stands, so the case is open again.';
  await record(trx, closed.id, closed.is_approved ? 'approved' : 'needs_review', text);
  await scheduleCheck(trx, schedule, closed);
  if (isSending(closed)) await resumeNotices(trx, closed.id);
}

async function withdrawApproval(trx: Database, known: StoredCase): Promise<void> {
  if (!isOpen(known) || !known.is_approved) return;
  await updateCase(trx, known, { is_approved: false });
  const text =
    'The verdict that approved this case no longer stands. No more notices go out unless the operator approves.';
  await record(trx, known.id, 'needs_review', text);
}
