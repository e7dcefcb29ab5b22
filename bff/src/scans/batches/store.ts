// The only module that writes `batches` and `batch_items`.
import { createHmac } from 'node:crypto';
import type { BatchOptions } from '@phishdown/contract';
import { storableJson, storableText, type BatchRow, type Database } from '@phishdown/db';
import { hashAccessKey, newAccessKey, opens } from '../../access/access-key';
import { refundCredits } from '../../access/credits';
import { mayOpenTeamWork } from '../../access/member';
import { idFrom } from '../../platform/http/params';
import { HttpProblem } from '../../platform/http/problem';
import { readerOf, type KeyedRequest } from '../open-scan';
import { withdrawLane } from '../queue/store';
import type { ScanHolds } from '../record/retention';
import { laneOfBatch, type Person } from '../requester';
import { failScans, type Announcer } from '../run/ending';
import { submitScans } from '../submit';
import { readBatch } from './read-lines';

export const CANCELLED = {
  code: 'cancelled',
  message: 'Its batch was cancelled before its turn came. It cost no credit.',
} as const;

export interface OpenBatch {
  batch: BatchRow;
  /** The batch's own key, if the reader has it. */
  accessKey?: string;
}

/** A scan's key follows from its batch's, so that the batch can link to its scans and yet no key is stored. */
export function scanKeyOf(batchKey: string, position: number): string {
  return createHmac('sha256', batchKey).update(String(position)).digest('base64url').slice(0, 32);
}

export async function createBatch(
  db: Database,
  { urls, name, ...choices }: Omit<BatchOptions, 'location'> & { location: string | null },
  person: Person,
): Promise<Required<OpenBatch>> {
  const lines = readBatch(urls);
  const accessKey = newAccessKey();
  const orders = lines.links.map(({ written }, position) => ({
    ...choices,
    url: written,
    accessKey: scanKeyOf(accessKey, position),
  }));
  return db.transaction(async (trx) => {
    const [batch] = (await trx('batches')
      .insert({
        name: name ? storableText(name) : null,
        access_key_hash: hashAccessKey(accessKey),
        made_by: person.member?.name ?? null,
        key_id: person.member?.keyId ?? null,
        duplicates: lines.duplicates,
        rejected: storableJson(lines.rejected),
      })
      .returning('*')) as [BatchRow];
    const { id } = batch;
    const { scans, account } = await submitScans(trx, orders, { ...person, batchId: id });
    await trx('batch_items').insert(
      scans.map(({ scan }, position) => ({
        batch_id: id,
        scan_id: scan.id,
        position,
        line: lines.links[position]?.line,
      })),
    );
    if (account)
      await trx('batches')
        .where({ id })
        .update({ account: storableJson(account) });
    return { batch, accessKey };
  });
}

/** A list of links says much about whoever made it, so every batch is private, even if its scans are public. */
export async function openBatch(db: Database, request: KeyedRequest): Promise<OpenBatch> {
  const { accessKey, member } = readerOf(request);
  const batch = await db('batches')
    .where({ id: idFrom(request.params.id) })
    .first();
  if (batch && opens(batch.access_key_hash, accessKey)) return { batch, accessKey };
  if (batch?.made_by && mayOpenTeamWork(member, batch.key_id)) return { batch };
  throw new HttpProblem(404, 'batch_not_found', 'There is no such batch, or it needs its key.');
}

/** Scans that have started are left to finish. Gives the number that were cancelled. */
export async function cancelBatch(
  trx: Database,
  announcer: Announcer,
  { id, account }: BatchRow,
): Promise<number> {
  const waiting = await withdrawLane(trx, laneOfBatch(id));
  const scans = await trx('scans').whereIn('id', waiting).select('id', 'visibility');
  const identities = scans.map((scan) => ({ ...scan, purpose: null }));
  const count = await failScans(trx, announcer, identities, CANCELLED);
  if (count === 0) return 0;
  if (account) await refundCredits(trx, account, count);
  await trx('batches').where({ id }).update({ is_cancelled: true });
  return count;
}

export async function noteReport(db: Database, scanId: number, reportId: string): Promise<void> {
  await db('batch_items').where({ scan_id: scanId }).update({ report_id: reportId });
}

/** A batch keeps its scans, the failed ones too, for as long as it is kept itself. */
export function batchHolds(db: Database): ScanHolds {
  return { asEvidence: [db('batch_items').select('scan_id')], byReference: [] };
}

export async function forgetOldBatches(db: Database, days: number): Promise<void> {
  await db('batches').whereRaw("created_at < now() - ? * interval '1 day'", [days]).delete();
  // An account names a visitor's address.
  await db('batches')
    .whereRaw("(account->>'resetsAt')::timestamptz < now()")
    .update({ account: null });
}
