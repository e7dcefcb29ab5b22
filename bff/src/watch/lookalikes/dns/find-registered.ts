import { randomBytes } from 'node:crypto';
import type { NameRecords } from '@phishdown/db';
import pMap from 'p-map';
import { standsOut } from './compare';
import { hasRecords, type Lookups } from './lookups';

const AT_ONCE = 64;

/** The candidates that someone has registered. Some TLDs and resolvers answer every name, and those answers do not count. */
export async function findRegistered<Candidate extends { domain: string }>(
  lookups: Lookups,
  candidates: Candidate[],
  signal: AbortSignal,
): Promise<{ registered: Candidate[]; unanswered: number }> {
  const decoys = new Map<string, Promise<[NameRecords, NameRecords]>>();
  function decoysBeside(domain: string): Promise<[NameRecords, NameRecords]> {
    const parent = domain.slice(domain.indexOf('.'));
    const decoy = (): Promise<NameRecords> =>
      lookups.recordsOf(`x${randomBytes(10).toString('hex')}${parent}`);
    const pair = decoys.get(parent) ?? Promise.all([decoy(), decoy()]);
    decoys.set(parent, pair);
    return pair;
  }
  async function isRegistered(domain: string): Promise<boolean> {
    const records = await lookups.recordsOf(domain);
    return hasRecords(records) && standsOut(records, await decoysBeside(domain));
  }

  const answers = await pMap(candidates, ({ domain }) => isRegistered(domain).catch(() => null), {
    concurrency: AT_ONCE,
    signal,
  });
  return {
    registered: candidates.filter((_candidate, at) => answers[at]),
    unanswered: answers.filter((answer) => answer === null).length,
  };
}
