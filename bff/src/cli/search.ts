import {
  formatNumber,
  SEARCH_LIMITS,
  searchResultsSchema,
  type FoundScan,
  type SearchResults,
} from '@phishdown/contract';
import { OPERATOR } from '../access/member';
import { withRuntime } from '../app/runtime';
import type { Settings } from '../app/settings';
import { csvOf } from '../search/csv';
import { compileQuery } from '../search/query/compile';
import { QueryFault } from '../search/query/fault';
import { searchScans, type SearchRequest } from '../search/results';
import { Searches } from '../search/searches';
import { defang } from '../urls/defang';
import { printable } from './printable';
import { ServerClient } from './scan/server-client';

export interface SearchFlags {
  limit: string;
  json?: boolean;
  csv?: boolean;
  server?: string;
  key?: string;
}

export async function search(
  words: string[],
  flags: SearchFlags,
  settings: Settings,
): Promise<void> {
  const request = { q: words.map(requoted).join(' '), limit: Number(flags.limit) };
  if (!/^[1-9]\d*$/.test(flags.limit) || request.limit > SEARCH_LIMITS.counted)
    throw new Error(`--limit must be a whole number from 1 to ${SEARCH_LIMITS.counted}.`);
  checkQuery(request.q);
  const results = await (flags.server === undefined
    ? searchHere(request, settings)
    : searchOnServer(request, new ServerClient(flags.server, flags.key?.trim())));

  const { items, total, isTotalCapped } = results;
  if (flags.csv) console.log(csvOf(items).trimEnd().split('\r\n').map(printable).join('\n'));
  else
    for (const scan of items)
      console.log(printable(flags.json ? JSON.stringify(scan) : asLine(scan)));
  const all = `${isTotalCapped ? 'more than ' : ''}${formatNumber(total)}`;
  console.error(total === 0 ? 'No scan matches.' : `Showing ${items.length} of ${all}.`);
}

/** The shell takes the quotes out of `title:"sign in"`. An argument with more syntax in it is left as it is. */
function requoted(word: string): string {
  const [, field, phrase] =
    /^(-?(?:title|brand|kit|network|issuer|registrar):)([^:"()*]+)$/i.exec(word) ?? [];
  return phrase?.includes(' ') && !/ (?:AND|OR|NOT) | -/.test(phrase)
    ? `${field}"${phrase}"`
    : word;
}

function checkQuery(query: string): void {
  try {
    compileQuery(query);
  } catch (error) {
    if (!(error instanceof QueryFault)) throw error;
    const lead = printable(query.slice(0, error.at.start)).length;
    const marks = '^'.repeat(Math.max(error.at.end - error.at.start, 1));
    const lines = [printable(query), ' '.repeat(lead) + marks, printable(error.message)];
    throw new Error(lines.join('\n'), { cause: error });
  }
}

function searchHere(request: SearchRequest, settings: Settings): Promise<SearchResults> {
  return withRuntime(settings, ({ databaseUrl, timing, lifetime }) => {
    const searches = new Searches(databaseUrl, timing.searchMs);
    lifetime.onStop(() => searches.close());
    return searchScans(searches, { member: OPERATOR, client: OPERATOR.name }, request);
  });
}

async function searchOnServer(
  { q, limit }: SearchRequest,
  server: ServerClient,
): Promise<SearchResults> {
  const items: FoundScan[] = [];
  try {
    for (let cursor = ''; ;) {
      const query = new URLSearchParams({ q, limit: String(limit - items.length), cursor });
      const { signal } = new AbortController();
      const page = await server.get(`/api/search?${query.toString()}`, searchResultsSchema, signal);
      items.push(...page.items);
      if (page.nextCursor === null || items.length >= limit) return { ...page, items };
      cursor = page.nextCursor;
    }
  } finally {
    await server.close();
  }
}

/** A terminal makes links clickable, so there they are defanged. */
function asLine({ id, scannedAt, verdict, score, url, brand }: FoundScan): string {
  return [
    String(id).padStart(7),
    scannedAt.slice(0, 16).replace('T', ' '),
    verdict.padEnd(12),
    String(score).padStart(3),
    process.stdout.isTTY ? defang(url) : url,
    ...(brand ? [`(${brand})`] : []),
  ].join('  ');
}
