// The only module that writes `scans`.
import type { Cause, ScanProgress, ScanStage } from '@phishdown/contract';
import {
  storableJson,
  type Database,
  type Knex,
  type RowChanges,
  type ScanRow,
} from '@phishdown/db';

import type { RuledJudgement } from '../ruling';
import type { ScanEvidence, ScanOutcome, StoredScan } from './documents';
import { upgradeEvidence, upgradeScan } from './upgrade';

export const PROGRESS_CHANNEL = 'scan_progress';

export type NewScan = Pick<
  StoredScan,
  | 'url'
  | 'host'
  | 'is_scheme_assumed'
  | 'user_agent'
  | 'referrer'
  | 'location'
  | 'visibility'
  | 'access_key_hash'
  | 'private_reason'
  | 'may_use_link'
  | 'requested_by'
  | 'key_id'
  | 'wrappers'
  | 'purpose'
>;
type RuledOutcome = ScanOutcome & RuledJudgement;
type EndedRow = Pick<ScanRow, 'id'>;
type ScanChanges = Knex.MaybeRawRecord<RowChanges<ScanRow>>;

const COLUMNS = [
  'id',
  'uuid',
  'requested_by',
  'key_id',
  'wrappers',
  'url',
  'host',
  'is_scheme_assumed',
  'status',
  'stage',
  'user_agent',
  'referrer',
  'location',
  'visibility',
  'access_key_hash',
  'private_reason',
  'may_use_link',
  'verdict',
  'review',
  'malicious_score',
  'threat_level',
  'threat_indicators',
  'cause',
  'screenshot_url',
  'urlscan_id',
  'urlscan_url',
  'results',
  'ruleset_version',
  'domain_info',
  'virus_total_data',
  'purpose',
  'is_purged',
  'created_at',
  'started_at',
  'completed_at',
] satisfies (keyof StoredScan)[];

/** Gives the scans in the same order. */
export async function insertScans(db: Database, scans: NewScan[]): Promise<StoredScan[]> {
  const rows = await db('scans')
    .insert(
      scans.map(({ purpose, wrappers, ...scan }) => ({
        ...scan,
        purpose: purpose && storableJson(purpose),
        wrappers: wrappers && storableJson(wrappers),
      })),
    )
    .returning(COLUMNS);
  return rows.sort((a, b) => a.id - b.id).map(upgradeScan);
}

export async function findScan(db: Database, id: number): Promise<StoredScan | undefined> {
  const row = await db('scans').where({ id }).first(COLUMNS);
  return row && upgradeScan(row);
}

export async function findScans(db: Database, ids: number[]): Promise<StoredScan[]> {
  return (await db('scans').whereIn('id', ids).select(COLUMNS)).map(upgradeScan);
}

/** Null until the scan has completed, and again once it has been purged. */
export async function findEvidence(db: Database, id: number): Promise<ScanEvidence | null> {
  const row = await db('scans').where({ id }).first('evidence');
  return row?.evidence ? upgradeEvidence(row.evidence) : null;
}

/** Others who want to change the scan wait until `trx` ends. */
export async function lockScan(trx: Database, id: number): Promise<void> {
  await trx('scans').where({ id }).forNoKeyUpdate().select('id');
}

export async function findProgress(db: Database, id: number): Promise<ScanProgress | undefined> {
  return db('scans').where({ id }).first('status', 'stage');
}

export async function setStage(db: Database, id: number, stage: ScanStage): Promise<void> {
  await updatePending(db, [id], {
    stage,
    ...(stage === 'capturing' && { started_at: db.fn.now() }),
  });
}

/** Gives those of the scans that had not ended already. */
export function markFailed(db: Database, ids: number[], cause: Cause): Promise<EndedRow[]> {
  return updatePending(db, ids, { ...ending(db), status: 'failed', cause: storableJson(cause) });
}

/** False if the scan had already ended. */
export async function markCompleted(
  trx: Database,
  id: number,
  outcome: RuledOutcome,
  evidence: ScanEvidence,
): Promise<boolean> {
  const ended = await updatePending(trx, [id], {
    ...ending(trx),
    status: 'completed',
    ...columnsOf(outcome, evidence),
  });
  return ended.length > 0;
}

export async function replaceOutcome(
  trx: Database,
  id: number,
  outcome: RuledOutcome,
  evidence: ScanEvidence,
): Promise<void> {
  await trx('scans').where({ id, status: 'completed' }).update(columnsOf(outcome, evidence));
}

export async function replaceJudgement(
  trx: Database,
  id: number,
  judgement: RuledJudgement,
): Promise<void> {
  await trx('scans').where({ id, status: 'completed' }).update(judgementColumns(judgement));
}

/** Deletes the private and failed scans among these, unless `isNamed` holds for them, and the others' evidence. */
export async function purgeScans(
  trx: Database,
  ids: number[],
  isNamed: Knex.QueryBuilder,
): Promise<void> {
  await trx('scans')
    .whereIn('id', ids)
    .whereRaw("(visibility = 'private' or status = 'failed')")
    .whereNotExists(isNamed)
    .delete();
  await trx('scans')
    .whereIn('id', ids)
    .update({ is_purged: true, screenshot_url: null, evidence: null });
}

function columnsOf(outcome: RuledOutcome, evidence: ScanEvidence): ScanChanges {
  const { cause, virus_total_data } = outcome;
  return {
    ...outcome,
    threat_indicators: storableJson(outcome.threat_indicators),
    cause: cause && storableJson(cause),
    domain_info: storableJson(outcome.domain_info),
    virus_total_data: virus_total_data && storableJson(virus_total_data),
    ...judgementColumns(outcome),
    evidence: storableJson(evidence),
  };
}

function judgementColumns({ verdict, results, review }: RuledJudgement): ScanChanges {
  return { verdict, results: storableJson(results), review: review && storableJson(review) };
}

function ending(db: Database): ScanChanges {
  return { stage: 'done', completed_at: db.raw('clock_timestamp()') };
}

/** A scan ends once, however many workers come to hold its job. Listeners hear at the commit. */
function updatePending(db: Database, ids: number[], changes: ScanChanges): Promise<EndedRow[]> {
  return db('scans')
    .whereIn('id', ids)
    .where({ status: 'pending' })
    .update(changes)
    .returning<EndedRow[]>(db.raw('id, pg_notify(?, id::text)', [PROGRESS_CHANNEL]));
}
