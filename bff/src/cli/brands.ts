import { readFile } from 'node:fs/promises';
import { brandRequestSchema, type OwnBrand } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { COMMAND_LINE } from '../access/actions';
import { withRuntime, type Runtime } from '../app/runtime';
import { openScanServices } from '../app/scan-services';
import type { Settings } from '../app/settings';
import { ensureBrowserDaily } from '../capture/browser/install';
import { parseInput } from '../platform/http/problem';
import { findScan } from '../scans/record/store';
import { failScans } from '../scans/run/ending';
import { runScan } from '../scans/run/scan-job';
import { defang } from '../urls/defang';
import { listBrands } from '../watch/teach/brand-store';
import { learnFromScan } from '../watch/teach/learn';
import { matchesPage } from '../watch/teach/match-store';
import { pagesOf } from '../watch/teach/page-store';
import { presentBrand, presentBrands } from '../watch/teach/present';
import { addLogo, forgetBrand, readLogo, teachBrand } from '../watch/teach/teach';
import { printable } from './printable';

export interface BrandFlags {
  domain: string[];
  page?: string[];
  logo?: string;
  wait: boolean;
}

/** Gives the exit code: 1 if no page could be seen. */
export async function addBrand(
  name: string,
  flags: BrandFlags,
  settings: Settings,
): Promise<number> {
  const request = parseInput(brandRequestSchema, {
    name,
    domains: flags.domain,
    pages: flags.page,
  });
  const file = flags.logo === undefined ? null : await readLogoFile(flags.logo);
  if (flags.wait) ensureBrowserDaily(settings.CHROMIUM_PATH, settings.DATA_DIR);
  return withRuntime(settings, async (runtime) => {
    const logo = file && (await readLogo(runtime, file));
    const id = await teachBrand(runtime.db, COMMAND_LINE, request);
    if (logo) await addLogo(runtime, COMMAND_LINE, id, logo);
    if (flags.wait) await learnHere(runtime, id);
    const brand = await presentBrand(runtime.db, id);
    print(linesOf(brand));
    return brand.status === 'failed' ? 1 : 0;
  });
}

function readLogoFile(path: string): Promise<Buffer> {
  return readFile(path).catch((cause: Error) => {
    throw new Error(`The logo cannot be read: ${cause.message}`, { cause });
  });
}

/** No server need be running. If one takes the same scans from the queue, the first to end counts. */
async function learnHere(runtime: Runtime, brandId: number): Promise<void> {
  const { db, lifetime } = runtime;
  const services = openScanServices(runtime);
  for (const { url, scan_id } of await pagesOf(db, brandId)) {
    const scan = scan_id && (await findScan(db, scan_id));
    if (!scan) continue;
    console.error(`Visiting ${printable(url)}…`);
    const cause = scan.status === 'pending' && (await runScan(scan, services, lifetime.signal));
    if (cause) await db.transaction((trx) => failScans(trx, services, [scan], cause));
    await learnFromScan(runtime, { brandId, scanId: scan.id });
  }
}

export async function printBrands(settings: Settings): Promise<void> {
  const brands = await withRuntime(settings, ({ db }) => presentBrands(db));
  if (brands.length === 0)
    return console.error(
      'No brand is taught yet. Teach one with: phishdown brands add NAME --domain DOMAIN',
    );
  const widths = [4, Math.max(...brands.map(({ name }) => name.length), 'Name'.length), 8, 0];
  const rows = brands.map(({ id, name, status, domains }) => [
    String(id),
    name,
    status,
    domains.join(', '),
  ]);
  print(
    [['ID', 'Name', 'State', 'Domains'], ...rows].map((row) =>
      row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  '),
    ),
  );
}

export function showBrand(nameOrId: string, settings: Settings): Promise<void> {
  return withRuntime(settings, async ({ db }) => {
    const { id } = await namedBrand(db, nameOrId);
    const { total, isComplete, items } = await matchesPage(db, id, 0);
    print([
      ...linesOf(await presentBrand(db, id)),
      `Matches:  ${total}${isComplete ? '' : ' so far; a worker reads the older scans'}`,
      ...items.map(({ scanId, url, reason }) => `  Scan ${scanId}, ${defang(url)}: ${reason}`),
    ]);
  });
}

export function removeBrand(nameOrId: string, settings: Settings): Promise<void> {
  return withRuntime(settings, async ({ db }) => {
    const { id, name } = await namedBrand(db, nameOrId);
    await forgetBrand(db, COMMAND_LINE, id);
    print([`${name} is forgotten.`]);
  });
}

async function namedBrand(db: Database, nameOrId: string): Promise<{ id: number; name: string }> {
  const brands = await listBrands(db);
  const wanted = nameOrId.trim().toLowerCase();
  const brand =
    brands.find(({ name }) => name.toLowerCase() === wanted) ??
    brands.find(({ id }) => String(id) === wanted);
  if (!brand) throw new Error('No brand has that name or ID. "phishdown brands list" shows them.');
  return brand;
}

function linesOf({ id, name, status, names, domains, marks, pages }: OwnBrand): string[] {
  const count = (kind: string): number => marks.filter((mark) => mark.kind === kind).length;
  return [
    `${name} (ID ${id}): ${status}${status === 'failed' ? '. Its names and domains count all the same.' : ''}`,
    `Names:    ${names.map(({ text, isOrdinary }) => (isOrdinary ? `${text} (ordinary words)` : text)).join(', ')}`,
    `Domains:  ${domains.join(', ')}`,
    `Logos:    ${count('logo')}`,
    `Favicons: ${count('favicon')}`,
    ...pages.flatMap((page) => [
      `Page:     ${page.url}: ${page.problem ?? page.title ?? page.status}`,
      ...(page.loginFields.length > 0
        ? [`  Its login asks for: ${page.loginFields.join(', ')}`]
        : []),
    ]),
  ];
}

function print(lines: string[]): void {
  console.log(lines.map(printable).join('\n'));
}
