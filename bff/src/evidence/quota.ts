import { takeTurn, type Database } from '@phishdown/db';
import { SourceFailure } from './answer';

/** At most `requests` in any stretch of `seconds`, which is a day or less. */
export interface Allowance {
  requests: number;
  seconds: number;
}

/** Our own count says that a request would be over the quota, so none was sent. */
export class QuotaSpent extends SourceFailure {
  constructor(readonly waitMs: number) {
    super(`Its quota is spent for ${roughly(waitMs)}, so it was not asked.`);
  }
}

function roughly(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes > 120) return `about ${Math.round(minutes / 60)} hours`;
  return minutes > 1 ? `about ${minutes} minutes` : 'up to a minute';
}

/**
 * Counts one request against a quota that all workers share, or throws `QuotaSpent`. The windows
 * slide, so they hold wherever the service starts its own.
 */
export async function spend(db: Database, quota: string, allowances: Allowance[]): Promise<void> {
  await db.transaction(async (trx) => {
    await takeTurn(trx, `quota:${quota}`);
    const { rows } = await trx.raw<{ rows: { wait_ms: number | null }[] }>(
      `select extract(epoch from max(free_at) - clock_timestamp())::float * 1000 as wait_ms from (
         select ends_at as free_at from source_pauses where quota = :quota
         union all
         select (select sent_at + seconds * interval '1 second' from source_requests
                 where quota = :quota order by sent_at desc offset requests - 1 limit 1)
         from json_to_recordset(:allowances) as allowance(requests int, seconds int)
       ) as limits`,
      { quota, allowances: JSON.stringify(allowances) },
    );
    const waitMs = Math.ceil(rows[0]?.wait_ms ?? 0);
    if (waitMs > 0) throw new QuotaSpent(waitMs);
    if (allowances.length > 0)
      await trx('source_requests').insert({ quota, sent_at: trx.raw('clock_timestamp()') });
  });
}

/** Keeps every worker away from a service that has asked for a rest. */
export async function pause(db: Database, quota: string, ms: number): Promise<void> {
  await db('source_pauses')
    .insert({ quota, ends_at: db.raw("now() + ? * interval '1 millisecond'", [ms]) })
    .onConflict('quota')
    .merge({ ends_at: db.raw('greatest(source_pauses.ends_at, excluded.ends_at)') });
}

export async function forgetOldRequests(db: Database): Promise<void> {
  await db('source_requests').whereRaw("sent_at < now() - interval '1 day'").delete();
  await db('source_pauses').where('ends_at', '<', db.fn.now()).delete();
}
