import { SEARCH_LIMITS } from '@phishdown/contract';
import type { Context } from 'koa';
import { memberOf, quotaOf } from '../access/member';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import { openScan } from '../scans/open-scan';
import type { ScanRecords } from '../scans/services';
import { csvOf } from './csv';
import { presentFacts } from './facts/present';
import { hostHistory } from './host-history';
import { searchScans } from './results';
import type { Searcher, Searches } from './searches';
import { suggest } from './suggestions';
import { summarise } from './summary';

type SearchRoute = RoutesUnder<'/api/search' | '/api/hosts' | '/api/scan/{id}/facts'>;

export function searchHandlers(records: ScanRecords, searches: Searches): Handlers<SearchRoute> {
  const { db } = records;
  return {
    'GET /api/search': ({ ctx, query }) => searchScans(searches, searcherOf(ctx), query),

    async 'GET /api/search.csv'({ ctx, query: { q } }) {
      const limit = SEARCH_LIMITS.counted;
      const { items } = await searchScans(searches, searcherOf(ctx), { q, limit });
      ctx.attachment('search.csv');
      return csvOf(items);
    },

    async 'GET /api/search/summary'({ ctx, query: { q } }) {
      const limit = SEARCH_LIMITS.summarised;
      return summarise(await searchScans(searches, searcherOf(ctx), { q, limit }));
    },

    'GET /api/search/suggestions': ({ ctx, query: { field, prefix } }) =>
      searches.run(searcherOf(ctx), (search) => suggest(search, field, prefix)),

    'GET /api/scan/{id}/facts': async (request) =>
      presentFacts(records, searches, searcherOf(request.ctx), await openScan(db, request)),

    'GET /api/hosts/{host}': ({ ctx, params }) =>
      hostHistory(db, searches, searcherOf(ctx), params.host),
  };
}

export function searcherOf(ctx: Context): Searcher {
  return { member: memberOf(ctx), client: quotaOf(ctx, 0).client };
}
