import { BUILT_IN_CATALOGUE } from '../src/brands/built-in';
import { addressFrom } from '../src/verdict/address';
import { foldOf, type Example } from './dataset';
import type { PageExample } from './pages';

const MOST_OF_A_DOMAIN = 3;

/**
 * The benign URLs are mostly bare hosts, from which a model learns that any subdomain or long path means phishing.
 * Benign pages link to many more. These are for training only, and no figure counts them.
 */
export function linkedUrls(pages: PageExample[]): Example[] {
  const counts = new Map<string, number>();
  const seen = new Set<string>();
  return pages
    .filter(({ isPhishing }) => !isPhishing)
    .flatMap(({ url, page }) =>
      [url.href, ...page.links].flatMap((link) => {
        const address = addressFrom(link, url.href, BUILT_IN_CATALOGUE);
        if (!address || address.isIp || address.owners.length > 0) return [];
        const count = counts.get(address.domain) ?? 0;
        const place = address.host + address.url.pathname.split('/', 2).join('/');
        if (count >= MOST_OF_A_DOMAIN || seen.has(place)) return [];
        counts.set(address.domain, count + 1);
        seen.add(place);
        return {
          url: address.url,
          isPhishing: false,
          source: 'linked',
          fold: foldOf(address.host),
        };
      }),
    );
}
