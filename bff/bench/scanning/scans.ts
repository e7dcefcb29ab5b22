import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Scan } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import type { Browser } from 'playwright-core';
import { typicalMs } from '../measure';
import { bareCapture, finished, inLanes, scanToVerdict, submit } from './captures';

const BARE_LANES = 4;
/** More than PhishDown runs at once, so that its own limit decides. */
const SCAN_LANES = 8;
const ROUNDS = 3;
/** Of each five scans in a mix, four are of the small page. */
const USUAL_A_MIX = 4;

export interface Rig {
  browser: Browser;
  /** The product's address. */
  site: string;
  db: Database;
}

export interface PageRuns {
  url: string;
  timed: number;
  aRound: number;
  /** Between two timings, so that neither pays for what the other does after its answer. */
  pauseMs: number;
}

export interface PageFigures {
  bareMs: number;
  scanMs: number;
  barePerMinute: number;
  scansPerMinute: number;
  /** Of the whole machine, for one scan. */
  processorMs: number;
  /** What the first scan of the page adds to the artifacts. */
  firstArtifactKb: number;
  /** What each later one adds to them, and to the rest of the database. */
  artifactKb: number;
  rowsKb: number;
}

export async function measurePage(
  { browser, site, db }: Rig,
  runs: PageRuns,
): Promise<PageFigures> {
  const { url, timed, aRound, pauseMs } = runs;
  const bare = (): Promise<void> => bareCapture(browser, url);
  const scan = (): Promise<void> => scanToVerdict(site, url);
  const pause = (): Promise<void> => sleep(pauseMs);

  const empty = await storedKb(db);
  await scan();
  const first = await storedKb(db);
  await inLanes(SCAN_LANES, aRound, scan);
  const [, bareMs = NaN, , scanMs = NaN] = await typicalMs(timed, [pause, bare, pause, scan], 2);

  const before = await storedKb(db);
  const total = { bareMs: 0, scanMs: 0, processorMs: 0 };
  for (let round = 0; round < ROUNDS; round += 1) {
    total.bareMs += await inLanes(BARE_LANES, aRound, bare);
    const began = processorMs();
    total.scanMs += await inLanes(SCAN_LANES, aRound, scan);
    await pause();
    total.processorMs += processorMs() - began;
  }
  const after = await storedKb(db);
  const count = ROUNDS * aRound;
  return {
    bareMs,
    scanMs,
    barePerMinute: perMinute(count, total.bareMs),
    scansPerMinute: perMinute(count, total.scanMs),
    processorMs: total.processorMs / count,
    firstArtifactKb: first.artifacts - empty.artifacts,
    artifactKb: (after.artifacts - before.artifacts) / count,
    rowsKb: (after.rows - before.rows) / count,
  };
}

/**
 * Scans a minute of the page at `url`, while one more scan in five is of `others`, in turn. Those others are not
 * counted, so the rate falls by all that they cost.
 */
export async function measureMix(
  { site }: Rig,
  url: string,
  others: string[],
  count: number,
): Promise<number> {
  const submitted: Scan[] = [];
  const ms = await inLanes(SCAN_LANES, count, async (run) => {
    const other = run % USUAL_A_MIX === 0 && others[submitted.length % others.length];
    if (other) submitted.push(await submit(site, other));
    await scanToVerdict(site, url);
  });
  for (const scan of submitted) await finished(site, scan);
  return perMinute(count, ms);
}

function perMinute(count: number, ms: number): number {
  return (60_000 * count) / ms;
}

function processorMs(): number {
  return cpus().reduce(
    (sum, { times }) => sum + times.user + times.nice + times.sys + times.irq,
    0,
  );
}

async function storedKb(db: Database): Promise<{ artifacts: number; rows: number }> {
  const { rows } = await db.raw<{ rows: [{ artifacts: number; rows: number }] }>(`
    select (select coalesce(sum(length(gzipped)), 0) from artifacts)::float / 1000 as artifacts,
      (pg_database_size(current_database()) - pg_table_size('artifacts'))::float / 1000 as rows`);
  return rows[0];
}
