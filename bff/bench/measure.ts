export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** For each job, the median of `runs` calls after those that warm up. They take turns, since the machine's speed drifts. */
export async function typicalMs(
  runs: number,
  jobs: ((run: number) => Promise<unknown>)[],
  warmUp = runs,
): Promise<number[]> {
  const timed = jobs.map((job) => ({ job, times: [] as number[] }));
  for (let run = 0; run < warmUp + runs; run += 1)
    for (const { job, times } of timed) times.push(await millisecondsOf(() => job(run)));
  return timed.map(({ times }) => median(times.slice(warmUp)));
}

export async function getJson<Body>(url: string): Promise<Body> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return (await response.json()) as Body;
}
