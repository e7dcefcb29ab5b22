import { setTimeout as sleep } from 'node:timers/promises';
import { countOf } from '@phishdown/db';
import type { Installation } from './installation';
import type { Traffic } from './traffic';

const SINGLE_SCANS = 6;
const BATCH_LINKS = 5;
const SWEEP_EVERY_ROUNDS = 20;

/**
 * Sends rounds of 6 scans, a batch of 5, a report, a look-alike name and searches. Each waits until fewer than
 * `backlog` scans are left, so the workers are never idle and the queue never grows, on any machine.
 */
export async function sendSteadyMix(
  { db, lifetime }: Installation,
  traffic: Traffic,
  backlog: number,
  goesOn: (round: number) => boolean,
): Promise<void> {
  for (let round = 0; goesOn(round); round += 1) {
    if (round % SWEEP_EVERY_ROUNDS === 0) await traffic.sweep();
    await traffic.batch(BATCH_LINKS);
    await traffic.announceCopy(round % 2 === 0 ? 'file' : 'stream');
    const singles = [];
    while (singles.length < SINGLE_SCANS) singles.push(await traffic.scan());
    for (const scam of singles.filter(({ isScam }) => isScam).slice(0, 1))
      await traffic.report(scam);
    do {
      await traffic.search();
      await sleep(500, undefined, lifetime);
    } while ((await countOf(db('scan_queue'))) >= backlog);
  }
}
