// The only module that writes `list_entries` and `delistings`. The feed follows in the same
// transaction, so no reader sees half a change.
import { takeTurn, type Database } from '@phishdown/db';
import { readFile } from 'node:fs/promises';
import { followChanges } from './feed/follow';
import { spellingsOf } from './target';

export interface Change {
  added: number;
  removed: number;
}

/** Writers take turns until their transaction ends. Readers never wait. */
export async function lockListing(trx: Database): Promise<void> {
  await takeTurn(trx, 'listing');
}

/** Makes the targets in these files the source's entries. They must be distinct, one on each line. Entries that stay keep their dates. */
export function replaceEntries(
  trx: Database,
  sourceId: number,
  targetFiles: string[],
): Promise<Change> {
  return change(trx, true, async () => {
    await trx.raw('create temporary table incoming (target text collate "C") on commit drop');
    for (const file of targetFiles)
      await trx.raw("insert into incoming select string_to_table(?, E'\\n')", [
        await readFile(file, 'utf8'),
      ]);
    await trx.raw('analyze incoming');
    const removed = await noted(
      trx,
      `delete from list_entries e where source_id = :sourceId
         and not exists (select from incoming i where i.target = e.target)`,
      { sourceId },
    );
    const added = await noted(
      trx,
      `insert into list_entries (target, source_id)
       select target, :sourceId from incoming i
       where not exists (select from list_entries e where e.target = i.target and source_id = :sourceId)
       order by target`,
      { sourceId },
    );
    await trx.raw('drop table incoming');
    return { added, removed };
  });
}

/** Whether the source has an entry that begins with this text and goes on, but none that is this text. */
export async function isOnlyPrefixOfEntry(
  db: Database,
  sourceId: number,
  text: string,
): Promise<boolean> {
  // Targets are ASCII, so every one that begins with the text sorts before this bound.
  const first = await db('list_entries')
    .where({ source_id: sourceId })
    .whereBetween('target', [text, `${text}\x7f`])
    .orderBy('target')
    .first('target');
  return first !== undefined && first.target !== text;
}

export function addEntry(trx: Database, sourceId: number, target: string): Promise<number> {
  return change(trx, false, () =>
    noted(
      trx,
      'insert into list_entries (target, source_id) values (:target, :sourceId) on conflict do nothing',
      { target, sourceId },
    ),
  );
}

export function removeEntries(trx: Database, sourceId: number, targets: string[]): Promise<number> {
  return change(trx, false, () =>
    noted(trx, 'delete from list_entries where source_id = :sourceId and target = any(:targets)', {
      targets,
      sourceId,
    }),
  );
}

/** Clears a target with and without `www`, or undoes that. The lists keep their entries on it, which count for nothing. */
export function setCleared(trx: Database, target: string, isCleared: boolean): Promise<void> {
  const spellings = spellingsOf(target);
  return change(trx, false, async () => {
    const known = trx('delistings').whereIn('target', spellings);
    if (isCleared) {
      const created_at = (await known.first('created_at'))?.created_at ?? trx.fn.now();
      const rows = spellings.map((spelling) => ({ target: spelling, created_at }));
      await trx('delistings').insert(rows).onConflict().ignore();
    } else await known.delete();
    await trx('changed').insert(spellings.map((spelling) => ({ target: spelling })));
  });
}

/** Brings the feed in line for targets whose entries are as they were, but count differently now. */
export function refreshFeedFor(trx: Database, targets: string[]): Promise<void> {
  return change(trx, false, async () => {
    await trx.raw('insert into changed select unnest(?::text[])', [targets]);
  });
}

/** Brings the feed in line for the entries on these domains and their subdomains. */
export function reviseEntriesOn(trx: Database, domains: string[]): Promise<void> {
  return change(trx, false, async () => {
    await trx.raw(
      'insert into changed select distinct target from list_entries where target = any(?) or target like any(?)',
      [domains, domains.map((domain) => `%.${domain}`)],
    );
  });
}

/** Appeals of format version 1 cleared only the spelling that was typed. */
export async function clearMissingSpellings(trx: Database): Promise<void> {
  await lockListing(trx);
  const cleared = new Set(await trx('delistings').pluck('target'));
  for (const target of cleared)
    if (spellingsOf(target).some((spelling) => !cleared.has(spelling)))
      await setCleared(trx, target, true);
}

async function change<Result>(
  trx: Database,
  isImport: boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  await lockListing(trx);
  await trx.raw("set local work_mem = '96MB'; set local jit = off");
  await trx.raw('create temporary table changed (target text collate "C") on commit drop');
  const result = await work();
  await followChanges(trx, isImport);
  await trx.raw('drop table changed');
  return result;
}

/** Runs a statement on `list_entries`, and notes in `changed` the targets that it touched. */
async function noted(
  trx: Database,
  statement: string,
  values: Record<string, string | number | string[]>,
): Promise<number> {
  const { rowCount } = await trx.raw<{ rowCount: number }>(
    `with touched as (${statement} returning target) insert into changed select target from touched`,
    values,
  );
  return rowCount;
}
