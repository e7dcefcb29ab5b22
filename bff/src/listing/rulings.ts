// The only module that writes `list_rulings`: analysts' verdicts, as the lists obey them. They lie over the entries
// and change none, so an import cannot undo them, and taking one away restores what was there.
import type { Database, ListRulingRow } from '@phishdown/db';
import { refreshFeedFor } from './entries';

export async function replaceRulings(
  trx: Database,
  site: string,
  rulings: ListRulingRow[],
): Promise<void> {
  const old = await trx('list_rulings').where({ site }).delete().returning('entry');
  if (rulings.length > 0) await trx('list_rulings').insert(rulings);
  await refreshFeedFor(trx, site, [
    ...new Set([...old, ...rulings].flatMap(({ entry }) => entry ?? [])),
  ]);
}
