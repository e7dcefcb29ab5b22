import { setTimeout as sleep } from 'node:timers/promises';

/** The first truthy value that `probe` gives. */
export async function eventually(probe, patienceMs = 45_000) {
  const giveUpAt = Date.now() + patienceMs;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > giveUpAt) throw new Error(`Still waiting for ${probe}`);
    await sleep(50);
  }
}
