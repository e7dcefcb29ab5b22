// The routes that give out what a scan captured.
import type { Context } from 'koa';
import type { PageSource } from '../capture/types';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import { HttpProblem } from '../platform/http/problem';
import { privateValuesIn } from '../urls/secrets';
import { laterHopValues } from './analysis/echoes';
import type { TrafficSource } from './analysis/show-traffic';
import { harOf } from './har';
import { openScan } from './open-scan';
import { pathToPart } from './present';
import type { PageKey, StoredScan } from './record/documents';
import { findPage, findPages, readMarkup } from './record/pages';
import { findEvidence } from './record/store';
import { readTraffic } from './record/traffic';
import type { ScanRecords } from './services';

export type RecordRoute = RoutesUnder<`/api/scan/{id}/${'screenshot' | 'views' | 'dom' | 'har'}`>;

const NOT_CAPTURED = new HttpProblem(404, 'not_captured', 'This scan did not capture that.');

export function recordHandlers(records: ScanRecords): Handlers<RecordRoute> {
  const { db, artifacts, analysis } = records;

  async function screenshotOf(
    ctx: Context,
    scan: StoredScan,
    key: PageKey | null | undefined,
  ): Promise<Buffer> {
    const sha256 = (await findPage(records, scan.id, key))?.screenshot_sha256;
    const image = sha256 && (await artifacts.read(sha256));
    if (!image) throw NOT_CAPTURED;
    ctx.set('Cache-Control', 'private, max-age=300');
    return image;
  }

  return {
    async 'GET /api/scan/{id}/screenshot'(request) {
      const scan = await openScan(db, request);
      return screenshotOf(request.ctx, scan, scan.results?.page);
    },

    async 'GET /api/scan/{id}/views/{view}/screenshot'(request) {
      const scan = await openScan(db, request);
      const view = indexFrom(request.params.view);
      const step = scan.results?.cloaking.views[view]?.picturedStep ?? null;
      return screenshotOf(request.ctx, scan, step === null ? null : { view, step });
    },

    async 'GET /api/scan/{id}/views/{view}/steps/{step}/screenshot'(request) {
      const scan = await openScan(db, request);
      const view = indexFrom(request.params.view);
      const step =
        scan.results?.cloaking.views[view]?.steps[indexFrom(request.params.step)]?.picturedStep ??
        null;
      return screenshotOf(request.ctx, scan, step === null ? null : { view, step });
    },

    async 'GET /api/scan/{id}/dom'(request) {
      const scan = await openScan(db, request);
      const page = await findPage(records, scan.id, scan.results?.page);
      // Without the evidence, the secrets to mask are unknown.
      const evidence = await findEvidence(db, scan.id);
      if (!page || !evidence) throw NOT_CAPTURED;
      const source = { url: scan.url, ...(await readMarkup(artifacts, page)) };
      const [masked] = await analysis.run('maskPage', source, laterHopValues(evidence.views));
      sendAsText(request.ctx, `scan-${scan.id}-dom.txt`);
      return masked;
    },

    async 'GET /api/scan/{id}/views/{view}/traffic'(request) {
      const scan = await openScan(db, request);
      const view = indexFrom(request.params.view);
      const { exchanges, ...rest } = await analysis.run(
        'showTraffic',
        await trafficSourceOf(records, scan, view),
      );
      const requests = exchanges.map((exchange, at) => ({
        ...exchange,
        bodyUrl: exchange.body?.isText
          ? pathToPart(scan, `views/${view}/requests/${at}/body`, request.query.key)
          : null,
      }));
      return { ...rest, requests };
    },

    async 'GET /api/scan/{id}/views/{view}/requests/{request}/body'(request) {
      const scan = await openScan(db, request);
      const [view, at] = [indexFrom(request.params.view), indexFrom(request.params.request)];
      const source = await trafficSourceOf(records, scan, view);
      const kept = source.traffic.exchanges[at]?.body;
      const body = kept?.isText && (await artifacts.read(kept.sha256));
      if (!body) throw NOT_CAPTURED;
      const masked = await analysis.run('showBody', body.toString(), source);
      sendAsText(request.ctx, `scan-${scan.id}-view-${view}-request-${at}.txt`);
      return masked;
    },

    async 'GET /api/scan/{id}/har'(request) {
      const scan = await openScan(db, request);
      const view = scan.results?.cloaking.views.findIndex(({ isJudged }) => isJudged) ?? -1;
      const { exchanges } = await analysis.run(
        'showTraffic',
        await trafficSourceOf(records, scan, view),
      );
      request.ctx.attachment(`scan-${scan.id}.har`);
      return JSON.stringify(harOf(exchanges, scan.results?.redirects ?? []));
    },
  };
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
function sendAsText(ctx: Context, fileName: string): void {
  ctx.attachment(fileName);
  ctx.set('Content-Security-Policy', "sandbox; default-src 'none'");
}

function indexFrom(text: string): number {
  return /^\d{1,4}$/.test(text) ? Number(text) : -1;
}
