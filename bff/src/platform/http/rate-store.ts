// The only module that writes `rate_limits`, where counts are shared by all processes.
import { runPrepared, type Database } from '@phishdown/db';
import { RateLimiterPostgres, type IRateLimiterStoreOptions } from 'rate-limiter-flexible';
import { batched } from '../batched';

interface Count {
  points: number;
  expire: string;
}

// Rows are locked in the order of their keys, so two statements cannot deadlock.
const ADD_POINTS = `
  insert into rate_limits as known (key, points, expire)
  select key, count(*), $2::bigint + $3 from unnest($1::text[]) key group by key order by key collate "C"
  on conflict (key) do update set
    points = excluded.points + case when known.expire <= $2 then 0 else known.points end,
    expire = case when known.expire <= $2 then excluded.expire else known.expire end
  returning key, points, expire`;

/** Counts requests that arrive together in one statement. Each is still stored before it is let through. */
export class RateStore extends RateLimiterPostgres {
  private readonly addPoint = batched((keys: string[]) => this.addPoints(keys));

  constructor(
    private readonly db: Database,
    options: Omit<IRateLimiterStoreOptions, 'storeClient'>,
  ) {
    super({
      ...options,
      storeClient: db,
      storeType: 'knex',
      tableName: 'rate_limits',
      tableCreated: true,
    });
  }

  /** The library's hook for a store. We only ever consume one point at a time. */
  async _upsert(key: string): Promise<{ rows: Count[] }> {
    return { rows: [await this.addPoint(key)] };
  }

  /** The counts that these requests would have got one after another. */
  private async addPoints(keys: string[]): Promise<Count[]> {
    const values = [keys, Date.now(), this.duration * 1000];
    const rows = await runPrepared<Count & { key: string }>(this.db, 'rates', ADD_POINTS, values);
    const totals = new Map(rows.map((row) => [row.key, row]));
    return keys
      .toReversed()
      .map((key) => {
        const total = totals.get(key) as Count;
        return { points: total.points--, expire: total.expire };
      })
      .reverse();
  }
}
