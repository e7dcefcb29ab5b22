import { parseArgs } from 'node:util';
import { Lifetime } from '../../src/platform/lifetime';
import { ROUNDS, runFaults } from './faults';
import { runSoak, SOAK_MINUTES } from './soak';

const { values } = parseArgs({
  options: { short: { type: 'boolean' }, soak: { type: 'boolean' }, minutes: { type: 'string' } },
});
const minutes = Number(values.minutes ?? SOAK_MINUTES.usual);
if (!(minutes >= SOAK_MINUTES.fewest) || (values.minutes && !values.soak)) {
  console.error(`--minutes goes with --soak, and takes a number from ${SOAK_MINUTES.fewest} up.`);
  process.exit(1);
}

const lifetime = new Lifetime();
await lifetime.run(() =>
  values.soak
    ? runSoak(lifetime, minutes)
    : runFaults(lifetime, values.short ? ROUNDS.short : ROUNDS.full),
);
