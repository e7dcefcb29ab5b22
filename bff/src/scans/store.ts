import type { Cause, EarlierScan, ScanProgress, ScanStage } from '@phishdown/contract';
import {
  storableJson,
  storableText,
  type Database,
  type Knex,
  type ScanPageRow,
  type ScanRow,
} from '@phishdown/db';
import type { View, ViewRecord } from '../capture/types';
import type { Report, ScanEvidence, ScanResults } from './report';

export const PROGRESS_CHANNEL = 'scan_progress';
const RECENT_SCANS = 25;
const EARLIER_SCANS = 10;
const PURGED_AT_ONCE = 500;

type Row = ScanRow<ScanResults, ScanEvidence>;
export type StoredScan = Omit<Row, 'evidence'>;
type NewScan = Pick<
  Row,
  | 'url'
  | 'host'
  | 'is_scheme_assumed'
  | 'user_agent'
  | 'referrer'
  | 'visibility'
  | 'access_key_hash'
  | 'private_reason'
  | 'follow_up'
>;

const COLUMNS: (keyof StoredScan)[] = [
  'id',
  'url',
  'host',
  'is_scheme_assumed',
  'status',
  'stage',
  'user_agent',
  'referrer',
  'visibility',
  'access_key_hash',
  'private_reason',
  'verdict',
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
  'follow_up',
  'is_purged',
  'created_at',
  'completed_at',
];

export async function insertScan(db: Database, scan: NewScan): Promise<StoredScan> {
  const [row] = await db<Row>('scans').insert(scan).returning(COLUMNS);
  return row as StoredScan;
}

export async function findScan(db: Database, id: number): Promise<StoredScan | undefined> {
  return db<Row>('scans').where({ id }).first(COLUMNS);
}

export async function earlierScans(db: Database, { id, host }: StoredScan): Promise<EarlierScan[]> {
  const rows = await db<Row>('scans')
    .where({ host, visibility: 'public', status: 'completed' })
    .where('id', '<', id)
    .orderBy('id', 'desc')
    .limit(EARLIER_SCANS)
    .select('id', 'url', 'verdict', 'malicious_score', 'created_at');
  return rows.map(({ malicious_score, created_at, ...scan }) => ({
    ...scan,
    maliciousScore: malicious_score,
    createdAt: created_at.toISOString(),
  }));
}

export async function findProgress(db: Database, id: number): Promise<ScanProgress | undefined> {
  return db<Row>('scans').where({ id }).first('status', 'stage');
}

export async function findViews(db: Database, id: number): Promise<ViewRecord[]> {
  const row = await db<Row>('scans').where({ id }).first('evidence');
  return row?.evidence?.views ?? [];
}

export async function findPagePart<Part extends 'html' | 'screenshot'>(
  db: Database,
  place: Pick<ScanPageRow, 'scan_id' | 'view' | 'hop'>,
  part: Part,
): Promise<ScanPageRow[Part] | undefined> {
  const row = await db('scan_pages').where(place).first<ScanPageRow | undefined>(part);
  return row?.[part];
}

/** The median time from submission to verdict of the last day's latest scans. */
export async function typicalSeconds(db: Database): Promise<number | null> {
  const recent = db('scans')
    .select(db.raw('extract(epoch from completed_at - created_at)::float as seconds'))
    .where({ status: 'completed', follow_up: null })
    .whereRaw("completed_at > now() - interval '1 day'")
    .orderBy('completed_at', 'desc')
    .limit(RECENT_SCANS);
  const row = await db
    .from(recent.as('recent'))
    .first<{ median: number | null }>(
      db.raw('percentile_cont(0.5) within group (order by seconds) as median'),
    );
  return row.median === null ? null : Math.max(0.1, Math.round(row.median * 10) / 10);
}

export async function setStage(db: Database, id: number, stage: ScanStage): Promise<void> {
  await updatePending(db, id, { stage });
}

/** False if the scan had already ended. */
export function failScan(db: Database, id: number, cause: Cause): Promise<boolean> {
  return updatePending(db, id, { ...ending(db), status: 'failed', cause: storableJson(cause) });
}

/** False if the scan had already ended. */
export async function completeScan(
  db: Database,
  id: number,
  report: Report,
  views: View[],
): Promise<boolean> {
  return db.transaction(async (trx) => {
    const isFirst = await updatePending(trx, id, {
      ...ending(trx),
      status: 'completed',
      ...columnsOf(report),
    });
    const pages = views.flatMap(({ pages }, view) =>
      pages.map(({ hop, html, frames, screenshot }) => ({
        scan_id: id,
        view,
        hop,
        html: storableText(html),
        frames: storableJson(frames),
        screenshot: screenshot && Buffer.from(screenshot),
      })),
    );
    if (isFirst && pages.length > 0) await trx('scan_pages').insert(pages);
    return isFirst;
  });
}

/** A completed scan's evidence and pages. Others who want them wait until `trx` ends. */
export async function lockEvidence(
  trx: Database,
  id: number,
): Promise<(ScanEvidence & { pages: ScanPageRow[] }) | undefined> {
  const row = await trx<Row>('scans').where({ id }).forNoKeyUpdate().first('evidence');
  if (!row?.evidence) return undefined;
  const pages = await trx<ScanPageRow>('scan_pages').where({ scan_id: id }).orderBy('hop');
  return { ...row.evidence, pages };
}

export async function reviseScan(trx: Database, id: number, report: Report): Promise<void> {
  await trx('scans').where({ id, status: 'completed' }).update(columnsOf(report));
}

/**
 * Deletes the pages of scans older than `days`, and private scans whole; failed scans and our own checks go whole after a
 * day. `kept` selects the `scan_id` of scans that stay as they are, and of those whose rows must stay.
 */
export async function forgetOldCaptures(
  db: Database,
  days: number,
  kept: { inEvidence: Knex.QueryBuilder; named: Knex.QueryBuilder },
): Promise<void> {
  const among = (scans: Knex.QueryBuilder): Knex.QueryBuilder =>
    db.from(scans.clone().as('kept')).whereRaw('kept.scan_id = scans.id');
  for (;;) {
    const ids = await db<Row>('scans')
      .whereRaw("not is_purged and completed_at < now() - interval '1 day'")
      .whereRaw(
        "(status = 'failed' or follow_up is not null or completed_at < now() - ? * interval '1 day')",
        [days],
      )
      .whereNotExists(among(kept.inEvidence))
      .limit(PURGED_AT_ONCE)
      .pluck('id');
    if (ids.length === 0) return;
    await db.transaction(async (trx) => {
      await trx('scan_pages').whereIn('scan_id', ids).delete();
      await trx('scans')
        .whereIn('id', ids)
        .whereRaw("(visibility = 'private' or status = 'failed')")
        .whereNotExists(among(kept.named))
        .delete();
      await trx('scans')
        .whereIn('id', ids)
        .update({ is_purged: true, screenshot_url: null, evidence: null });
    });
  }
}

function columnsOf(report: Report): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(report).map(([column, value]) => [
      column,
      value && typeof value === 'object' ? storableJson(value) : value,
    ]),
  );
}

function ending(db: Database): object {
  return { stage: 'done', completed_at: db.raw('clock_timestamp()') };
}

/** A scan ends once, however many workers come to hold its job. Listeners hear at the commit. */
async function updatePending(db: Database, id: number, changes: object): Promise<boolean> {
  const changed = await db('scans')
    .where({ id, status: 'pending' })
    .update(changes)
    .returning(db.raw('pg_notify(?, id::text)', [PROGRESS_CHANNEL]));
  return changed.length > 0;
}
