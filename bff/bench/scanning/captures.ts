import type { Scan } from '@phishdown/contract';
import type { Browser } from 'playwright-core';
import { getJson, millisecondsOf } from '../measure';

/** The baseline: a fresh context on a warm browser, the DOM and a screenshot. */
export async function bareCapture(browser: Browser, url: string): Promise<void> {
  const context = await browser.newContext();
  const tab = await context.newPage();
  await tab.goto(url);
  await tab.content();
  await tab.screenshot({ type: 'jpeg' });
  await context.close();
}

export async function submit(site: string, url: string): Promise<Scan> {
  const response = await fetch(`${site}/api/scan`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ url, userAgent: 'desktop' }),
  });
  if (!response.ok) throw new Error(`A scan was refused with ${response.status}.`);
  return (await response.json()) as Scan;
}

export async function finished(site: string, { id }: Scan): Promise<Scan> {
  await (await fetch(`${site}/api/scan/${id}/events`)).text();
  return getJson<Scan>(`${site}/api/scan/${id}`);
}

/** Throws unless the page is found clean, so that no speed is bought with a worse verdict. */
export async function scanToVerdict(site: string, url: string): Promise<void> {
  const { id, verdict, cloaking } = await finished(site, await submit(site, url));
  if (
    verdict !== 'clean' ||
    cloaking.views.filter(({ screenshotUrl }) => screenshotUrl).length !== 2
  )
    throw new Error(`Scan ${id} did not see the page in both views.`);
}

/** How many milliseconds it takes to do `work` that many times, `lanes` at once. */
export function inLanes(
  lanes: number,
  count: number,
  work: (run: number) => Promise<void>,
): Promise<number> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  return millisecondsOf(() => Promise.all(Array.from({ length: lanes }, lane)));
}
