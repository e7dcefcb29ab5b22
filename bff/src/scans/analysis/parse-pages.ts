import type { PageSource, ParseResult } from '../../capture/types';
import type { ProcessPool } from '../../platform/pool/pool';
import type { ScanAnalysis } from './tasks';

/** Parses pages in the pool. Their external scripts are large and need no parsing, so they do not make the trip. */
export async function parsePages(
  analysis: ProcessPool<ScanAnalysis>,
  pages: PageSource[],
): Promise<ParseResult[]> {
  const results = await analysis.run(
    'parsePages',
    pages.map(({ scripts: _scripts, ...page }) => page),
  );
  return results.map(({ content, obstacle }, at) => ({
    obstacle,
    content: { ...content, externalScripts: pages[at]?.scripts ?? [] },
  }));
}
