import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { LookalikeSource, NameFile } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { HttpProblem } from '../../platform/http/problem';
import { readName } from './names/host-name';
import { NameMatcher, type Hit } from './names/matcher';
import { namesIn } from './names/name-file';
import { addLookalikes } from './store';

const NAMES_BETWEEN_YIELDS = 500;
const MOST_HITS_HELD = 1000;

/** Matches names against the brands as they are now, and stores the hits. Text that is no host name is skipped. */
export async function takeNames(
  db: Database,
  texts: Iterable<string>,
  source: LookalikeSource,
): Promise<NameFile> {
  const matcher = new NameMatcher(await db('own_brands').select('id', 'names', 'domains'));
  const counts = { names: 0, matches: 0, added: 0 };
  const hits = new Map<string, Hit>();
  async function store(): Promise<void> {
    counts.matches += hits.size;
    counts.added += await addLookalikes(db, [...hits.values()], source);
    hits.clear();
  }

  let read = 0;
  for (const text of texts) {
    if (++read % NAMES_BETWEEN_YIELDS === 0) await yieldToOthers();
    const name = readName(text);
    if (!name) continue;
    counts.names += 1;
    for (const hit of matcher.match(name)) hits.set(`${hit.brandId} ${name}`, hit);
    if (hits.size >= MOST_HITS_HELD) await store();
  }
  await store();
  return counts;
}

export async function takeNameFile(db: Database, bytes: Buffer): Promise<NameFile> {
  const counts = await takeNames(db, await namesIn(bytes), 'file');
  if (counts.names > 0) return counts;
  throw new HttpProblem(
    400,
    'no_names',
    'The file holds no domain names. Save it as text, CSV or JSON.',
  );
}
