import {
  hasRole,
  type Batch,
  type BatchItem,
  type BatchItemState,
  type BatchSummary,
} from '@phishdown/contract';
import type { BatchItemRow, BatchRow, Database, ScanRow } from '@phishdown/db';
import type { Member } from '../../access/member';
import { csvLine } from '../../platform/csv';
import { paginate, type Paginated } from '../../platform/paginate';
import { describeHost } from '../../urls/host';
import { secondsLeftFor } from '../queue/estimate';
import { laneOfBatch } from '../requester';
import { CANCELLED, scanKeyOf, type OpenBatch } from './store';

type ItemRow = BatchItemRow &
  Pick<
    ScanRow,
    'url' | 'host' | 'visibility' | 'status' | 'stage' | 'verdict' | 'malicious_score' | 'cause'
  > &
  Pick<BatchItem, 'brand' | 'summary'>;
type Counts = Pick<BatchSummary, 'total' | 'finished' | 'malicious'>;

/** A link that could not be judged needs a look before one that is still to come, or clean. */
const WORST_FIRST = [
  'malicious',
  'suspicious',
  'inconclusive',
  'failed',
  'scanning',
  'waiting',
  'clean',
  'cancelled',
];

export async function presentBatch(db: Database, { batch, accessKey }: OpenBatch): Promise<Batch> {
  const rows = await db('batch_items')
    .join('scans', 'scans.id', 'scan_id')
    .where({ batch_id: batch.id })
    .orderBy('position')
    .select<ItemRow[]>(
      'batch_items.*',
      db.raw(`url, host, visibility, status, stage, verdict, malicious_score, cause,
        results->>'brand' as brand, results->>'summary' as summary`),
    );
  const rankOf = ({ verdict, state }: BatchItem): number => WORST_FIRST.indexOf(verdict ?? state);
  const items = rows
    .map((row) => presentItem(row, accessKey))
    .sort((a, b) => rankOf(a) - rankOf(b) || (b.score ?? 0) - (a.score ?? 0));
  const total = rows.length;
  const finished = rows.filter(({ status }) => status !== 'pending').length;
  const malicious = rows.filter(({ verdict }) => verdict === 'malicious').length;
  return {
    ...summaryOf({ ...batch, total, finished, malicious }),
    secondsLeft: finished < total ? await secondsLeftFor(db, laneOfBatch(batch.id)) : null,
    duplicates: batch.duplicates,
    rejected: batch.rejected,
    items,
  };
}

export function batchesPage(
  db: Database,
  member: Member,
  offset: number,
): Promise<Paginated<BatchSummary>> {
  const batches = db('batches').whereNotNull('made_by').orderBy('id', 'desc');
  if (!hasRole(member, 'analyst')) void batches.where({ key_id: member.keyId });
  return paginate(batches, offset, async (batch: BatchRow) => {
    const counts = await db('batch_items')
      .join('scans', 'scans.id', 'scan_id')
      .where({ batch_id: batch.id })
      .first<Counts>(
        db.raw(`count(*)::int as total, count(*) filter (where status <> 'pending')::int as finished,
          count(*) filter (where verdict = 'malicious')::int as malicious`),
      );
    return summaryOf({ ...batch, ...counts });
  });
}

/** The bad lines come last. No key is in it, since a spreadsheet is passed around. */
export function batchCsv({ items, rejected }: Batch): string {
  return [
    ['url', 'verdict', 'score', 'brand', 'summary', 'state', 'line', 'scan_id', 'report_id'],
    ...items.map((item) => [
      item.url,
      item.verdict,
      item.score,
      item.brand,
      item.summary,
      item.state,
      item.line,
      item.scanId,
      item.reportId,
    ]),
    ...rejected.map(({ text, reason, line }) => [
      text,
      null,
      null,
      null,
      reason,
      'rejected',
      line,
      null,
      null,
    ]),
  ]
    .map(csvLine)
    .join('');
}

function summaryOf(row: BatchRow & Counts): BatchSummary {
  const { id, name, total, finished, malicious } = row;
  return {
    id,
    name,
    madeBy: row.made_by,
    createdAt: row.created_at.toISOString(),
    total,
    finished,
    malicious,
    isCancelled: row.is_cancelled,
  };
}

function presentItem(row: ItemRow, batchKey: string | undefined): BatchItem {
  const { url, line, visibility, verdict, brand } = row;
  return {
    url,
    host: describeHost(row.host),
    line,
    scanId: row.scan_id,
    visibility,
    accessKey: batchKey && visibility === 'private' ? scanKeyOf(batchKey, row.position) : undefined,
    state: stateOf(row),
    verdict,
    score: row.malicious_score,
    brand,
    summary: row.summary ?? row.cause?.message ?? null,
    reportId: row.report_id,
  };
}

function stateOf({ status, stage, cause }: ItemRow): BatchItemState {
  if (status === 'pending') return stage === 'queued' ? 'waiting' : 'scanning';
  return cause?.code === CANCELLED.code ? 'cancelled' : status;
}
