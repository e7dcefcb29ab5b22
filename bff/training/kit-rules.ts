// Measures the kit rules on stored markup. With no requests, cookies or external files, many rules cannot match.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { BUILT_IN_CATALOGUE } from '../src/brands/built-in';
import { readPage } from '../src/capture/page/read-page';
import { folderSource } from '../src/kit-rules/folder-source';
import { matchKits, scoringRules, viewOfMarkup } from '../src/scans/analysis/kits/match';
import { kitHits } from '../src/verdict/kits/kit-hits';
import type { KitRule } from '../src/verdict/kits/types';
import type { Example } from './dataset';

interface PageResult {
  isPhishing: boolean;
  matched: string[];
  /** The ids of the matches that would give the page points. */
  scored: string[];
}

/** Prints each rule's hits, if `folder` holds `iok`. No rule was fitted to the pages, so pass all of them. */
export async function reportKitRules(folder: string, pages: Example[]): Promise<void> {
  const rulesFolder = path.join(folder, 'iok');
  if (!existsSync(rulesFolder)) return;
  const { rules, skipped } = await folderSource(rulesFolder, 'public')();
  const scoring = scoringRules(rules);
  console.log(
    `Kit rules: ${rules.length} loaded, ${scoring.length} of which can score, and ${skipped.length} skipped.`,
  );
  for (const { file, cause } of skipped) console.log(`Skipped ${file}: ${cause}`);

  const results = pages.map((page) => resultOn(page, rules));
  const honest = results.filter(({ isPhishing }) => !isPhishing);
  const phishing = results.filter(({ isPhishing }) => isPhishing);
  const rows = rules.map(({ id, kind }) => {
    const count = (among: PageResult[], list: 'matched' | 'scored'): number =>
      among.filter((result) => result[list].includes(id)).length;
    return {
      rule: id,
      kind,
      honest: count(honest, 'matched'),
      'honest, scored': count(honest, 'scored'),
      phishing: count(phishing, 'matched'),
      'phishing, scored': count(phishing, 'scored'),
    };
  });
  const hit = rows.filter((row) => row.honest + row.phishing > 0);
  console.table(hit.sort((a, b) => b.honest - a.honest || b.phishing - a.phishing));
  const share = (among: PageResult[]): string =>
    `${among.filter(({ scored }) => scored.length > 0).length} of ${among.length}`;
  console.log(
    `The other ${rows.length - hit.length} rules match no page. Kit rules score on ${share(honest)} honest pages and ${share(phishing)} phishing pages.`,
  );
  console.log(`They take ${cpuMsPerPage(pages, scoring).toFixed(2)} ms of CPU time a page.`);
}

function resultOn({ url: { href }, html = '', isPhishing }: Example, rules: KitRule[]): PageResult {
  const matchWith = (text: string, tried: KitRule[]): ReturnType<typeof matchKits>['matches'] =>
    matchKits(tried, viewOfMarkup(href, html, text), BUILT_IN_CATALOGUE).matches;
  const matched = matchWith('', rules).map(({ id }) => id);
  const suspects = scoringRules(rules.filter(({ id }) => matched.includes(id)));
  // Parsing takes far longer than matching, so only a page that may score is parsed.
  if (suspects.length === 0) return { isPhishing, matched, scored: [] };
  const page = readPage(href, html);
  const scored = matchWith(page.text, suspects)
    .filter((match) => kitHits(href, page, [match], BUILT_IN_CATALOGUE).length > 0)
    .map(({ id }) => id);
  return { isPhishing, matched, scored };
}

function cpuMsPerPage(pages: Example[], rules: KitRule[]): number {
  const before = process.cpuUsage();
  for (const { url, html = '' } of pages)
    matchKits(rules, viewOfMarkup(url.href, html, ''), BUILT_IN_CATALOGUE);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / pages.length;
}
