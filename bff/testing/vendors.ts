import { eventually } from './eventually';

export const sourceOf = (scan, id) => scan.sources.find((source) => source.id === id);

/** Skips the waits between a vendor's polls, which are tens of seconds. */
export function hurry(db) {
  return db.raw(
    `update graphile_worker._private_jobs set run_at = now() where locked_at is null and run_at > now();
     select pg_notify('jobs:insert', '{"count":4}')`,
  );
}

/** The scan once none of `ids` is running. */
export function settled(stack, scan, ids = ['urlscan', 'virusTotal']) {
  return eventually(async () => {
    await hurry(stack.db);
    const latest = await stack.finished(scan);
    return ids.every((id) => sourceOf(latest, id).outcome !== 'running') && latest;
  });
}
