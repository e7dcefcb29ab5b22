// Measures the grouping of kits on stored markup, which is read as text. `--groups` also prints every campaign.
import { KIT_NAMES, kitPage, type KitName } from '../lab/sites/kits';
import { siteOf } from '../src/urls/site';
import { bondsBetween, indexKeysOf, ownPartsShared, type Bond } from '../src/verdict/parts/compare';
import type { KitReading } from '../src/verdict/parts/types';
import { dataFolder } from './data-folder';
import { loadPages } from './dataset';
import { readKitIn } from './read-kit';

const COPIES = 50;
const BRANDS = ['PayPal', 'Netflix', 'Microsoft', 'Wells Fargo', 'Tarnwick Mutual'];
const VICTIMS = ['ann@mail.example', 'Bo Lindqvist', 'r.okafor@firm.example'];

interface Page {
  site: string;
  title: string;
  isPhishing: boolean;
  reading: KitReading;
  keys: number[];
}

interface Tie {
  pages: [Page, Page];
  bonds: Bond[];
}

function pageOf(url: string, html: string, isPhishing: boolean): Page[] {
  const reading = readKitIn(url, html);
  if (!reading) return [];
  const title = /<title[^>]*>([^<]{0,60})/i.exec(html)?.[1]?.replace(/\s+/g, ' ') ?? '';
  const site = siteOf(new URL(url).hostname);
  return [{ site, title, isPhishing, reading, keys: indexKeysOf(reading.parts) }];
}

/** The pairs of different sites that the index would bring together. */
function pairsAmong(pages: Page[]): [Page, Page][] {
  const index = new Map<number, Page[]>();
  return pages.flatMap((page) => {
    const met = new Set(page.keys.flatMap((key) => index.get(key) ?? []));
    for (const key of page.keys) index.set(key, [...(index.get(key) ?? []), page]);
    return [...met]
      .filter(({ site }) => site !== page.site)
      .map((other): [Page, Page] => [page, other]);
  });
}

function teaches(teacher: Page, page: Page): boolean {
  return (
    teacher.reading.unaided === 'convicted' &&
    ownPartsShared(page.reading, teacher.reading).length > 0
  );
}

/** No honest page vouches for a part here, which is the worst case. */
function tiesAmong(pages: Page[]): Tie[] {
  return pairsAmong(pages).flatMap(([one, other]): Tie[] => {
    const [accused, follower] = one.reading.unaided ? [one, other] : [other, one];
    const bonds = follower.reading.unaided
      ? bondsBetween(one.reading, other.reading)
      : teaches(accused, follower)
        ? ownPartsShared(follower.reading, accused.reading)
        : [];
    return bonds.length > 0 ? [{ pages: [one, other], bonds }] : [];
  });
}

function campaignsOf(ties: Tie[]): Set<Page>[] {
  const campaigns = new Map<Page, Set<Page>>();
  for (const { pages } of ties) {
    const [one, other] = pages.map((page) => campaigns.get(page) ?? new Set([page])) as [
      Set<Page>,
      Set<Page>,
    ];
    if (one === other) continue;
    const joined = new Set([...one, ...other]);
    for (const page of joined) campaigns.set(page, joined);
  }
  return [...new Set(campaigns.values())].sort((a, b) => b.size - a.size);
}

function copiesOf(kit: KitName): Page[] {
  return Array.from({ length: COPIES }, (_, seed) => {
    const [brand, victim] = [BRANDS[seed % BRANDS.length], VICTIMS[seed % VICTIMS.length]];
    const html = kitPage(kit, { seed, brand, victim, owner: 1 + (seed % 3) });
    const host =
      seed % 2 === 0
        ? `${kit}${seed}-verify-account.example`
        : `q${kit.length}${KIT_NAMES.indexOf(kit)}x${seed}.example`;
    return pageOf(`https://${host}/${seed}/`, html, true);
  }).flat();
}

function reportLabKits(): void {
  const copies = new Map(KIT_NAMES.map((kit) => [kit, copiesOf(kit)]));
  const campaigns = campaignsOf(tiesAmong([...copies.values()].flat()));
  const rows = [...copies].map(([kit, pages]) => {
    const own = campaigns.filter((campaign) => pages.some((page) => campaign.has(page)));
    const weak = pages.filter(({ reading }) => !reading.unaided);
    const largest = own[0] ?? new Set();
    return {
      kit,
      'in one campaign': `${pages.filter((page) => largest.has(page)).length} of ${COPIES}`,
      'not accused alone': weak.length,
      'of those, given the finding': weak.filter((page) =>
        pages.some((other) => teaches(other, page)),
      ).length,
      'pages of other kits': own
        .flatMap((each) => [...each])
        .filter((page) => !pages.includes(page)).length,
    };
  });
  console.table(rows);
}

/** An attacker plants all of an honest page's parts in a convicted page that names no source. */
function isPoisonable({ reading }: Page): boolean {
  const parts = reading.parts.map((part) => ({ ...part, grade: 'telling' as const }));
  return ownPartsShared(reading, { ...reading, parts, sources: [] }).length > 0;
}

function describe(campaign: Set<Page>, ties: Tie[]): string {
  const own = ties.filter(({ pages }) => campaign.has(pages[0]));
  const kinds = new Set(own.flatMap(({ bonds }) => bonds.map(({ kind }) => kind)));
  const titles = [...new Set([...campaign].map(({ title }) => title))];
  return `${campaign.size} pages by ${[...kinds].join(', ')}: ${JSON.stringify(titles.slice(0, 8))}`;
}

function reportStoredPages(folder: string): void {
  const examples = loadPages(folder);
  const pages = examples.flatMap(({ url, html = '', isPhishing }) =>
    pageOf(url.href, html, isPhishing),
  );
  const ties = tiesAmong(pages);
  const campaigns = campaignsOf(ties);
  const grouped = new Set(campaigns.flatMap((campaign) => [...campaign]));
  const taught = new Set(
    ties.flatMap(({ pages: [one, other] }) => [
      teaches(one, other) && other,
      teaches(other, one) && one,
    ]),
  );
  const line = (isPhishing: boolean): Record<string, number> => {
    const own = pages.filter((page) => page.isPhishing === isPhishing);
    return {
      pages: examples.filter((example) => example.isPhishing === isPhishing).length,
      read: own.length,
      'accused alone': own.filter(({ reading }) => reading.unaided).length,
      'in a campaign': own.filter((page) => grouped.has(page)).length,
      'given the finding': own.filter((page) => taught.has(page)).length,
      'lifted by it': own.filter((page) => taught.has(page) && !page.reading.unaided).length,
    };
  };
  console.table({ honest: line(false), phishing: line(true) });
  const honest = pages.filter(({ isPhishing }) => !isPhishing);
  const poisonable = honest.filter(isPoisonable);
  console.log(`${campaigns.length} campaigns. The largest has ${campaigns[0]?.size ?? 0} pages.`);
  console.log(
    `${poisonable.length} honest pages would get the finding if their parts were planted in a kit.`,
  );
  if (!process.argv.includes('--groups')) return;
  for (const { site, title, reading } of [
    ...poisonable,
    ...honest.filter((page) => grouped.has(page)),
  ])
    console.log(
      'Honest:',
      site,
      title,
      reading.parts.map(({ kind, grade, label }) => [kind, grade, label].join(' ')).join('; '),
    );
  for (const campaign of campaigns) console.log(describe(campaign, ties));
}

const folder = dataFolder('eval:campaigns');
reportLabKits();
reportStoredPages(folder);
