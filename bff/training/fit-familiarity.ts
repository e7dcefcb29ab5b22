import {
  eachRun,
  FAMILIARITY_BITS,
  packCounts,
  type Familiarity,
} from '../src/verdict/model/familiarity';

/** Each distinct word counts once, so that no one site makes its own words familiar. */
export function fitFamiliarity(honest: Iterable<string>, phishing: Iterable<string>): Familiarity {
  const [honestCounts, phishingCounts] = [countRuns(honest), countRuns(phishing)];
  return Uint8Array.from(honestCounts, (count, slot) =>
    packCounts(count, phishingCounts[slot] as number),
  );
}

function countRuns(words: Iterable<string>): Uint32Array {
  const counts = new Uint32Array(2 ** FAMILIARITY_BITS);
  for (const word of new Set(words))
    eachRun(word, (slot) => (counts[slot] = (counts[slot] as number) + 1));
  return counts;
}
