import { setTimeout as sleep } from 'node:timers/promises';
import { runScan } from './scan-job';

jest.mock('../../evidence/inquiry');
jest.mock('../record/store');

const SCAN = {
  id: 1,
  url: 'https://shop.example/',
  host: 'shop.example',
  user_agent: 'desktop',
  referrer: 'none',
};

test("the time that a browser takes to start is not taken from the site's", async () => {
  const captureMs = 22_000;
  const visit = jest.fn().mockRejectedValue(new Error('The visit has begun.'));
  let readyAt;
  const services = {
    captureMs,
    taughtBrands: async () => null,
    newGuard: () => ({ admit: async () => '192.0.2.1' }),
    browsers: {
      async use(work) {
        await sleep(50);
        readyAt = Date.now();
        return work({ visit });
      },
    },
  };

  await expect(runScan(SCAN, services, new AbortController().signal)).rejects.toThrow('has begun');
  const [[{ deadline }]] = visit.mock.calls;
  expect(deadline - readyAt).toBeGreaterThanOrEqual(captureMs);
});
