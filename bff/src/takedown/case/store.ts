// The only module that writes `cases` and `case_events`.
import type { CaseEvent, EventKind } from '@phishdown/contract';
import {
  storableJson,
  storableText,
  takeTurn,
  type CaseEventRow,
  type CaseRow,
  type Database,
  type Knex,
} from '@phishdown/db';
import { mirrorStatus } from '../reports/store';
import { queueUpdates } from '../updates/subscriptions';
import { step, type Input, type Outcome } from './machine';

/** Without the screenshot, which few readers need. */
export type StoredCase = Omit<CaseRow, 'screenshot'>;
export type Frozen = Pick<CaseRow, 'scan_id' | 'watch' | 'evidence' | 'screenshot'>;

/** A scan with one of these causes found something at the address, though it could not judge it. */
const ALIVE_CAUSES = ['bot_wall', 'blank', 'download'];

const COLUMNS =
  `id target host status is_approved down_streak check_step is_watched is_takedown scan_id watch
  evidence rejection_reason created_at notified_at completed_at last_checked_at next_check_at`.split(
    /\s+/,
  );

export function findCase(db: Database, id: number): Promise<StoredCase | undefined> {
  return db('cases').where({ id }).first<StoredCase | undefined>(COLUMNS);
}

/** Others who want the case wait until `trx` ends. */
export function lockCase(trx: Database, id: number): Promise<StoredCase | undefined> {
  return trx('cases').where({ id }).forNoKeyUpdate().first<StoredCase | undefined>(COLUMNS);
}

/** Locks the cases on this host that are still followed, and keeps others from opening one. */
export async function lockWatchedOn(trx: Database, host: string): Promise<StoredCase[]> {
  await takeTurn(trx, `cases:${host}`);
  return trx('cases')
    .where({ host, is_watched: true })
    .orderBy('id')
    .forNoKeyUpdate()
    .select<StoredCase[]>(COLUMNS);
}

export async function screenshotOf(db: Database, id: number): Promise<Buffer | null> {
  return (await db<CaseRow>('cases').where({ id }).first('screenshot'))?.screenshot ?? null;
}

export async function insertCase(
  trx: Database,
  place: Pick<CaseRow, 'target' | 'host' | 'created_at'>,
  frozen: Frozen,
): Promise<StoredCase> {
  const [row] = await trx('cases')
    .insert({ ...place, ...columnsOf(frozen) })
    .returning<StoredCase[]>(COLUMNS);
  return row as StoredCase;
}

/** Only while no notice can rest on the old evidence. */
export async function refreeze(trx: Database, open: StoredCase, frozen: Frozen): Promise<void> {
  await trx('cases').where({ id: open.id, is_approved: false }).update(columnsOf(frozen));
  Object.assign(open, await findCase(trx, open.id));
}

/** Points a locked case's checks at another page. Its evidence stays. */
export async function rewatch(trx: Database, open: StoredCase, next: Frozen): Promise<void> {
  const movedTo = next.watch.privateTo ? undefined : next.evidence.url;
  open.watch = { ...next.watch, privateTo: open.watch.privateTo, movedTo };
  await trx('cases')
    .where({ id: open.id })
    .update({ watch: storableJson(open.watch) });
}

function columnsOf(frozen: Frozen): object {
  return { ...frozen, watch: storableJson(frozen.watch), evidence: storableJson(frozen.evidence) };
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

/** Takes a locked case one step, and its reports with it. The caller words the event. */
export async function advance(
  trx: Database,
  open: StoredCase,
  input: Input,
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
  await updateCase(trx, open, {
    status: state.status,
    is_approved: state.isApproved,
    down_streak: state.downStreak,
    ...(outcome === 'notified' && { notified_at: open.notified_at ?? now }),
    ...(outcome === 'came_back' && { completed_at: null, is_takedown: false }),
    ...(outcome === 'rejected' && { is_watched: false, next_check_at: null }),
  });
  if (outcome === 'confirmed_down')
    await updateCase(trx, open, {
      completed_at: now,
      is_takedown: await wasUpWhenNotified(trx, open),
    });
  if (state.status !== before) await mirrorStatus(trx, open.id, state.status);
  return outcome;
}

/** A site that was already dead when the notice went out is no takedown. */
async function wasUpWhenNotified(
  trx: Database,
  { id, notified_at, evidence: { cause } }: StoredCase,
): Promise<boolean> {
  if (!notified_at) return false;
  const turns = await trx<CaseEventRow>('case_events')
    .where({ case_id: id })
    .whereIn('kind', ['first_seen_down', 'still_up', 'came_back'])
    .orderBy('id');
  const wasEverUp =
    !cause ||
    ALIVE_CAUSES.includes(cause.code) ||
    turns.some(({ kind }) => kind !== 'first_seen_down');
  const last = turns.at(-1);
  return wasEverUp && (last?.kind !== 'first_seen_down' || last.at > notified_at);
}

/** When the case was opened, or last reopened. */
export async function openSince(db: Database, { id, created_at }: StoredCase): Promise<Date> {
  const back = await db<CaseEventRow>('case_events')
    .where({ case_id: id, kind: 'came_back' })
    .orderBy('id', 'desc')
    .first('at');
  return back?.at ?? created_at;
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
  const rows = await db<CaseEventRow>('case_events').where({ case_id: caseId }).orderBy('id');
  return rows.map(({ kind, at, text }) => ({ kind, text, at: at.toISOString() }));
}

export async function forgetOldScreenshots(
  db: Database,
  caseIds: Knex.QueryBuilder,
): Promise<void> {
  await db('cases')
    .whereNotNull('screenshot')
    .whereIn('id', caseIds)
    .update({ screenshot: null, evidence: db.raw(`evidence || '{"screenshotSha256": null}'`) });
}
