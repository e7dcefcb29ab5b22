import type { FoundScan, SearchResults, Verdict, Visibility } from '@phishdown/contract';
import type { SearchScanRow } from '@phishdown/db';
import { describeHost } from '../urls/host';
import { findIds } from './index/find';
import { compileQuery } from './query/compile';
import type { Searcher, Searches } from './searches';

interface Row extends Pick<SearchScanRow, 'shown'> {
  id: number;
  host: string;
  verdict: Verdict;
  malicious_score: number | null;
  visibility: Visibility;
  created_at: Date;
  screenshot_url: string | null;
}

export interface SearchRequest {
  q: string;
  limit: number;
  /** The `nextCursor` of the page before, which is its last scan's ID. Empty for the first page. */
  cursor?: string;
}

/** A page of the scans that match a query and that the searcher may find, newest first. */
export async function searchScans(
  searches: Searches,
  searcher: Searcher,
  { q, limit, cursor }: SearchRequest,
): Promise<SearchResults> {
  const filter = compileQuery(q);
  return searches.run(searcher, async (search) => {
    const before = cursor ? Number(cursor) : undefined;
    const { ids, ...count } = await findIds(search, filter, limit + 1, before);
    const rows = await search.rows<Row>(
      `select id, host, verdict, malicious_score, visibility, created_at, screenshot_url,
         (select shown from search_scans where scan_id = id)
       from scans where id = any(?) order by id desc`,
      [ids.slice(0, limit)],
    );
    const nextCursor = ids.length > limit ? String(ids[limit - 1]) : null;
    return { ...count, items: rows.map(present), nextCursor };
  });
}

function present(row: Row): FoundScan {
  return {
    ...row.shown,
    id: row.id,
    host: describeHost(row.host),
    verdict: row.verdict,
    score: row.malicious_score ?? 0,
    visibility: row.visibility,
    scannedAt: row.created_at.toISOString(),
    screenshotUrl: row.screenshot_url && `/api/scan/${row.id}/screenshot`,
  };
}
