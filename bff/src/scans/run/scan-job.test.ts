import { Workload } from '../../platform/workload';
import { runScan } from './scan-job';

jest.mock('../../evidence/inquiry');
jest.mock('../record/store');

jest.useFakeTimers({ advanceTimers: true });

const START_MS = 20_000;
const SCAN = {
  id: 1,
  url: 'https://shop.example/',
  host: 'shop.example',
  user_agent: 'desktop',
  referrer: 'none',
};

test("the time that a browser takes to start is not taken from the site's", async () => {
  const captureMs = 22_000;
  const visit = (_plan, _guard, { time }) => {
    leftMs = time.leftMs;
    throw new Error('The visit has begun.');
  };
  let leftMs;
  const services = {
    captureMs,
    workload: new Workload({ places: 1, spareBytes: 0 }),
    kitRules: async () => [],
    taughtBrands: async () => null,
    newGuard: () => ({ admit: async () => '192.0.2.1' }),
    browsers: {
      async use(work) {
        jest.setSystemTime(Date.now() + START_MS);
        return work({ visit });
      },
    },
  };

  await expect(runScan(SCAN, services, new AbortController().signal)).rejects.toThrow('has begun');
  expect(leftMs).toBeGreaterThan(captureMs - START_MS);
});
