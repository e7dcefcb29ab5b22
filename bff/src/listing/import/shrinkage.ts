// A download that was cut at a line's end, or a publisher's mistake, looks like a shorter list.
import { formatNumber } from '@phishdown/contract';
import type { ListSourceRow } from '@phishdown/db';
import { subDays } from 'date-fns/subDays';

const REMEMBERED_DAYS = 7;
const LARGE_LIST = 1000;

type Sizes = ListSourceRow['recent_sizes'];

const dayOf = (date: Date): string => date.toISOString().slice(0, 10);

/** The sizes of the last days, with the size of the copy that is in use now. */
export function recentSizes({ recent_sizes, entries, held_back }: ListSourceRow, now: Date): Sizes {
  const since = dayOf(subDays(now, REMEMBERED_DAYS));
  const recent = Object.fromEntries(Object.entries(recent_sizes).filter(([day]) => day > since));
  return withSize(recent, entries + held_back, now);
}

export function withSize(sizes: Sizes, size: number, now: Date): Sizes {
  return { ...sizes, [dayOf(now)]: Math.max(size, sizes[dayOf(now)] ?? 0) };
}

/** Compares with the largest recent size, so that a list cannot dwindle away in steps that each pass. */
export function whyTooSmall(size: number, sizes: Sizes): string | null {
  const largest = Math.max(0, ...Object.values(sizes));
  if (size >= largest * (largest >= LARGE_LIST ? 0.5 : 0.2)) return null;
  return `It shrank from ${formatNumber(largest)} entries to ${formatNumber(size)}.`;
}
