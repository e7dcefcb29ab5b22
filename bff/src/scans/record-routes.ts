// The routes that give out what a scan captured.
import type { Context } from 'koa';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import {
  judgedViewOf,
  maskedBody,
  maskedDom,
  maskedTraffic,
  readScreenshot,
  sendAsText,
} from './captured';
import { harOf } from './har';
import { openScan } from './open-scan';
import { pathToPart } from './present';
import type { PageKey, StoredScan } from './record/documents';
import type { ScanRecords } from './services';

export type RecordRoute = RoutesUnder<`/api/scan/{id}/${'screenshot' | 'views' | 'dom' | 'har'}`>;

export function recordHandlers(records: ScanRecords): Handlers<RecordRoute> {
  const { db } = records;

  async function screenshotOf(
    ctx: Context,
    scan: StoredScan,
    key: PageKey | null | undefined,
  ): Promise<Buffer> {
    const image = await readScreenshot(records, scan, key);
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
      const masked = await maskedDom(records, scan);
      sendAsText(request.ctx, `scan-${scan.id}-dom.txt`);
      return masked;
    },

    async 'GET /api/scan/{id}/views/{view}/traffic'(request) {
      const scan = await openScan(db, request);
      const view = indexFrom(request.params.view);
      const { exchanges, ...rest } = await maskedTraffic(records, scan, view);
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
      const masked = await maskedBody(records, scan, view, at);
      sendAsText(request.ctx, `scan-${scan.id}-view-${view}-request-${at}.txt`);
      return masked;
    },

    async 'GET /api/scan/{id}/har'(request) {
      const scan = await openScan(db, request);
      const { exchanges } = await maskedTraffic(records, scan, judgedViewOf(scan));
      request.ctx.attachment(`scan-${scan.id}.har`);
      return JSON.stringify(harOf(exchanges, scan.results?.redirects ?? []));
    },
  };
}

function indexFrom(text: string): number {
  return /^\d{1,4}$/.test(text) ? Number(text) : -1;
}
