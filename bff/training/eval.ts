// Measures the detector by cross-validation, since the shipped weights have seen every example.
import { BUILT_IN_CATALOGUE } from '../src/brands/built-in';
import { obstacleOn } from '../src/capture/page/obstacles';
import { readPage } from '../src/capture/page/read-page';
import type { Obstacle } from '../src/capture/types';
import { hitsOn } from '../src/verdict/hits';
import { scoreByBaseline } from './baseline';
import { crossValidate, fitUrls, type Judged } from './cross-validate';
import { dataFolder } from './data-folder';
import { isHeldOut, loadPages, loadUrls, type Example } from './dataset';
import { reportKitRules } from './kit-rules';
import { parsePages, type PageExample } from './pages';
import { bySource, recallsOf, summarise } from './tables';

const NOTICE_PAGES: (Obstacle | null)[] = ['host_notice', 'parked'];
const NOTICE_RULES = ['host-warning', 'short-link-stopped'];

/** The scam had gone when this was captured, and its host's notice stood in its place. */
function isHostsNotice({ isPhishing, hits, page }: Judged<PageExample>): boolean {
  return (
    isPhishing &&
    (hits.some(({ id }) => NOTICE_RULES.includes(id)) || NOTICE_PAGES.includes(obstacleOn(page)))
  );
}

/** With the shipped weights, in processor time, so that other work on the machine does not count. */
function perSecond(examples: Example[]): string {
  const before = process.cpuUsage();
  for (const {
    url: { href },
    html,
  } of examples)
    hitsOn(href, html === undefined ? null : readPage(href, html), BUILT_IN_CATALOGUE);
  const { user, system } = process.cpuUsage(before);
  return ((1e6 * examples.length) / (user + system)).toFixed(0);
}

const folder = dataFolder('eval');
const [allUrls, markup] = [loadUrls(folder), loadPages(folder)];
console.log(
  `Speed: ${perSecond(allUrls.filter(isHeldOut))} URLs or ${perSecond(markup)} pages a second.`,
);

const allPages = parsePages(markup);
const { urls, pages } = crossValidate(allUrls, allPages, fitUrls(allUrls, allPages));
const hasPath = ({ url }: Example): boolean => url.pathname + url.search !== '/';

console.log(
  'Cross-validated by domain and by template, with no list, popularity ranking or kit rule.',
);
console.table({
  URL: summarise(urls),
  'URL, held-out domains': summarise(urls.filter(isHeldOut)),
  'URL, host only': summarise(urls.filter((row) => !hasPath(row))),
  'URL, with a path': summarise(urls.filter(hasPath)),
  Page: summarise(pages),
  "Page, without hosts' notices": summarise(pages.filter((row) => !isHostsNotice(row))),
  'Page, held-out domains': summarise(pages.filter(isHeldOut)),
  // The only two sources of pages that one crawler captured, so no artefact tells them apart.
  'Page, one crawler': summarise(pages.filter(({ source }) => source.startsWith('reagan-'))),
});
console.log('Baseline: logistic regression on character n-grams, in the same folds.');
console.table({
  URL: recallsOf(scoreByBaseline(allUrls)),
  Page: recallsOf(scoreByBaseline(allPages)),
});
console.log('URLs by source');
console.table(bySource(urls));
console.log('Pages by source');
console.table(bySource(pages));
await reportKitRules(folder, markup);
