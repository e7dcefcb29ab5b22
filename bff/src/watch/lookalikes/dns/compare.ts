import type { NameRecords } from '@phishdown/db';

const overlap = (some: string[], others: string[]): boolean =>
  some.some((value) => others.includes(value));

/** A pool of servers answers with a different few each time, so only a wholly new set is a change. */
const differs = (now: string[], before: string[]): boolean =>
  now.length + before.length > 0 && !overlap(now, before);

export function hasChanged(now: NameRecords, before: NameRecords): boolean {
  return (
    differs(now.addresses, before.addresses) ||
    differs(now.mailServers, before.mailServers) ||
    differs(now.nameServers, before.nameServers)
  );
}

/** Whether a name has a record that two made-up names beside it lack. A type in which those two differ proves nothing. */
export function standsOut(records: NameRecords, [one, other]: [NameRecords, NameRecords]): boolean {
  return (['addresses', 'mailServers', 'nameServers'] as const).some(
    (type) =>
      records[type].length > 0 &&
      !differs(one[type], other[type]) &&
      !overlap(records[type], [...one[type], ...other[type]]),
  );
}
