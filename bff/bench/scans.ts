import type { Scan } from '@phishdown/contract';
import pidusage from 'pidusage';
import { chromium, type Browser } from 'playwright-core';
import type { Lab } from '../lab/lab';
import type { Product } from '../lab/product';
import { answer, page } from '../lab/site';
import { getJson, median, millisecondsOf } from './measure';

const TIMED = 30;
const SUSTAINED = 500;
const BARE_SUSTAINED = 120;
const AT_ONCE = 4;
const HOST = 'bench.example';

export interface ScanFigures {
  bareMs: number;
  scanMs: number;
  barePerMinute: number;
  scansPerMinute: number;
  /** The server's resident memory after each fifth of the sustained run. */
  memoryMb: number[];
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
    // In turns, so that both meet the same machine.
    const times: [number, number][] = [];
    for (let run = 0; run < TIMED + 5; run += 1)
      times.push([await millisecondsOf(bare), await millisecondsOf(scan)]);
    const barePerMinute = await perMinute(BARE_SUSTAINED, bare);
    const [rates, memoryMb]: [number[], number[]] = [[], []];
    for (let fifth = 0; fifth < 5; fifth += 1) {
      rates.push(await perMinute(SUSTAINED / 5, scan));
      memoryMb.push(Math.round((await pidusage(product.process.pid ?? 0)).memory / 2 ** 20));
    }
    return {
      ...{ barePerMinute, memoryMb },
      bareMs: median(times.slice(5).map(([ms]) => ms)),
      scanMs: median(times.slice(5).map(([, ms]) => ms)),
      scansPerMinute: rates.length / rates.reduce((minutes, rate) => minutes + 1 / rate, 0),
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

async function perMinute(count: number, work: () => Promise<void>): Promise<number> {
  let left = count;
  const lane = async (): Promise<void> => {
    while (left-- > 0) await work();
  };
  return (
    (60_000 * count) /
    (await millisecondsOf(() => Promise.all(Array.from({ length: AT_ONCE }, lane))))
  );
}
