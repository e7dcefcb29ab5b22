import { BUILT_IN_CATALOGUE } from '../src/brands/built-in';
import { readPage } from '../src/capture/page/read-page';
import { addressOf } from '../src/verdict/address';
import type { Example } from './dataset';
import type { PageExample } from './pages';
import { seededRandom, shuffled } from './random';
import { KINDS } from './written-kinds';

const EACH = 60;
const WEIGHT = 0.5;
const WORDS =
  'amber|anna|birch|book|chore|daily|green|happy|jo|little|lucas|meal|nest|our|paw|quiet|study|sunny|tiny|trail';

/** Pages of each kind, placed at benign addresses. They are for training only, and no figure counts them. */
export function writtenPages(urls: Example[]): PageExample[] {
  const random = seededRandom(5);
  const some = (list: string, least: number, most = least): string[] =>
    shuffled(list.split('|'), random).slice(0, least + Math.floor(random() * (most - least + 1)));
  const randomText = (radix: number): string => random().toString(radix).slice(2, 16);

  return KINDS.flatMap(({ homes, places, titles, sentences, links, controls }) =>
    shuffled(
      urls.filter(({ source }) => homes.includes(source)),
      random,
    )
      .slice(0, EACH)
      .map((home, at) => {
        const { label, domain } = addressOf(home.url, BUILT_IN_CATALOGUE);
        const filled = (text: string): string =>
          text
            .replaceAll('HOST', domain)
            .replaceAll('LABEL', label)
            .replace(/WORD/g, () => some(WORDS, 1).join())
            .replace('YEAR', randomText(10).slice(0, 4))
            .replace('TOKEN', randomText(36))
            .replace('DIGITS', randomText(10));
        const url = places ? new URL(`https://${filled(some(places, 1).join())}`) : home.url;
        const name = addressOf(url, BUILT_IN_CATALOGUE).label.replaceAll('-', ' ');
        const html = filled(`<title>${some(titles, 1).join().replace('LABEL', name)}</title>
          ${some(links, 0, 5)
            .map((link) => `<a href="/${encodeURIComponent(link)}">${link}</a>`)
            .join(' ')}
          <p>${some(sentences, 1, 5).join(' ')}</p>${controls[at % controls.length]}`);
        return {
          ...home,
          url,
          source: 'written',
          weight: WEIGHT,
          page: readPage(url.href, html),
          templateFold: home.fold,
        };
      }),
  );
}
