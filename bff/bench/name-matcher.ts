import { parse } from 'tldts';
import { readName } from '../src/watch/lookalikes/names/host-name';
import { NameMatcher, type WatchedBrand } from '../src/watch/lookalikes/names/matcher';
import { seededRandom } from '../training/random';
import { typicalMs } from './measure';
import { madeUpNames } from './names';

const [NAMES, BRANDS, RUNS] = [20_000, 100, 5];
const SYLLABLES = 'lar fen mos tarn wick gate quil bro dun vel ora sun kes pay nor'.split(' ');

function madeUpBrands(): WatchedBrand[] {
  const random = seededRandom(16);
  const syllable = (): string => SYLLABLES[Math.floor(random() * SYLLABLES.length)] as string;
  return Array.from({ length: BRANDS }, (_none, id) => {
    const label = syllable() + syllable() + syllable();
    return {
      id,
      names: [{ text: `${label} Bank`, isOrdinary: false }],
      domains: [`${label}.example`],
    };
  });
}

/** Names a second. The baseline only parses each name and searches it for each brand's exact label. */
export async function measureNameMatcher(): Promise<{ baseline: number; ours: number }> {
  const [names, brands] = [madeUpNames(NAMES), madeUpBrands()];
  const labels = brands.map(({ domains }) => domains[0]?.split('.')[0] ?? '');
  const matcher = new NameMatcher(brands);
  const search = (name: string): boolean => {
    const { domain } = parse(name, { allowPrivateDomains: true });
    return labels.some((label) => domain?.includes(label));
  };
  const [baselineMs = NaN, oursMs = NaN] = await typicalMs(
    RUNS,
    [
      () => Promise.resolve(names.filter(search)),
      () => Promise.resolve(names.flatMap((name) => matcher.match(readName(name) ?? ''))),
    ],
    1,
  );
  return { baseline: (1000 * NAMES) / baselineMs, ours: (1000 * NAMES) / oursMs };
}
