// Looks at each look-alike's DNS and home page, and asks for a scan when either is new.
import { storableJson, type LookalikeRow, type RowChanges } from '@phishdown/db';
import { addHours, differenceInDays } from 'date-fns';
import { hasChanged } from './dns/compare';
import type { Lookups } from './dns/lookups';
import { pagePrintOf } from './page-print';
import { queueChecks, queueOrders } from './queues';
import { watchedOf } from './select';
import { homePageOf, type WatchServices } from './services';
import { updateLookalike } from './store';

const AT_ONCE = 25;
/** A phishing site mostly appears within days of its name. */
const YOUNG_DAYS = 3;
const HOURS_BETWEEN = { young: 1, old: 12 };

export async function checkDue(services: WatchServices, signal: AbortSignal): Promise<void> {
  const { db, lookups } = services;
  if (!lookups) return;
  const due = (await watchedOf(db)
    .where('check_at', '<=', db.fn.now())
    .orderByRaw('records is not null, rank desc, id')
    .limit(AT_ONCE)) as LookalikeRow[];
  if (due.length === 0) return;
  await Promise.all(
    due.map(async (row) => {
      const isYoung = differenceInDays(Date.now(), row.found_at) < YOUNG_DAYS;
      const check_at = addHours(Date.now(), isYoung ? HOURS_BETWEEN.young : HOURS_BETWEEN.old);
      const changes = await changesTo(row, lookups, services, signal);
      await updateLookalike(db, row.id, { ...changes, check_at });
    }),
  );
  await queueOrders(db);
  await queueChecks(db);
}

async function changesTo(
  row: LookalikeRow,
  lookups: Lookups,
  { newGuard, port }: WatchServices,
  signal: AbortSignal,
): Promise<RowChanges<LookalikeRow>> {
  const records = await lookups.recordsOf(row.domain).catch(() => null);
  if (!records) return {};
  const seen = { records: storableJson(records) };
  // With no address there is nothing to visit.
  if (records.addresses.length === 0)
    return { ...seen, page_print: null, needs_scan: false, has_page: false };

  const page_print = await pagePrintOf(newGuard(), homePageOf(row.domain, port), signal);
  const isChanged =
    !row.records || hasChanged(records, row.records) || page_print !== row.page_print;
  return isChanged ? { ...seen, page_print, needs_scan: true } : seen;
}
