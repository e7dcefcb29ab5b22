// The only module that writes `threat_stats`.
import type { Stats } from '@phishdown/contract';
import type { Database } from '@phishdown/db';

const TREND_DAYS = 30;
const TODAY = "date_trunc('day', now(), 'UTC')";

/** The five figures as they stood at `until`, within the UTC day that begins at `day`. */
function figures(day: string, until: string): string {
  const hostsSince = (from: string): string =>
    `(select count(distinct host)::int from detections where not is_overruled and detected_at >= ${from} and detected_at < ${until})`;
  const takedownsSince = (from: string): string =>
    `(select count(*)::int from cases where is_takedown and completed_at >= ${from} and completed_at < ${until})`;
  return `
    ${hostsSince(day)} as "threatsToday",
    ${hostsSince(`${until} - interval '168 hours'`)} as "threatsThisWeek",
    ${takedownsSince(`${until} - interval '720 hours'`)} as "takedownsCompleted",
    (select count(distinct brand)::int from detections where not is_overruled and detected_at < ${until}) as "sitesProtected",
    ${takedownsSince("'-infinity'")} as "allTimeTakedowns"`;
}

export async function countStats(db: Database): Promise<Stats> {
  const { rows } = await db.raw<{ rows: [Stats] }>(
    `select ${figures(TODAY, 'now()')}, (
       select json_agg(json_build_object(
         'date', to_char(day at time zone 'UTC', 'YYYY-MM-DD'),
         'threats', (select count(distinct host) from detections
                     where not is_overruled and detected_at >= day and detected_at < day + interval '24 hours')
       ) order by day)
       from generate_series(${TODAY} - ${TREND_DAYS - 1} * interval '24 hours', ${TODAY}, '24 hours') day
     ) as trend`,
  );
  return rows[0];
}

/** Writes today's row, and closes yesterday's. */
export async function recordDailyStats(db: Database): Promise<void> {
  await db.raw(
    `insert into threat_stats
       (date, threats_today, threats_this_week, takedowns_completed, sites_protected, all_time_takedowns)
     select day, ${figures('day', "least(now(), day + interval '24 hours')")}
     from generate_series(${TODAY} - interval '24 hours', ${TODAY}, '24 hours') day
     where day = ${TODAY} or exists (select from threat_stats where date = day)
     on conflict (((date at time zone 'UTC')::date)) do update set
       (threats_today, threats_this_week, takedowns_completed, sites_protected, all_time_takedowns) =
       (excluded.threats_today, excluded.threats_this_week, excluded.takedowns_completed,
        excluded.sites_protected, excluded.all_time_takedowns)`,
  );
}
