// What convicted kits teach about another page.
import type { Database } from '@phishdown/db';
import type { Audience } from '../access/audience';
import type { SharedParts } from '../evidence/types';
import { wasCleared } from '../listing/match';
import { placesOf } from '../listing/page-target';
import type { StoredScan } from '../scans/record/documents';
import { hostnameOf } from '../urls/host';
import { siteOf } from '../urls/site';
import { asEvidence, bondsOf, ownPartsShared, withoutVouched } from '../verdict/parts/compare';
import type { KitPage } from '../verdict/parts/types';
import { audienceOfScan, sees } from './audience';
import { neighboursOf } from './neighbours';
import type { Link } from './store';

export interface Lesson {
  /** Null if the page has no convicted kit's own parts. */
  shared: SharedParts | null;
  /** The convicted scans that have them, the latest first. */
  teachers: Link[];
}

/** The page without the parts that honest sites are known to have. */
export async function kitsShareOf<Page extends KitPage>(
  db: Database,
  site: string,
  reading: Page,
): Promise<Page> {
  const parts = reading.parts.filter(({ kind }) => kind !== 'wording');
  const vouchers = await neighboursOf(db, { site, parts }, ['voucher']);
  return withoutVouched(
    reading,
    vouchers.map((voucher) => voucher.reading),
  );
}

/** `page` is what `kitsShareOf` gave. Only the scans that `audience` may see teach. */
export async function lessonFor(
  db: Database,
  site: string,
  page: KitPage,
  audience: Audience,
): Promise<Lesson> {
  const parts = page.parts.filter(({ grade }) => grade !== 'neutral');
  const matches = (await neighboursOf(db, { site, parts }, ['convicted']))
    .filter((other) => sees(audience, other))
    .map((other) => ({ other, parts: ownPartsShared(page, other.reading) }))
    .filter((match) => match.parts.length > 0);
  const isPopular =
    matches.length > 0 && (await db('popular_domains').where({ domain: site }).first());
  if (isPopular) return { shared: null, teachers: [] };
  return {
    shared: asEvidence(matches.flatMap((match) => match.parts)),
    teachers: matches.map((match) => ({ other: match.other, bonds: bondsOf(match.parts) })),
  };
}

/** Whether an analyst's "clean" or an approved appeal stands on this page. */
export async function isCalledClean(db: Database, url: string): Promise<boolean> {
  const ruling = await db('list_rulings')
    .whereIn('place', placesOf(url))
    .orderByRaw('length(place) desc')
    .first('is_clean');
  return ruling ? ruling.is_clean : wasCleared(db, new URL(url));
}

/** The evidence for a scan that is being judged. It names the scan that taught it, for the link to the campaign. */
export async function recallKit(
  db: Database,
  scan: StoredScan,
  url: string,
  reading: KitPage,
): Promise<SharedParts | null> {
  if (reading.parts.every(({ grade }) => grade === 'neutral')) return null;
  const site = siteOf(hostnameOf(url));
  const page = await kitsShareOf(db, site, reading);
  const { shared, teachers } = await lessonFor(db, site, page, await audienceOfScan(db, scan));
  if (!shared || (await isCalledClean(db, url))) return null;
  return { ...shared, scanId: teachers[0]?.other.scan_id };
}
