import type { Scan } from '@phishdown/contract';
import pidtree from 'pidtree';
import { chromium, type Browser } from 'playwright-core';
import type { Lab } from '../lab/lab';
import type { Product } from '../lab/product';
import { answer, page } from '../lab/site';
import { residentBytes } from '../src/platform/memory';
import { getJson, millisecondsOf, typicalMs } from './measure';

const WARM_UP = 5;
const TIMED = 30;
const SUSTAINED = 500;
const BARE_SUSTAINED = 300;
const ROUNDS = 5;
const AT_ONCE = 4;
const HOST = 'bench.example';

interface Memory {
  serverMb: number;
  /** With their drivers. */
  browsersMb: number;
}

interface Round {
  bareMs: number;
  scanMs: number;
  memory: Memory;
}

export interface ScanFigures {
  bareMs: number;
  scanMs: number;
  barePerMinute: number;
  scansPerMinute: number;
  /** After each round of the sustained run. */
  memory: Memory[];
}

export function serveBenchPage({ sites }: Lab): void {
  const images = Array.from(
    { length: 10 },
    (_none, at) => `<img src="/${at}.svg" alt="" width="40">`,
  );
  const image =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>';
  sites.set(HOST, {
    routes: {
      '/': page(
        'Bench Bakery',
        `<h1>Bench Bakery</h1><p>Bread and buns, baked each morning.</p>${images.join('')}`,
      ),
      '*': answer(200, { 'content-type': 'image/svg+xml' }, image),
    },
  });
}

export async function measureScans(
  lab: Lab,
  labAddress: string,
  product: Product,
  executablePath: string,
): Promise<ScanFigures> {
  const url = lab.link(`http://${HOST}/`);
  const args = [`--host-resolver-rules=MAP ${HOST} ${labAddress}, MAP * ~NOTFOUND`];
  const browser = await chromium.launch({ executablePath, args });
  const bare = (): Promise<void> => bareCapture(browser, url);
  const scan = (): Promise<void> => scanToVerdict(product.url, url);
  try {
    const [bareMs = NaN, scanMs = NaN] = await typicalMs(TIMED, [bare, scan], WARM_UP);
    const rounds: Round[] = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      rounds.push({
        bareMs: await inLanes(BARE_SUSTAINED / ROUNDS, bare),
        scanMs: await inLanes(SUSTAINED / ROUNDS, scan),
        memory: await memoryOf(product),
      });
    }
    const minutes = (key: 'bareMs' | 'scanMs'): number =>
      rounds.reduce((sum, round) => sum + round[key], 0) / 60_000;
    return {
      bareMs,
      scanMs,
      barePerMinute: BARE_SUSTAINED / minutes('bareMs'),
      scansPerMinute: SUSTAINED / minutes('scanMs'),
      memory: rounds.map(({ memory }) => memory),
    };
  } finally {
    await browser.close();
  }
}

/** The baseline: a fresh context on a warm browser, the DOM and a screenshot. */
async function bareCapture(browser: Browser, url: string): Promise<void> {
  const context = await browser.newContext();
  const tab = await context.newPage();
  await tab.goto(url);
  await tab.content();
  await tab.screenshot({ type: 'jpeg' });
  await context.close();
}

async function scanToVerdict(site: string, url: string): Promise<void> {
  const init = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ url, userAgent: 'desktop' }),
  };
  const { id } = (await (await fetch(`${site}/api/scan`, init)).json()) as Scan;
  await (await fetch(`${site}/api/scan/${id}/events`)).text();
  const { verdict, cloaking } = await getJson<Scan>(`${site}/api/scan/${id}`);
  if (
    verdict !== 'clean' ||
    cloaking.views.filter(({ screenshotUrl }) => screenshotUrl).length !== 2
  )
    throw new Error(`Scan ${id} did not see the page in both views.`);
}

/** How many milliseconds it takes to do `work` that many times, a few at once. */
function inLanes(count: number, work: () => Promise<void>): Promise<number> {
  let left = count;
  const lane = async (): Promise<void> => {
    while (left-- > 0) await work();
  };
  return millisecondsOf(() => Promise.all(Array.from({ length: AT_ONCE }, lane)));
}

async function memoryOf(product: Product): Promise<Memory> {
  const pid = product.process.pid ?? 0;
  const megabytes = async (pids: number[]): Promise<number> =>
    Math.round((await residentBytes(pids)) / 2 ** 20);
  return { serverMb: await megabytes([pid]), browsersMb: await megabytes(await pidtree(pid)) };
}
