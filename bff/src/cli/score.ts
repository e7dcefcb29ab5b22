import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Finding } from '@phishdown/contract';
import * as z from 'zod/mini';
import { BUILT_IN_CATALOGUE } from '../brands/built-in';
import { readPage } from '../capture/page/read-page';
import type { PageContent } from '../capture/page/types';
import { folderIn } from '../kit-rules/plan';
import { parseJson } from '../platform/json';
import { matchKits, scoringRules, viewOfMarkup } from '../scans/analysis/kits/match';
import { InvalidTarget, parseTarget } from '../urls/parse-target';
import { hitsOn } from '../verdict/hits';
import { kitHits } from '../verdict/kits/kit-hits';
import type { KitRule } from '../verdict/kits/types';
import type { RuleHit } from '../verdict/rule';
import { tally } from '../verdict/tally';
import { printable } from './printable';

const MAX_LINE_CHARS = 16_000_000;
const rowSchema = z.object({ url: z.string(), html: z.nullish(z.string()) });

type Answer =
  { url: string; score: number; findings: Finding[] } | { url: string | null; error: string };

/** Reads JSON lines `{url, html?}`, and writes one answer a line. It needs no network or database. */
export async function score(): Promise<void> {
  // It is not an error when a reader such as `head` closes the pipe early.
  process.stdout.on('error', () => process.exit());
  const rules = await rulesInFolders();
  let unwritten = '';
  const flush = (): void => {
    process.stdout.write(unwritten);
    unwritten = '';
  };
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number += 1;
    if (line.trim() === '') continue;
    const answer = answerTo(line, rules);
    const written = 'error' in answer ? { ...answer, line: number } : answer;
    // Answers are written in batches, since one write for each line would be slow.
    if (unwritten === '') setImmediate(flush);
    unwritten += `${JSON.stringify(written)}\n`;
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}

/** These two are the only settings that this command reads. */
async function rulesInFolders(): Promise<KitRule[]> {
  const { env } = process;
  if (existsSync('.env')) (await import('../app/env-file')).loadEnvFile('.env', env);
  const [publicFolder, ownFolder] = [folderIn(env.IOK_RULES_URL), folderIn(env.OWN_RULES_DIR)];
  if (!publicFolder && !ownFolder) return [];
  const { folderSources } = await import('../kit-rules/folder-source');
  const { problemsOf, rulesInUse } = await import('../kit-rules/rule-set');
  const sets = await Promise.all(folderSources(publicFolder, ownFolder).map((read) => read()));
  for (const problem of sets.flatMap(problemsOf)) console.error(printable(problem));
  return scoringRules(rulesInUse(sets));
}

function kitHitsOn(page: PageContent, html: string, rules: KitRule[]): RuleHit[] {
  if (rules.length === 0) return [];
  const view = viewOfMarkup(page.url, html, page.text);
  const { matches, skipped } = matchKits(rules, view, BUILT_IN_CATALOGUE);
  if (skipped.length > 0)
    console.error(printable(`Kit rules that took too long were skipped: ${skipped.join(', ')}.`));
  return kitHits(page.url, page, matches, BUILT_IN_CATALOGUE);
}

function answerTo(line: string, rules: KitRule[]): Answer {
  if (line.length > MAX_LINE_CHARS)
    return { url: null, error: 'The line is longer than 16,000,000 characters.' };
  const row = rowSchema.safeParse(parseJson(line.trim()));
  if (!row.success)
    return {
      url: null,
      error: 'Expected a JSON object with "url" and, optionally, "html", both text.',
    };
  const { url, html } = row.data;
  try {
    const { href } = parseTarget(url);
    const page = html?.trim() ? readPage(href, html) : null;
    const { score, findings } = tally([
      ...hitsOn(href, page, BUILT_IN_CATALOGUE),
      ...(page && html ? kitHitsOn(page, html, rules) : []),
    ]);
    return { url, score, findings };
  } catch (error) {
    if (error instanceof InvalidTarget) return { url, error: error.message };
    throw error;
  }
}
