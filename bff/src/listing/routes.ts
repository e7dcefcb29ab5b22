import { Readable } from 'node:stream';
import { EXPORT_FORMATS, type ExportFormat } from '@phishdown/contract';
import { EXPORT_TYPES, FEED_CURSOR_HEADER } from '@phishdown/contract/routes';
import type { Database } from '@phishdown/db';
import type { Context } from 'koa';
import { batched } from '../platform/batched';
import type { Handlers } from '../platform/http/handlers';
import { parseUrlInput } from '../urls/url-input';
import { changesSince, latestCursor } from './feed/changes';
import { exportFeed } from './feed/export';
import { FORMATS } from './feed/export-formats';
import { FeedPaginator } from './feed/paginator';
import { feedState } from './feed/read';
import { exportUrls } from './feed/urls';
import { matchesForEach } from './match';
import { listStatuses } from './sources';

type ExportHandlers = Handlers<`GET /api/blocklist.${ExportFormat}`>;

export function listingHandlers(
  db: Database,
): Handlers<
  | 'GET /api/check'
  | 'GET /api/domains'
  | 'GET /api/lists'
  | 'GET /api/feed/changes'
  | 'GET /api/blocklist.urls'
> &
  ExportHandlers {
  const feed = new FeedPaginator(db);
  const matchesFor = batched((urls: URL[]) => matchesForEach(db, urls));
  const exports = EXPORT_FORMATS.map((format) => [
    `GET /api/blocklist.${format}`,
    ({ ctx }: { ctx: Context }) => streamExport(db, ctx, format),
  ]);
  return {
    async 'GET /api/check'({ query }) {
      const { url } = parseUrlInput(query.url);
      const matches = await matchesFor(url);
      return { url: url.href, listed: matches.length > 0, matches };
    },
    'GET /api/domains': ({ query }) => feed.page(query),
    'GET /api/lists': async () => ({ lists: await listStatuses(db) }),
    'GET /api/feed/changes'({ query, ctx }) {
      ctx.set('Cache-Control', 'no-store');
      return changesSince(db, query);
    },
    async 'GET /api/blocklist.urls'({ ctx }) {
      const cursor = await latestCursor(db);
      return download(ctx, { type: 'text/plain', tag: `urls-${cursor}`, cursor }, exportUrls(db));
    },
    ...(Object.fromEntries(exports) as ExportHandlers),
  };
}

async function streamExport(
  db: Database,
  ctx: Context,
  format: ExportFormat,
): Promise<Readable | undefined> {
  const cursor = await latestCursor(db);
  const state = await feedState(db);
  const tag = `${format}-${state.version}-${state.updated_at?.getTime() ?? 0}`;
  return download(
    ctx,
    { type: EXPORT_TYPES[format], tag, cursor },
    exportFeed(db, FORMATS[format], state),
  );
}

/** Gives no stream for a HEAD request, or when the client's copy is current. */
function download(
  ctx: Context,
  { type, tag, cursor }: { type: string; tag: string; cursor: string },
  chunks: AsyncGenerator<string>,
): Readable | undefined {
  ctx.type = type;
  // The tag is weak, because the same list is sent in several compressions.
  ctx.etag = `W/"${tag}"`;
  ctx.set({ 'Cache-Control': 'public, no-cache', [FEED_CURSOR_HEADER]: cursor });
  // `ctx.fresh` will not do: `fetch` adds "no-cache" to a conditional request, and Koa then sends the whole reply.
  ctx.status = ctx.get('If-None-Match').includes(ctx.response.etag.slice(2)) ? 304 : 200;
  if (ctx.status === 304 || ctx.method === 'HEAD') return undefined;
  return Readable.from(chunks, { objectMode: false });
}
