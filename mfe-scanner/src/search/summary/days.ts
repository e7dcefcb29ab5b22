import type { SearchCount } from '@phishdown/contract';

const DAY_MS = 86_400_000;
/** A longer run of empty days is drawn as one break. */
const LONGEST_GAP = 21;

export interface Column {
  date: string;
  /** Absent on a day without results. */
  day?: SearchCount;
  isBreak?: boolean;
}

const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;
const dateOf = (number: number): string => new Date(number * DAY_MS).toISOString().slice(0, 10);

/** The days in order with the empty ones between them, and before them up to `least` columns. */
export function columnsOf(days: SearchCount[], least: number): Column[] {
  const empty = (before: string, length: number): Column[] =>
    Array.from({ length }, (_, index) => ({ date: dateOf(dayNumber(before) - length + index) }));
  const columns = days.flatMap((day, index): Column[] => {
    const date = day.label;
    const gap = dayNumber(date) - dayNumber(days[index - 1]?.label ?? date) - 1;
    const between =
      gap > LONGEST_GAP ? [{ date: dateOf(dayNumber(date) - 1), isBreak: true }] : empty(date, gap);
    return [...between, { date, day }];
  });
  return days[0] ? [...empty(days[0].label, least - columns.length), ...columns] : [];
}
