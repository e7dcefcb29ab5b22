// The only module that writes `list_entries` and `delistings`. The feed follows in the same
// transaction, so no reader sees half a change.
import { takeTurn, type Database } from '@phishdown/db';
import { readFile } from 'node:fs/promises';
import { followChanges } from './feed/follow';
import { plannedForBulk } from './feed/join-plan';
import { IS_PATH } from './feed/urls';
import { scopeOf, spellingsOf } from './target';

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
    const counts = await plannedForBulk(trx, async () => ({
      removed: await noted(
        trx,
        `delete from list_entries e where source_id = :sourceId
         and not exists (select from incoming i where i.target = e.target)`,
        { sourceId },
      ),
      added: await noted(
        trx,
        `insert into list_entries (target, source_id)
       select target, :sourceId from incoming i
       where not exists (select from list_entries e where e.target = i.target and source_id = :sourceId)
       order by target`,
        { sourceId },
      ),
    }));
    await trx.raw('drop table incoming');
    return counts;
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
    if (scopeOf(target) === 'host') await notePathsOn(trx, spellings);
  });
}

/** Brings the feed in line for these targets and this site's paths, whose entries are as they were, but count differently now. */
export function refreshFeedFor(trx: Database, site: string, targets: string[]): Promise<void> {
  return change(trx, false, async () => {
    await trx.raw('insert into changed select unnest(?::text[])', [targets]);
    await notePathsOn(trx, spellingsOf(site));
  });
}

/** Brings the feed in line for the entries on these domains and their subdomains. */
export function reviseEntriesOn(trx: Database, domains: string[]): Promise<void> {
  return change(trx, false, async () => {
    await trx.raw(
      `insert into changed select distinct target from list_entries, split_part(target, '/', 1) as host
       where host = any(?) or host like any(?)`,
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

/** Databases from before the URL list have path entries that it lacks. */
export function listMissingUrls(trx: Database): Promise<void> {
  return change(trx, false, async () => {
    await trx.raw(
      `insert into changed
       select target from (select target from list_entries union all select entry from list_rulings) e
       where ${IS_PATH} except select target from feed_urls`,
    );
  });
}

/** What clears a host or a page also decides which of the host's paths stand. */
async function notePathsOn(trx: Database, hosts: string[]): Promise<void> {
  // `0` is the character after `/`.
  for (const host of hosts)
    await trx.raw(
      'insert into changed select target from list_entries where target >= ? and target < ?',
      [`${host}/`, `${host}0`],
    );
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
