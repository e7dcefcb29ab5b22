import { readFileSync } from 'node:fs';
import Sequencer from '@jest/test-sequencer';

/** These take longest, in this order. One that started late would keep the run going on its own. */
const SLOWEST = [
  'package.validation',
  'e2e/accessibility',
  'e2e/every-page',
  'takedown/sequences',
  'takedown/sites',
  'takedown/cases',
  'campaigns/campaigns',
  'capture/hostile-pages',
  'e2e/release',
  'capture/capture',
];

/** @param {{ path: string }} test */
function rankOf({ path }) {
  const place = SLOWEST.findIndex((name) => path.includes(name));
  if (place >= 0) return place;
  const startsProduct = /useStack|startProduct|spawnProduct/.test(readFileSync(path, 'utf8'));
  return SLOWEST.length + (startsProduct ? 0 : 1);
}

/** Jest's own order needs the times of an earlier run, which a clean clone lacks. */
export default class SlowestFirst extends Sequencer {
  /**
   * @override
   * @param {Parameters<Sequencer['sort']>[0]} tests
   */
  async sort(tests) {
    const ranked = (await super.sort(tests)).map((test) => ({ test, rank: rankOf(test) }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ test }) => test);
  }
}
