// What a scan captured, in the forms in which it may leave. The caller must have checked who is asking.
import type { Context } from 'koa';
import type { PageSource } from '../capture/types';
import { HttpProblem } from '../platform/http/problem';
import { privateValuesIn } from '../urls/secrets';
import { laterHopValues } from './analysis/echoes';
import type { ShownTraffic, TrafficSource } from './analysis/show-traffic';
import type { PageKey, StoredScan } from './record/documents';
import { findPage, findPages, readMarkup } from './record/pages';
import { findEvidence } from './record/store';
import { readTraffic } from './record/traffic';
import type { ScanRecords } from './services';

export const NOT_CAPTURED = new HttpProblem(404, 'not_captured', 'This scan did not capture that.');

export function judgedViewOf({ results }: StoredScan): number {
  return results?.cloaking.views.findIndex(({ isJudged }) => isJudged) ?? -1;
}

/** A JPEG. */
export async function readScreenshot(
  records: ScanRecords,
  scan: StoredScan,
  key: PageKey | null | undefined,
): Promise<Buffer> {
  const sha256 = (await findPage(records, scan.id, key))?.screenshot_sha256;
  const image = sha256 && (await records.artifacts.read(sha256));
  if (!image) throw NOT_CAPTURED;
  return image;
}

export async function maskedDom(
  records: ScanRecords,
  scan: StoredScan,
): Promise<string | undefined> {
  const page = await findPage(records, scan.id, scan.results?.page);
  // Without the evidence, the secrets to mask are unknown.
  const evidence = await findEvidence(records.db, scan.id);
  if (!page || !evidence) throw NOT_CAPTURED;
  const source = { url: scan.url, ...(await readMarkup(records.artifacts, page)) };
  const [masked] = await records.analysis.run('maskPage', source, laterHopValues(evidence.views));
  return masked;
}

export async function maskedTraffic(
  records: ScanRecords,
  scan: StoredScan,
  view: number,
): Promise<ShownTraffic> {
  return records.analysis.run('showTraffic', await trafficSourceOf(records, scan, view));
}

export async function maskedBody(
  records: ScanRecords,
  scan: StoredScan,
  view: number,
  request: number,
): Promise<string> {
  const source = await trafficSourceOf(records, scan, view);
  const kept = source.traffic.exchanges[request]?.body;
  const body = kept?.isText && (await records.artifacts.read(kept.sha256));
  if (!body) throw NOT_CAPTURED;
  return records.analysis.run('showBody', body.toString(), source);
}

async function trafficSourceOf(
  records: ScanRecords,
  scan: StoredScan,
  view: number,
): Promise<TrafficSource> {
  const { views = [] } = (await findEvidence(records.db, scan.id)) ?? {};
  const { trafficSha256, hops = [] } = views[view] ?? {};
  const traffic = trafficSha256 && (await readTraffic(records.artifacts, trafficSha256));
  if (!traffic) throw NOT_CAPTURED;

  const shownStep = scan.results?.cloaking.views[view]?.picturedStep;
  const rows = (await findPages(records, scan.id))
    .filter((row) => row.view === view)
    .reverse()
    .sort((a, b) => Number(b.step === shownStep) - Number(a.step === shownStep));
  const pages: PageSource[] = await Promise.all(
    rows.map(async (row) => ({
      url: hops[row.hop]?.url ?? scan.url,
      ...(await readMarkup(records.artifacts, row)),
    })),
  );
  // A HAR file is passed around, so even the link's own secrets are masked here.
  const values = views.flatMap((each) => each.hops).flatMap(({ url }) => privateValuesIn(url));
  return { traffic, pages, values };
}

/** What was captured is hostile, so it leaves only as text to save, and never as a page of our origin. */
export function sendAsText(ctx: Context, fileName: string): void {
  ctx.attachment(fileName);
  ctx.set('Content-Security-Policy', "sandbox; default-src 'none'");
}
