// The only module that writes `case_events`, and, but for `screenshots.ts`, the only one that writes `cases`.
import type { CaseEvent, EventKind } from '@phishdown/contract';
import {
  storableJson,
  storableText,
  takeTurn,
  type CaseRow,
  type Database,
  type FrozenEvidence,
  type Knex,
  type RowChanges,
} from '@phishdown/db';
import { releaseArtifacts, shareArtifact, type Holder } from '../../artifacts/uses';
import { hostsOf, siteOf } from '../../urls/site';
import { mirrorStatus } from '../reports/store';
import { queueUpdates } from '../updates/subscriptions';
import { CASE_STATUS_CHANGES } from './events';
import { OPEN_STATUSES, step, type Input, type Outcome } from './machine';

export type StoredCase = Omit<CaseRow, 'screenshot_v1'>;
/** What a case keeps of the scan that verified it. */
export type Frozen = Pick<CaseRow, 'scan_id' | 'evidence' | 'source_url'>;

/** A scan with one of these causes found something at the address, though it could not judge it. */
const ALIVE_CAUSES = ['bot_wall', 'blank', 'download'];

const COLUMNS = [
  'id',
  'target',
  'host',
  'status',
  'is_approved',
  'down_streak',
  'check_step',
  'is_watched',
  'is_takedown',
  'scan_id',
  'source_url',
  'report_type',
  'opened_by',
  'group_id',
  'is_verifying',
  'ip',
  'are_contacts_stale',
  'dropped_contacts',
  'unclear_streak',
  'down_since',
  'merged_into',
  'evidence',
  'rejection_reason',
  'created_at',
  'notified_at',
  'completed_at',
  'last_checked_at',
  'next_check_at',
] satisfies (keyof StoredCase)[];

/** A case that was merged answers as the one that took it over. */
export async function findCase(db: Database, id: number): Promise<StoredCase | undefined> {
  const found = await db('cases').where({ id }).first(COLUMNS);
  return found?.merged_into ? findCase(db, found.merged_into) : found;
}

/** Others who want a case on the same site wait until `trx` ends. */
export async function lockCase(trx: Database, id: number): Promise<StoredCase | undefined> {
  const found = await trx('cases').where({ id }).first('host');
  if (found) await lockSite(trx, found.host);
  return findCase(trx, id);
}

/** Locks the site's cases, keeps others from opening one, and gives those that are still followed. */
export async function lockWatchedOn(trx: Database, host: string): Promise<StoredCase[]> {
  await lockSite(trx, host);
  return (await casesOn(trx, host)).filter(({ is_watched }) => is_watched);
}

/** Whoever locks several sites does it here, in one order, so that two of them cannot deadlock. */
export async function lockSites(trx: Database, hosts: string[]): Promise<void> {
  for (const site of [...new Set(hosts.map(siteOf))].sort()) await takeTurn(trx, `cases:${site}`);
}

function lockSite(trx: Database, host: string): Promise<void> {
  return lockSites(trx, [host]);
}

/** The cases on this host's site that are followed or were rejected, oldest first. */
export function casesOn(db: Database, host: string): Promise<StoredCase[]> {
  return db('cases')
    .whereIn('host', hostsOf(host))
    .whereRaw("(is_watched or status = 'rejected')")
    .orderBy('id')
    .select(COLUMNS);
}

export function casesInGroup(db: Database, groupId: number): Promise<StoredCase[]> {
  return db('cases').where({ group_id: groupId, merged_into: null }).orderBy('id').select(COLUMNS);
}

/** Selects the IDs of this case and of those that it took over. */
export function withMergedCases(db: Database, id: number): Knex.QueryBuilder {
  return db('cases').where({ id }).orWhere({ merged_into: id }).select('id');
}

export function isOpen({ status }: Pick<StoredCase, 'status'>): boolean {
  return OPEN_STATUSES.includes(status);
}

/** Whether notices may go out. */
export function isSending(open: StoredCase): boolean {
  return open.is_approved && isOpen(open);
}

export async function insertCase(
  trx: Database,
  place: Pick<CaseRow, 'target' | 'host' | 'created_at' | 'report_type' | 'opened_by'>,
  frozen: Frozen,
): Promise<StoredCase> {
  const [row] = await trx('cases')
    .insert({ ...place, ...columnsOf(frozen) })
    .returning(COLUMNS);
  const open = row as StoredCase;
  await holdScreenshot(trx, open);
  return open;
}

/** Replaces a locked case's evidence, unless a notice may rest on it. What is known of the whole site stays. */
export async function refreeze(trx: Database, open: StoredCase, frozen: Frozen): Promise<void> {
  if (open.is_approved) return;
  const { isWholeHost, scopeBasis } = open.evidence;
  const evidence = {
    ...frozen.evidence,
    isWholeHost,
    scopeBasis: scopeBasis ?? frozen.evidence.scopeBasis,
  };
  await trx('cases')
    .where({ id: open.id })
    .update({ ...columnsOf({ ...frozen, evidence }), screenshot_v1: null });
  Object.assign(open, await findCase(trx, open.id));
  await releaseArtifacts(trx, [holderOf(open.id)]);
  await holdScreenshot(trx, open);
}

function columnsOf({ scan_id, source_url, evidence }: Frozen): RowChanges<CaseRow> {
  return { scan_id, source_url, evidence: storableJson(evidence), ip: evidence.ip };
}

/** Changes a locked case, in the database and in `open`. */
export async function updateCase(
  trx: Database,
  open: StoredCase,
  changes: Partial<Omit<StoredCase, keyof Frozen>>,
): Promise<void> {
  await trx('cases').where({ id: open.id }).update(changes);
  Object.assign(open, changes);
}

export type Scope = Required<Pick<FrozenEvidence, 'isWholeHost' | 'scopeBasis'>>;

export async function setScope(trx: Database, open: StoredCase, scope: Scope): Promise<void> {
  open.evidence = { ...open.evidence, ...scope };
  await trx('cases')
    .where({ id: open.id })
    .update({ evidence: storableJson(open.evidence) });
}

/** Its notices, events and notes stay where they are, and are read with those of the case that took it over. */
export async function markMerged(
  trx: Database,
  absorbed: StoredCase,
  into: StoredCase,
): Promise<void> {
  await trx('cases')
    .whereIn('id', withMergedCases(trx, absorbed.id))
    .update({ merged_into: into.id, is_watched: false, next_check_at: null });
}

/** Takes a locked case one step, and its reports with it. `at` is when the input was seen. The caller words the event. */
export async function advance(
  trx: Database,
  open: StoredCase,
  input: Input,
  at = new Date(),
): Promise<Outcome | null> {
  const before = open.status;
  const { state, outcome } = step(
    {
      status: before,
      isApproved: open.is_approved,
      isNotified: open.notified_at !== null,
      downStreak: open.down_streak,
    },
    input,
  );
  const now = new Date();
  const isDown = state.downStreak > 0 || state.status === 'completed';
  await updateCase(trx, open, {
    status: state.status,
    is_approved: state.isApproved,
    down_streak: state.downStreak,
    down_since: isDown ? (open.down_since ?? at) : null,
    ...(outcome === 'notified' && { notified_at: open.notified_at ?? now }),
    ...(outcome === 'came_back' && { completed_at: null, is_takedown: false }),
    ...(outcome === 'rejected' && { is_watched: false, next_check_at: null }),
  });
  if (outcome === 'confirmed_down')
    await updateCase(trx, open, {
      completed_at: now,
      is_takedown: await wasUpWhenNotified(trx, open),
    });
  if (state.status !== before) await spreadStatus(trx, open, before);
  return outcome;
}

/** Puts a locked case back as it was before it was rejected. Only undoing an analyst's verdict does that. */
export async function reinstate(
  trx: Database,
  rejected: StoredCase,
  status: StoredCase['status'],
): Promise<void> {
  const before = rejected.status;
  await updateCase(trx, rejected, { status, is_watched: true, rejection_reason: null });
  await spreadStatus(trx, rejected, before);
}

async function spreadStatus(
  trx: Database,
  { id, status }: StoredCase,
  before: StoredCase['status'],
): Promise<void> {
  await mirrorStatus(trx, id, status);
  await CASE_STATUS_CHANGES.emit(trx, { caseId: id, before, status });
}

/** A site that was already dead when the notice went out is no takedown. */
async function wasUpWhenNotified(
  trx: Database,
  { id, notified_at, down_since, evidence: { cause } }: StoredCase,
): Promise<boolean> {
  if (!notified_at || !down_since || down_since <= notified_at) return false;
  if (!cause || ALIVE_CAUSES.includes(cause.code)) return true;
  return (await lastEventAt(trx, id, ['still_up', 'came_back'])) !== null;
}

export async function lastEventAt(
  db: Database,
  caseId: number,
  kinds: EventKind[],
): Promise<Date | null> {
  const last = await db('case_events')
    .where({ case_id: caseId })
    .whereIn('kind', kinds)
    .orderBy('id', 'desc')
    .first('at');
  return last?.at ?? null;
}

/** When the case was opened, or last reopened. */
export async function openSince(db: Database, { id, created_at }: StoredCase): Promise<Date> {
  return (await lastEventAt(db, id, ['came_back'])) ?? created_at;
}

/** Adds to the timeline, and tells the subscribers. `text` must name no address: reports may be private. */
export async function record(
  trx: Database,
  caseId: number,
  kind: EventKind,
  text: string,
): Promise<void> {
  await trx('case_events').insert({ case_id: caseId, kind, text: storableText(text) });
  await queueUpdates(trx, caseId, kind, text);
}

export async function eventsOf(db: Database, caseId: number): Promise<CaseEvent[]> {
  const rows = await db('case_events')
    .whereIn('case_id', withMergedCases(db, caseId))
    .orderBy('id');
  return rows.map(({ kind, at, text }) => ({ kind, text, at: at.toISOString() }));
}

export function holderOf(caseId: number): Holder {
  return `case:${caseId}`;
}

/** The case keeps its screenshot, however long the scan keeps its own. */
async function holdScreenshot(trx: Database, { id, evidence }: StoredCase): Promise<void> {
  if (evidence.screenshotSha256) await shareArtifact(trx, holderOf(id), evidence.screenshotSha256);
}
