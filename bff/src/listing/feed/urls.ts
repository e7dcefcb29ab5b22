// The only module that writes `feed_urls`: the path entries that are published.
import type { Database } from '@phishdown/db';
import { calledClean } from '../called-clean';
import { isPublishable } from '../publishable';
import { recordChangesSql } from './changes';
import { standingSql } from './standing';

const BATCH = 5000;
const HOST = "split_part(e.target, '/', 1)";

export const IS_PATH = "(strpos(target, '/') > 0 and not starts_with(target, 'ipfs:'))";

/** An appeal for a site clears its paths too. */
const IS_WANTED = `e.target in (select target from changed_paths)
  and not exists (select from delistings site where site.target = ${HOST})`;

const STANDING = `
  insert into standing_paths select target from (${standingSql(HOST, IS_WANTED)}) e
  except select unnest(?::text[])`;

const REMOVE = `
  delete from feed_urls listed using changed_paths path
  where listed.target = path.target and not exists (select from standing_paths where target = path.target)
  returning listed.target`;

const ADD = `
  insert into feed_urls select target from standing_paths join changed_paths path using (target)
  where not exists (select from feed_urls listed where listed.target = path.target)
  order by target returning target`;

/** Brings the URL list in line for the targets in the temporary table `changed`. */
export async function followPaths(trx: Database): Promise<void> {
  const { rowCount } = await trx.raw<{ rowCount: number }>(
    `create temporary table changed_paths on commit drop as select distinct target from changed where ${IS_PATH}`,
  );
  if (rowCount > 0) {
    await trx.raw(
      'analyze changed_paths; create temporary table standing_paths (like changed_paths)',
    );
    await trx.raw(STANDING, [await cleanPaths(trx)]);
    await trx.raw('analyze standing_paths');
    await trx.raw(`with touched as (${REMOVE}) ${recordChangesSql('removed')}`);
    await trx.raw(`with touched as (${ADD}) ${recordChangesSql('added')}`);
    await trx.raw('drop table standing_paths');
  }
  await trx.raw('drop table changed_paths');
}

async function cleanPaths(trx: Database): Promise<string[]> {
  const { rows } = await trx.raw<{ rows: { url: string }[] }>(
    `select 'http://' || target as url from changed_paths e
     where ${HOST} in (select unnest(array[site, 'www.' || site]) from list_rulings where is_clean)`,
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
