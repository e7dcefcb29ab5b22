import { createContext, Script } from 'node:vm';

export interface Budget {
  eachMs: number;
  totalMs: number;
}

// A script's time-out is the only way to stop synchronous work without ending its process.
const CALL = new Script('work()');
const context = createContext();

/** Does `work` on each item in order. Returns the items that were stopped, or for which no time was left. */
export function eachWithin<Item>(
  { eachMs, totalMs }: Budget,
  items: Item[],
  work: (item: Item) => void,
): Item[] {
  const endsAt = performance.now() + totalMs;
  const stopped: Item[] = [];
  let next = 0;
  // Items share a turn, since setting a time-out costs more than most of them do.
  const goOn = (): void => {
    for (; next < items.length; next += 1) work(items[next] as Item);
  };
  while (next < items.length && performance.now() < endsAt) {
    const first = next;
    // An item is to blame only if it had a whole turn to itself.
    if (!finishesWithin(eachMs, goOn) && next === first) stopped.push(items[next++] as Item);
  }
  return [...stopped, ...items.slice(next)];
}

function finishesWithin(timeout: number, work: () => void): boolean {
  context.work = work;
  try {
    CALL.runInContext(context, { timeout });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  } finally {
    context.work = null;
  }
}
