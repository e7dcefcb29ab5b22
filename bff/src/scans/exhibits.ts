// A scan's pages, in the forms in which other features may use them.
import type { ScanPageRow } from '@phishdown/db';
import { brandsAsOf, currentVersion } from '../brands/taught/versions';
import type { PageSource } from '../capture/types';
import { LimitExceeded } from '../platform/pool/pool';
import { privateValuesIn, type PrivateValue } from '../urls/secrets';
import type { PageSketch } from './analysis/sketch';
import type { Observation } from './observation';
import type { PageKey } from './record/documents';
import { findPages, readMarkup } from './record/pages';
import type { ScanRecords } from './services';

/** A page that may be sent to other people. */
export interface Exhibit extends PageKey {
  isJudged: boolean;
  /** Null if the screenshot may show a private value. */
  screenshotSha256: string | null;
  /** The hash of the DOM as it was captured. */
  domSha256: string;
  /** The masked DOM, and then each frame's. There is none if the page is too complex to mask. */
  readDocuments(this: void): Promise<string[]>;
}

/** The secrets of every hop are private, and so are `moreValues`. */
export async function exhibitsOf(
  records: ScanRecords,
  seen: Observation,
  moreValues: PrivateValue[],
): Promise<Exhibit[]> {
  const hops = seen.views.flatMap((view) => view.hops);
  const values = [...hops.flatMap(({ url }) => privateValuesIn(url)), ...moreValues];
  const pages = await sourcesOf(records, seen);
  const sources = pages.map(({ source }) => source);
  const mayShow = await withinLimits(records.analysis.run('mayShow', sources, values));
  return pages.map(({ view, step, source, screenshot_sha256, dom_sha256 }, at) => ({
    view,
    step,
    isJudged: view === seen.page?.view && step === seen.page.step,
    screenshotSha256: mayShow?.[at] === false ? screenshot_sha256 : null,
    domSha256: dom_sha256,
    readDocuments: async () =>
      (await withinLimits(records.analysis.run('maskPage', source, values))) ?? [],
  }));
}

/** A sketch of each page that the scan still has, in order. Null if they are too complex to read. */
export async function sketchesOf(
  records: ScanRecords,
  seen: Observation,
): Promise<(PageSketch & PageKey)[] | null> {
  const pages = await sourcesOf(records, seen);
  const sources = pages.map(({ source }) => source);
  const taught = await brandsAsOf(records.db, await currentVersion(records.db));
  const sketches = await withinLimits(records.analysis.run('sketchPages', sources, taught));
  return (
    sketches && pages.map(({ view, step }, at) => ({ ...(sketches[at] as PageSketch), view, step }))
  );
}

async function sourcesOf(
  records: ScanRecords,
  { scanId, views, target }: Observation,
): Promise<(ScanPageRow & { source: PageSource })[]> {
  const pages = await findPages(records, scanId);
  return Promise.all(
    pages.map(async (page) => {
      const url = views[page.view]?.hops[page.hop]?.url ?? target.url;
      return { ...page, source: { url, ...(await readMarkup(records.artifacts, page)) } };
    }),
  );
}

function withinLimits<Result>(analysis: Promise<Result>): Promise<Result | null> {
  return analysis.catch((error: unknown) => {
    if (error instanceof LimitExceeded) return null;
    throw error;
  });
}
