// Which cases may be mentioned outside the takedown desk. A case tells that someone had a link to its site.
import type { CaseRow, Database } from '@phishdown/db';
import type { Audience } from '../../access/audience';
import { hostnameOf } from '../../urls/host';

const COLUMNS = [
  'id',
  'host',
  'target',
  'status',
  'opened_by',
  'source_url',
  'is_approved',
  'down_streak',
  'down_since',
  'created_at',
  'notified_at',
  'completed_at',
  'last_checked_at',
] as const;

export type ShownCase = Pick<CaseRow, (typeof COLUMNS)[number]>;

/**
 * The newest first. Analysts see every case. Others see one that has a public report, or that the team opened on a
 * link whose scan they may see. That goes by the link, since a case's own scan is soon a private, fresh one.
 */
export async function casesShownOn(
  db: Database,
  hosts: string[],
  { seesAll, keyId }: Audience,
): Promise<ShownCase[]> {
  const cases: ShownCase[] = await db('cases')
    .whereRaw('host = any(?) and merged_into is null', [hosts])
    .orderBy('id', 'desc')
    .select(...COLUMNS);
  if (seesAll || cases.length === 0) return cases;

  const reported = await db('reports')
    .whereRaw('case_id = any(?) and access_key_hash is null', [cases.map(({ id }) => id)])
    .pluck('case_id');
  const linkOf = ({ opened_by, source_url }: ShownCase): string[] =>
    opened_by !== 'report' && source_url ? [source_url] : [];
  const links = cases.flatMap(linkOf);
  const seen = await db('scans')
    .whereRaw('host = any(?) and url = any(?)', [links.map(hostnameOf), links])
    .whereRaw("(visibility = 'public' or key_id = ?)", [keyId])
    .groupBy('url')
    .pluck('url');
  return cases.filter(
    (each) => reported.includes(each.id) || linkOf(each).some((link) => seen.includes(link)),
  );
}
