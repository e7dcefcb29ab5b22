import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';

const SUM_SHIFTS = `new Promise((resolve) => {
  let sum = 0;
  const add = (list) => list.getEntries().forEach(({ value }) => (sum += value));
  new PerformanceObserver(add).observe({ type: 'layout-shift', buffered: true });
  setTimeout(() => resolve(sum), 500);
})`;

/** All that a new visitor's browser fetches for the home page, gzipped, and how much the layout moves. */
export async function measureFirstLoad(
  site: string,
  executablePath: string,
): Promise<{ kilobytes: number; shift: number }> {
  const browser = await chromium.launch({ executablePath });
  try {
    const tab = await browser.newPage();
    const bodies: Promise<Buffer>[] = [];
    tab.on('response', (response) => bodies.push(response.body()));
    await tab.goto(site, { waitUntil: 'networkidle' });
    const shift = await tab.evaluate<number>(SUM_SHIFTS);
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    return { kilobytes: bytes / 1000, shift };
  } finally {
    await browser.close();
  }
}
