// Teaches the made-up brands to the built product, and scans their copies and honest look-alikes in Chromium.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { OwnBrand, Scan } from '@phishdown/contract';
import pMap from 'p-map';
import { startLab } from '../lab/lab';
import { startProduct } from '../lab/product';
import { COPIES } from '../lab/sites/brands/copies';
import { domainsOf, HONEST } from '../lab/sites/brands/honest';
import { MADE_UP_BRANDS, realSite, type MadeUpBrand } from '../lab/sites/brands/made-up';
import { serveVariant, type VariantOf } from '../lab/sites/brands/variants';
import { Lifetime } from '../src/platform/lifetime';
import { throwawayPostgres } from './postgres';

const AT_ONCE = 3;
const OPERATOR_TOKEN = randomUUID();

interface Result {
  brand: MadeUpBrand;
  kind: string;
  isCopy: boolean;
  scan: Scan;
}

const { values: flags } = parseArgs({
  options: { part: { type: 'string', default: '1/1' }, kind: { type: 'string', default: '' } },
});
const [part = NaN, parts = NaN] = flags.part.split('/').map(Number);
if (!(part >= 1 && part <= parts)) throw new Error('Give --part as 1/2, for the first of two.');

/** Each part has every brand and every kind, in other pairs. */
const trials = MADE_UP_BRANDS.flatMap((brand) =>
  Object.entries<VariantOf>({ ...COPIES, ...HONEST })
    .filter((_kind, at) => (at + brand.seed + Math.floor(brand.seed / 4)) % parts === part - 1)
    .filter(([kind]) => new RegExp(flags.kind).test(kind))
    .map(([kind, variantOf]) => ({ brand, kind, variantOf, isCopy: kind in COPIES })),
);

const lifetime = new Lifetime();
await lifetime.run(async () => {
  const { url, folder } = await throwawayPostgres(lifetime);
  const lab = await startLab();
  lifetime.onStop(() => lab.close());
  const product = await startProduct({
    ...lab.settings,
    DATABASE_URL: url,
    DATA_DIR: folder,
    OPERATOR_TOKEN,
    RATE_LIMIT_EXEMPT_CIDRS: '127.0.0.1',
  });
  lifetime.onStop(() => product.stop());
  const inLanes = { concurrency: AT_ONCE, signal: lifetime.signal };

  await pMap(
    MADE_UP_BRANDS,
    async (brand) => {
      lab.sites.set(brand.domain, realSite(brand));
      const { status, problem, marks } = await finished<OwnBrand>(
        `${product.url}/api/operator/brands`,
        {
          name: brand.name,
          domains: domainsOf(brand),
          pages: [lab.link(`https://${brand.domain}/`)],
        },
      );
      if (status !== 'ready') throw new Error(`${brand.name} was not learned. ${problem}`);
      if (marks.length < 2) console.log(`${brand.name}: its logo or favicon was not learned.`);
    },
    inLanes,
  );
  const results = await pMap(
    trials,
    async ({ variantOf, ...trial }) => {
      const scan = await finished<Scan>(`${product.url}/api/scan`, {
        url: serveVariant(lab, await variantOf(trial.brand)),
        userAgent: 'desktop',
        // A public scan could list a host, and the list would then judge later scans.
        visibility: 'private',
      });
      const result = { ...trial, scan };
      if (isMalicious(result) !== trial.isCopy) printError(result);
      return result;
    },
    inLanes,
  );
  printFigures(results);
});

/** Posts a brand or a scan, and gives it once the work on it has ended. */
async function finished<Made extends OwnBrand | Scan>(url: string, body: object): Promise<Made> {
  const headers = { authorization: `Bearer ${OPERATOR_TOKEN}`, 'content-type': 'application/json' };
  let response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  for (;;) {
    if (!response.ok) throw new Error(await response.text());
    const made = (await response.json()) as Made;
    if (made.status !== 'pending' && made.status !== 'learning') return made;
    await sleep(250);
    response = await fetch(`${url}/${made.id}`, { headers });
  }
}

function isMalicious({ scan }: Result): boolean {
  return scan.verdict === 'malicious';
}

function printError({ brand, kind, isCopy, scan }: Result): void {
  const findings = scan.threatIndicators.map(
    ({ id, points, evidence }) => `\n  ${id} ${points}: ${evidence}`,
  );
  console.log(
    `${isCopy ? 'Missed' : 'Accused'}: ${brand.name} (${brand.style}, ${brand.template}), ${kind}: ${scan.verdict}${findings.join('')}`,
  );
}

function printFigures(results: Result[]): void {
  const row = (isCounted: (result: Result) => boolean): object => {
    const some = results.filter(isCounted);
    return {
      pages: some.length,
      malicious: some.filter(isMalicious).length,
      suspicious: some.filter(({ scan }) => scan.verdict === 'suspicious').length,
      'brand named': some.filter(({ scan, brand }) => scan.brand === brand.name).length,
    };
  };
  const kinds = Object.keys({ ...COPIES, ...HONEST });
  console.table({
    ...Object.fromEntries(kinds.map((kind) => [kind, row((result) => result.kind === kind)])),
    'All copies': row(({ isCopy }) => isCopy),
    'All honest pages': row(({ isCopy }) => !isCopy),
  });
}
