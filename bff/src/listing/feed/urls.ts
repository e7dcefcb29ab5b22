// The only module that writes `feed_urls`: the path entries that are published.
import type { Database } from '@phishdown/db';
import { calledClean } from '../called-clean';
import { isPublishable } from '../publishable';
import { recordChangesSql } from './changes';
import type { IsChanged } from './join-plan';

const BATCH = 5000;

export const IS_PATH = "(strpos(target, '/') > 0 and not starts_with(target, 'ipfs:'))";

/** Brings the URL list in line with the temporary table `standing`, for the targets in `changed`. */
export async function followPaths(trx: Database, isChanged: IsChanged): Promise<void> {
  const { rowCount } = await trx.raw<{ rowCount: number }>(
    `select from changed where ${IS_PATH} limit 1`,
  );
  if (rowCount === 0) return;
  await trx.raw('delete from standing where target in (select unnest(?::text[]))', [
    await cleanPaths(trx),
  ]);
  await trx.raw(`
    with touched as (
      delete from feed_urls listed where ${isChanged('listed.target')}
        and not exists (select from standing where target = listed.target)
      returning target)
    ${recordChangesSql('removed')}`);
  await trx.raw(`
    with touched as (
      insert into feed_urls select target from standing where ${IS_PATH}
      except select listed.target from feed_urls listed where ${isChanged('listed.target')}
      order by target returning target)
    ${recordChangesSql('added')}`);
}

async function cleanPaths(trx: Database): Promise<string[]> {
  const { rows } = await trx.raw<{ rows: { url: string }[] }>(
    `select distinct 'http://' || target as url from standing
     where ${IS_PATH} and split_part(target, '/', 1) in (
       select unnest(array[site, 'www.' || site]) from list_rulings where is_clean)`,
  );
  const urls = rows.map(({ url }) => url).filter((url) => URL.canParse(url));
  return (await calledClean(trx, urls)).map((url) => url.slice('http://'.length));
}

/** One entry a line. An entry that changes during the download is among the changes after the download's cursor. */
export async function* exportUrls(db: Database): AsyncGenerator<string> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const targets: string[] = await db('feed_urls')
      .where('target', '>', after)
      .orderBy('target')
      .limit(BATCH)
      .pluck('target');
    yield targets
      .filter(isPublishable)
      .map((target) => `${target}\n`)
      .join('');
    after = targets.at(-1);
  }
}
