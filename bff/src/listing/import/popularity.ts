// The only module that writes `popular_domains`.
import type { Database } from '@phishdown/db';
import { differenceInDays } from 'date-fns/differenceInDays';
import { taughtOwnerOf } from '../../brands/taught/versions';
import { sha256Of } from '../../platform/sha256';
import { suffixesOf } from '../../urls/host';
import { BadList } from '../formats/meaning';
import { PROTECTION_VERSION, whyProtected } from '../protection';
import { withListReader } from '../reading/reader';
import { hostOf } from '../target';
import { download, type Downloader } from './download';

/** Further down, rankings hold phishing sites too. */
const TOP = 20_000;
const FRESH_DAYS = 7;

export interface Protection {
  popular: Set<string>;
  /** Differs whenever the guard might judge an entry otherwise. */
  version: string;
}

export async function loadProtection(db: Database): Promise<Protection> {
  const domains = await db('popular_domains').orderBy('domain').pluck('domain');
  const digest = sha256Of(domains.join());
  return { popular: new Set(domains), version: `${PROTECTION_VERSION}-${digest}` };
}

/** As `whyProtected`, with the stored ranking and the team's own domains. */
export async function whyProtectedNow(db: Database, target: string): Promise<string | null> {
  const owner = await taughtOwnerOf(db, hostOf(target));
  if (owner) return `It belongs to ${owner}.`;
  const popular = await db('popular_domains')
    .whereIn('domain', suffixesOf(hostOf(target)))
    .pluck('domain');
  return whyProtected(target, new Set(popular));
}

/** Downloads the ranking, best first, once a week. Throws `BadList`, and keeps the old one. */
export async function refreshPopularity(
  db: Database,
  downloader: Downloader,
  location: string,
): Promise<void> {
  const known = await db('popular_domains').first<{ at: Date | null; count: number }>(
    db.raw('max(ranked_at) as at, count(*)::int as count'),
  );
  if (known.at && differenceInDays(new Date(), known.at) < FRESH_DAYS) return;
  const domains = await withListReader(downloader.stopped, async ({ file, pool }) => {
    await download(downloader, location, file, null);
    return pool.run('readRanking', file, TOP);
  });
  if ('refusal' in domains) throw new BadList(domains.refusal);
  if (domains.length <= known.count / 2) throw new BadList('It holds too few domains.');
  await db.transaction(async (trx) => {
    await trx('popular_domains').delete();
    await trx.raw('insert into popular_domains select unnest(?::text[]) on conflict do nothing', [
      domains,
    ]);
  });
}
