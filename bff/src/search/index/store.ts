// The only module that writes `search_scans` and `search_terms`.
import { storableJson, takeTurn, type Database, type SearchScanRow } from '@phishdown/db';
import { bitsOfRow, bitsOfSlots, BLOCK_SIZE, MOST_SLOTS, NO_BITS } from './bitmaps';
import { termsOf, textsOf, type Entry } from './entry';

const FORGOTTEN_AT_ONCE = 200;

const CHANGES = 'json_to_recordset(?::json) as change (term text, block int, slots smallint[])';
const STAYS_FEW = `old.bits is null and excluded.bits is null
  and cardinality(old.slots || excluded.slots) <= ${MOST_SLOTS}`;
const ADD = `
  insert into search_terms as old (term, block, slots, bits)
  select term, block,
    case when cardinality(slots) <= ${MOST_SLOTS} then slots end,
    case when cardinality(slots) > ${MOST_SLOTS} then ${bitsOfSlots('slots')} end
  from ${CHANGES}
  on conflict (term, block) do update set
    slots = case when ${STAYS_FEW} then old.slots || excluded.slots end,
    bits = case when not (${STAYS_FEW})
      then coalesce(${bitsOfRow('old')}, ${NO_BITS}) | ${bitsOfRow('excluded')} end`;
const REMOVE = `
  update search_terms old set
    slots = case when old.bits is null
      then array(select unnest(old.slots) except select unnest(change.slots)) end,
    bits = old.bits & ~${bitsOfSlots('change.slots')}
  from ${CHANGES} where old.term = change.term and old.block = change.block`;
const DROP_EMPTY = `
  delete from search_terms old using ${CHANGES}
  where old.term = change.term and old.block = change.block
    and coalesce(cardinality(old.slots), bit_count(old.bits)) = 0`;

/** The slots that are to be set or cleared, by block and term. */
class Changes {
  private readonly blocks = new Map<number, Map<string, number[]>>();

  note(scanId: number, terms: Set<string>, except: Set<string>): void {
    const block = Math.floor(scanId / BLOCK_SIZE);
    const slotsByTerm = this.blocks.get(block) ?? new Map<string, number[]>();
    for (const term of terms) {
      if (except.has(term)) continue;
      const slots = slotsByTerm.get(term) ?? [];
      slotsByTerm.set(term, slots);
      slots.push(scanId % BLOCK_SIZE);
      this.blocks.set(block, slotsByTerm);
    }
  }

  async apply(trx: Database, ...statements: string[]): Promise<void> {
    for (const [block, slotsByTerm] of this.blocks) {
      const rows = JSON.stringify(
        [...slotsByTerm].map(([term, slots]) => ({ term, block, slots })),
      );
      for (const statement of statements) await trx.raw(statement, [rows]);
    }
  }
}

/**
 * Gives these scans the entries that `entriesOf` makes, and drops those that get none. Writers take turns, because
 * all new scans share rows. `entriesOf` runs within the turn, so what it reads is never older than what it replaces.
 */
export function replaceEntries(
  db: Database,
  scanIds: number[],
  entriesOf: (trx: Database, before: SearchScanRow[]) => Entry[] | Promise<Entry[]>,
): Promise<void> {
  return db.transaction(async (trx) => {
    await takeTurn(trx, 'search-index');
    const before = await trx('search_scans').whereIn('scan_id', scanIds).delete().returning('*');
    const after = (await entriesOf(trx, before)).map((entry) => ({
      ...entry,
      texts: textsOf(entry.facts),
    }));
    await trx.raw(
      'insert into search_scans select * from json_populate_recordset(null::search_scans, ?::json)',
      [storableJson(after)],
    );

    const [added, removed] = [new Changes(), new Changes()];
    const [termsBefore, termsAfter] = [termFinder(before), termFinder(after)];
    for (const id of scanIds) {
      const [had, has] = [termsBefore(id), termsAfter(id)];
      added.note(id, has, had);
      removed.note(id, had, has);
    }
    await removed.apply(trx, REMOVE, DROP_EMPTY);
    await added.apply(trx, ADD);
  });
}

/** Retention deletes private scans whole, and their facts go with them. */
export async function forgetDeletedScans(db: Database): Promise<void> {
  for (;;) {
    const ids = await db('search_scans')
      .whereRaw('is_private')
      .whereNotExists(db('scans').whereRaw('scans.id = search_scans.scan_id'))
      .limit(FORGOTTEN_AT_ONCE)
      .pluck('scan_id');
    if (ids.length === 0) return;
    await replaceEntries(db, ids, () => []);
  }
}

function termFinder(rows: SearchScanRow[]): (scanId: number) => Set<string> {
  const byId = new Map(rows.map((row) => [row.scan_id, row]));
  return (scanId) => {
    const row = byId.get(scanId);
    return row ? termsOf(row) : new Set();
  };
}
