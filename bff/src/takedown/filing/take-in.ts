// The one way in which a page gets a case, whether a report, the operator or a scan brings it.
import type { CaseRow, Database, ReportRow } from '@phishdown/db';
import { matchesFor, wasCleared } from '../../listing/match';
import { onSite, scopeOf } from '../../listing/target';
import type { ScanRecords } from '../../scans/services';
import { hostnameOf } from '../../urls/host';
import { siteOf } from '../../urls/site';
import { freeze, provesWholeHost, type Lead } from '../case/freeze';
import {
  addPage,
  doubtUnprovenPages,
  leadingPageOf,
  pagesOf,
  replacePages,
  type NewPage,
} from '../case/pages';
import {
  findCase,
  insertCase,
  isOpen,
  lockSites,
  lockWatchedOn,
  record,
  refreeze,
  updateCase,
  type Frozen,
  type StoredCase,
} from '../case/store';
import { isSharedByPath, mayBeOneOwners, overlap, pageTarget } from '../case/target';
import { WHY_UNSEEN } from '../case/why-unseen';
import { approve } from '../decisions';
import { applyLiveness, ipOf } from '../liveness/apply';
import { isReplaced, livenessOf } from '../liveness/read';
import { lookOf, referenceOf, type Look } from '../liveness/reference';
import { scheduleCheck } from '../liveness/schedule';
import { attachReport, findReportById } from '../reports/store';
import { mergeOverlapping, reachTo, widen } from '../scope';
import type { TakedownServices } from '../services';

const NEEDS_APPROVAL = 'No notice goes out unless the operator approves.';

export type Intake = ScanRecords & Pick<TakedownServices, 'schedule' | 'onTakenIn'>;

export type Origin =
  | { by: 'report'; report: ReportRow }
  | { by: 'operator' }
  /** A check of another site has led here. */
  | { by: 'check' }
  /** The fresh scan of a case that was opened unverified. */
  | { by: 'group'; caseId: number }
  /** A conviction adds to the cases that it concerns, and opens none. `caseId` names one whose link led to it. */
  | { by: 'conviction'; caseId?: number };

/** A lead, with all that can be known of it before its site is locked. */
export interface Candidate {
  lead: Lead;
  frozen: Frozen & { page: NewPage };
  look: Look;
  target: string;
}

export async function candidateOf(services: ScanRecords, lead: Lead): Promise<Candidate> {
  return {
    lead,
    frozen: await freeze(services, lead),
    look: await lookOf(services, lead.seen),
    target: await targetOf(services.db, lead),
  };
}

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

/** Opens a case on a locked site. The earlier scan only stands in until a fresh one is taken in, so it convicts nothing. */
export async function openUnverified(
  { db: trx, onTakenIn }: Intake,
  candidate: Candidate,
  groupId: number,
): Promise<StoredCase> {
  const { frozen, lead } = candidate;
  const standIn = { ...frozen, evidence: { ...frozen.evidence, isConvicted: false } };
  const open = await openCase(trx, { ...candidate, frozen: standIn }, 'group');
  await updateCase(trx, open, { group_id: groupId, is_verifying: true });
  await onTakenIn(trx, open, lead.seen.scanId);
  return open;
}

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

/**
 * Puts the fresh scan in place of the one that stood in, and gives the case, which is then as good as new. Null if
 * the lead must find a case like any other, and `moot` if nothing is left to verify.
 */
async function endVerification(
  { db: trx, schedule }: Intake,
  id: number,
  { lead, frozen, target }: Candidate,
): Promise<StoredCase | null | 'moot'> {
  const { host } = (await findCase(trx, id)) as StoredCase;
  await lockSites(trx, [host, hostnameOf(lead.url)]);
  const open = (await findCase(trx, id)) as StoredCase;
  if (open.id !== id) return isOpen(open) ? null : 'moot';
  if (!open.is_verifying) return 'moot';
  await updateCase(trx, open, { is_verifying: false });
  if (!isOpen(open)) return 'moot';
  await scheduleCheck(trx, schedule, open);
  if (open.is_approved) return null;
  if (!(await pagesOf(trx, id)).some(({ url }) => mayBeOneOwners(url, lead.url))) {
    const text = `A fresh scan found that the link now leads to another site. ${NEEDS_APPROVAL}`;
    await record(trx, id, 'needs_review', text);
    return null;
  }
  await replacePages(trx, id, open.scan_id, frozen.page);
  await refreeze(trx, open, frozen);
  if (scopeOf(open.target) !== 'host') await updateCase(trx, open, { target });
  return open;
}

/** A list may be stale, so its entry for a host gathers that site's reports but proves nothing against all of it. */
async function targetOf(db: Database, { url, basis }: Lead): Promise<string> {
  const site = siteOf(hostnameOf(url));
  const isListed = (await matchesFor(db, new URL(url))).some(({ entry }) => onSite(entry) === site);
  return provesWholeHost(basis) || (isListed && !isSharedByPath(site)) ? site : pageTarget(url);
}

async function concerns(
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
async function join(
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

async function openCase(
  trx: Database,
  { lead, frozen, target }: Candidate,
  openedBy: CaseRow['opened_by'],
  report: ReportRow | null = null,
): Promise<StoredCase> {
  const open = await insertCase(
    trx,
    {
      target,
      host: hostnameOf(lead.url),
      opened_by: openedBy,
      report_type: report?.report_type ?? 'takedown',
      created_at: report?.created_at ?? new Date(),
    },
    frozen,
  );
  await addPage(trx, open.id, frozen.page);
  return open;
}

/** Gives a known case what the lead adds: a conviction as its evidence, and a wider target. */
async function strengthen(
  trx: Database,
  known: StoredCase,
  { lead, frozen, target }: Candidate,
): Promise<void> {
  if (!isOpen(known)) return;
  if (lead.seen.conviction && !known.evidence.isConvicted) await refreeze(trx, known, frozen);
  if (provesWholeHost(lead.basis)) await widen(trx, known, lead.basis);
  else if (lead.seen.conviction || scopeOf(target) === 'host') await reachTo(trx, known, target);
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

function whyReview({ opened_by, evidence }: StoredCase, isAppealed: boolean): string {
  const { cause, score, isConvicted } = evidence;
  const finding =
    opened_by === 'operator'
      ? 'The operator opened this case from a scan.'
      : isConvicted && isAppealed
        ? 'A fresh scan found phishing, but an earlier appeal cleared this site.'
        : cause
          ? `A fresh scan could not see the page: ${WHY_UNSEEN[cause.code] ?? 'the scan failed'}.`
          : `A fresh scan scored the page ${score} of 100, and did not prove it malicious.`;
  return `${finding} ${NEEDS_APPROVAL}`;
}
