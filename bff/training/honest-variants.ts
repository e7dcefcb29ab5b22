import type { PageContent } from '../src/capture/page/types';
import { sharedHostOf } from '../src/urls/shared-hosts';
import type { Example } from './dataset';
import type { PageExample } from './pages';
import { seededRandom } from './random';

const WEIGHT = 0.3;

/**
 * The benign pages are nearly all large sites on their own domains, from which a model would learn
 * that small or freely hosted means phishing. So each is also cut down to what one person might
 * make: once where it is, and once at a benign address on a shared host.
 */
export function honestVariants(pages: PageExample[], urls: Example[]): PageExample[] {
  const random = seededRandom(4);
  const tenants = urls.filter(
    ({ isPhishing, url }) => !isPhishing && sharedHostOf(url.hostname)?.tenancy === 'subdomain',
  );
  return pages
    .filter(({ isPhishing }) => !isPhishing)
    .flatMap((example) => {
      const homes = tenants.filter(({ fold }) => fold === example.fold);
      const url = homes[Math.floor(random() * homes.length)]?.url ?? example.url;
      const moved = { ...cutDown(example.page, random), url: url.href, forms: [], buttons: [] };
      return [
        { ...example, weight: WEIGHT, page: cutDown(example.page, random) },
        // A sign-in page's title would make it a copy of somebody's site, not a personal one.
        {
          ...example,
          weight: WEIGHT,
          url,
          page: { ...moved, title: moved.text.split(' ', 4).slice(1).join(' ') },
        },
      ];
    });
}

function cutDown(page: PageContent, random: () => number): PageContent {
  const length = Math.round(60 * 25 ** random());
  const start = Math.floor(random() * Math.max(0, page.text.length - length));
  return {
    ...page,
    text: page.text.slice(start, start + length),
    headings: [],
    links: page.links.filter(() => random() < 0.3).slice(0, Math.floor(random() ** 2 * 8)),
    buttons: page.buttons.slice(0, 2),
    meta: new Map(),
    assets: [],
    comments: [],
  };
}
