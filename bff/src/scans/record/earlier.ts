import type { EarlierScan } from '@phishdown/contract';
import type { Database, Knex } from '@phishdown/db';
import { hostsOf as namesOfSite } from '../../urls/site';
import type { StoredScan } from './documents';

const EARLIER_SCANS = 10;

/** The host that served the judged page. `scans_landing_index` is on this very expression. */
const LANDING_HOST =
  "(results->'redirects'->coalesce((results->>'judgedHop')::int, -1)->'host'->>'name')";

/** Public scans that began or landed on a host where this one did, newest first. */
export async function earlierScans(db: Database, scan: StoredScan): Promise<EarlierScan[]> {
  const latest = (): Knex.QueryBuilder =>
    db('scans')
      .where({ visibility: 'public', status: 'completed' })
      .where('id', '<', scan.id)
      .orderBy('id', 'desc')
      .limit(EARLIER_SCANS)
      .select('id');
  // Each part reads the end of one index, however often its host has been scanned.
  const parts = hostsOf(scan).flatMap((host) => [
    latest().where({ host }),
    latest().whereRaw(`${LANDING_HOST} = ? and ${LANDING_HOST} <> host`, [host]),
  ]);
  const rows = await db('scans')
    .whereIn('id', db.unionAll(parts, true))
    .orderBy('id', 'desc')
    .limit(EARLIER_SCANS)
    .select('id', 'url', 'verdict', 'malicious_score', 'created_at');
  return rows.map(({ malicious_score, created_at, ...earlier }) => ({
    ...earlier,
    maliciousScore: malicious_score,
    createdAt: created_at.toISOString(),
  }));
}

/** The completed scans that began or landed on this host's site. Visitors' private scans are among them. */
export function scansOnSite(db: Database, host: string): Knex.QueryBuilder {
  const names = namesOfSite(host);
  return db('scans')
    .where({ status: 'completed' })
    .whereRaw(`(host = any(?) or (${LANDING_HOST} = any(?) and ${LANDING_HOST} <> host))`, [
      names,
      names,
    ]);
}

function hostsOf({ host, results }: StoredScan): string[] {
  // A hop that opens an app has an empty host.
  const landing = results?.redirects.at(results.judgedHop ?? -1)?.host.name;
  return landing && landing !== host ? [host, landing] : [host];
}
