// The facts in a scan's evidence and artifacts, from all of its views.
import type { ScanPageRow, StoredFact } from '@phishdown/db';
import { LimitExceeded } from '../../platform/pool/pool';
import { shownUrl } from '../../scans/analysis/echoes';
import type { StoredScan, StoredView } from '../../scans/record/documents';
import { findPages, readMarkup, readScripts } from '../../scans/record/pages';
import { findEvidence } from '../../scans/record/store';
import { readTraffic } from '../../scans/record/traffic';
import type { ScanRecords } from '../../scans/services';
import { echoMasker } from '../../urls/echo-mask';
import { privateValuesIn, type PrivateValue } from '../../urls/secrets';
import { factsFrom } from './reported';

const LONGEST_NOTE = 200;

/** None for a scan that has been purged. */
export async function capturedFacts(records: ScanRecords, scan: StoredScan): Promise<StoredFact[]> {
  const { views = [] } = (await findEvidence(records.db, scan.id)) ?? {};
  if (views.length === 0) return [];
  const values = views.flatMap(({ hops }) => hops).flatMap(({ url }) => privateValuesIn(url));
  const pages = new Map((await findPages(records, scan.id)).map((page) => [page.dom_sha256, page]));

  const facts: StoredFact[] = [];
  for (const [page, scripts] of await readScripts(records.artifacts, [...pages.values()])) {
    const url = views[page.view]?.hops[page.hop]?.url ?? scan.url;
    facts.push(...(await namedOn(records, page, scripts, url, values)));
  }
  for (const view of views) facts.push(...(await trafficFacts(records, view, values)));
  return facts.map((fact) => ({ ...fact, isCaptured: true }));
}

async function namedOn(
  { artifacts, analysis }: ScanRecords,
  page: ScanPageRow,
  scripts: string[],
  url: string,
  values: PrivateValue[],
): Promise<StoredFact[]> {
  const source = { url, ...(await readMarkup(artifacts, page)) };
  try {
    const named = await analysis.run('readNamed', source, scripts, values);
    return named.flatMap(({ kind, value }) => factsFrom(kind, [value]));
  } catch (error) {
    // A page that is built to be unreadable must not keep its scan out of the search.
    if (error instanceof LimitExceeded) return [];
    throw error;
  }
}

async function trafficFacts(
  { artifacts }: ScanRecords,
  { trafficSha256, contactedHosts }: StoredView,
  values: PrivateValue[],
): Promise<StoredFact[]> {
  const traffic = trafficSha256 ? await readTraffic(artifacts, trafficSha256) : null;
  const mask = echoMasker(values);
  const noteFor = (url: string): string =>
    shownUrl(url.replace(/[?#].*/s, '').slice(0, 2000), 1, mask).slice(0, LONGEST_NOTE);
  return [
    ...factsFrom('favicon', [traffic?.faviconSha256]),
    ...factsFrom('hash', [traffic?.faviconSha256], 'The favicon'),
    ...contactedHosts.flatMap(({ host, ip }) => [
      ...factsFrom('domain', [host.name]),
      ...factsFrom('ip', [ip], host.name),
    ]),
    // Empty answers and servers' error pages have the same hashes everywhere.
    ...(traffic?.exchanges ?? []).flatMap(({ url, sha256, bytes, status }) =>
      sha256 && bytes && (status ?? 0) < 400 ? factsFrom('hash', [sha256], noteFor(url)) : [],
    ),
  ];
}
