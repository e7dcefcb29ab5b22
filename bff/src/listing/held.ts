// The only module that writes `held_entries`: what a source wanted listed, and we would not list.
import type { Database } from '@phishdown/db';

export interface Held {
  target: string;
  reason: string;
}

export async function replaceHeld(trx: Database, sourceId: number, held: Held[]): Promise<void> {
  const targets = held.map(({ target }) => target);
  await trx.raw(
    'delete from held_entries where source_id = ? and target not in (select unnest(?::text[]))',
    [sourceId, targets],
  );
  await trx.raw(
    `insert into held_entries (source_id, target, reason)
     select ?, * from unnest(?::text[], ?::text[]) as wanted (target, reason)
     where not exists (select from held_entries h where source_id = ? and h.target = wanted.target)`,
    [sourceId, targets, held.map(({ reason }) => reason), sourceId],
  );
}

export async function holdConviction(
  trx: Database,
  sourceId: number,
  held: Held,
  scanId: number,
): Promise<void> {
  await trx('held_entries')
    .insert({ ...held, source_id: sourceId, scan_id: scanId, held_at: trx.fn.now() })
    .onConflict(['source_id', 'target'])
    .merge();
}
