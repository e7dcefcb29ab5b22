import {
  WATCH_LIMITS,
  type Lookalike,
  type Lookalikes,
  type LookalikeState,
} from '@phishdown/contract';
import type { Database, Knex, ScanRow } from '@phishdown/db';
import { differenceInDays } from 'date-fns';
import { csvLine } from '../../platform/csv';
import { describeHost } from '../../urls/host';
import { lookalikesOf, worstFirst, type StatedLookalike } from './select';

const NEW_FOR_DAYS = 3;

type ScanFacts = Pick<
  ScanRow,
  'id' | 'verdict' | 'malicious_score' | 'screenshot_url' | 'created_at'
> & {
  age: number | null;
};

export async function presentAll(db: Database, query: Knex.QueryBuilder): Promise<Lookalike[]> {
  const rows = (await query) as StatedLookalike[];
  const scans = await db('scans')
    .whereRaw('id = any(?)', [rows.flatMap(({ scan_id }) => scan_id ?? [])])
    .select<ScanFacts[]>(
      ...['id', 'verdict', 'malicious_score', 'screenshot_url', 'created_at'],
      db.raw("domain_info->'domainAge' as age"),
    );
  const scansById = new Map(scans.map((scan) => [scan.id, scan]));
  return rows.map((row) => present(row, scansById.get(row.scan_id ?? 0)));
}

function present(row: StatedLookalike, scan: ScanFacts | undefined): Lookalike {
  const { id, domain, kind, source, state, records } = row;
  const daysSince = (date: Date): number => differenceInDays(Date.now(), date);
  return {
    id,
    domain,
    host: describeHost(domain),
    kind,
    source,
    state,
    mark: row.mark,
    isNew: state !== 'ours' && state !== 'ignored' && daysSince(row.news_at) < NEW_FOR_DAYS,
    foundAt: row.found_at.toISOString(),
    addresses: records?.addresses ?? [],
    mailServers: records?.mailServers ?? [],
    scanId: scan?.id ?? null,
    verdict: scan?.verdict ?? null,
    score: scan?.malicious_score ?? null,
    screenshotUrl: scan?.screenshot_url ? `/api/scan/${scan.id}/screenshot` : null,
    forwardsTo: row.forwards_to,
    case: row.current_case_id
      ? { id: row.current_case_id, status: row.case_status as string }
      : null,
    ageDays: scan && scan.age !== null ? scan.age + daysSince(scan.created_at) : null,
  };
}

function listed(db: Database, brandId: number, state?: LookalikeState): Knex.QueryBuilder {
  return worstFirst(lookalikesOf(db).where({ brand_id: brandId, ...(state && { state }) }));
}

export async function lookalikePage(
  db: Database,
  brandId: number,
  { state, offset }: { state?: LookalikeState; offset: number },
): Promise<Lookalikes> {
  const groups = await lookalikesOf(db)
    .where({ brand_id: brandId })
    .groupBy('state')
    .select<{ state: LookalikeState; count: number }[]>('state', db.raw('count(*)::int'));
  const shown = groups.filter((group) => !state || group.state === state);
  return {
    total: shown.reduce((sum, { count }) => sum + count, 0),
    counts: Object.fromEntries(groups.map((group) => [group.state, group.count])),
    items: await presentAll(
      db,
      listed(db, brandId, state).offset(offset).limit(WATCH_LIMITS.pageSize),
    ),
  };
}

const COLUMNS: Record<string, (item: Lookalike) => string | number | null> = {
  domain: ({ domain }) => domain,
  unicode: ({ host }) => host.unicode,
  state: ({ state }) => state,
  verdict: ({ verdict }) => verdict,
  score: ({ score }) => score,
  new: ({ isNew }) => (isNew ? 'yes' : 'no'),
  kind: ({ kind }) => kind,
  source: ({ source }) => source,
  found_at: ({ foundAt }) => foundAt,
  age_days: ({ ageDays }) => ageDays,
  addresses: ({ addresses }) => addresses.join(' '),
  mail_servers: ({ mailServers }) => mailServers.join(' '),
  forwards_to: ({ forwardsTo }) => forwardsTo,
  scan_id: ({ scanId }) => scanId,
  case_status: (item) => item.case?.status ?? null,
};

export async function lookalikeCsv(
  db: Database,
  brandId: number,
  state?: LookalikeState,
): Promise<string> {
  const items = await presentAll(db, listed(db, brandId, state));
  const rows = items.map((item) => Object.values(COLUMNS).map((cellOf) => cellOf(item)));
  return [Object.keys(COLUMNS), ...rows].map(csvLine).join('');
}
