import { stat } from 'node:fs/promises';
import path from 'node:path';
import { kitPlan } from '../../app/kit-rules';
import { withRuntime, type Runtime } from '../../app/runtime';
import type { Settings } from '../../app/settings';
import { readEntries } from '../../kit-rules/folder';
import { openRuleSets } from '../../kit-rules/library';
import { parseFiles, rulesInUse } from '../../kit-rules/rule-set';
import type { PageExplanation } from '../../scans/analysis/kits/explain';
import type { StoredView } from '../../scans/record/documents';
import { readKitViews } from '../../scans/record/kit-views';
import { findEvidence, findScan } from '../../scans/record/store';
import type { KitRule } from '../../verdict/kits/types';
import { printable } from '../printable';

const MAX_SCAN_ID = 2 ** 31 - 1;
const VALUE_CHARS = 80;

/** Runs a rule, given as a file or by its id, on a stored scan. Gives whether it matched. */
export async function tryRule(named: string, scan: string, settings: Settings): Promise<boolean> {
  const scanId = Number(/^\d+$/.exec(scan.trim())?.[0]);
  if (!(scanId <= MAX_SCAN_ID))
    throw new Error(printable(`"${scan}" is not a scan's ID, which is the number in /scan/123.`));
  const fromFile = await ruleInFile(named);
  return withRuntime(settings, async (runtime) => {
    const rule = fromFile ?? (await loadedRule(runtime, named));
    const views = await storedViews(runtime, scanId);
    const lines = [`Rule ${rule.id}: ${rule.title}`];
    const pages: PageExplanation[] = [];
    for (const [at, view] of (await readKitViews(runtime, scanId, views)).entries()) {
      for (const page of await runtime.analysis.run('explainRule', rule, view)) {
        pages.push(page);
        lines.push(
          '',
          `View ${at + 1} (${views[at]?.deviceName}), page ${page.step + 1}: ${page.url}`,
        );
        lines.push(...describePage(page, rule));
      }
    }
    if (pages.length === 0) throw new Error(`Scan ${scanId} reached no page to test the rule on.`);
    const matched = pages.filter(({ outcome }) => outcome === 'match').length;
    const result =
      matched > 0 ? `matches ${matched} of the ${pages.length}` : 'matches none of the';
    lines.push('', `The rule ${result} pages of scan ${scanId}.`);
    console.log(lines.map(printable).join('\n'));
    return matched > 0;
  });
}

async function ruleInFile(file: string): Promise<KitRule | undefined> {
  const stats = await stat(file).catch(() => null);
  if (!stats?.isFile()) return undefined;
  const entry = { name: path.basename(file), bytes: stats.size };
  const { rules, skipped } = await parseFiles(
    await readEntries(path.dirname(file), [entry]),
    'own',
  );
  if (skipped[0]) throw new Error(printable(`${file} cannot be used. ${skipped[0].cause}`));
  return rules[0];
}

async function loadedRule({ db, settings }: Runtime, id: string): Promise<KitRule> {
  const rules = rulesInUse(await openRuleSets(db, kitPlan(settings))());
  const rule = rules.find((each) => each.id === id);
  if (rule) return rule;
  throw new Error(
    printable(
      `"${id}" is neither a file nor the id of a rule. "phishdown rules list" shows the ids.`,
    ),
  );
}

async function storedViews({ db }: Runtime, scanId: number): Promise<StoredView[]> {
  const evidence = await findEvidence(db, scanId);
  if (evidence) return evidence.views;
  const scan = await findScan(db, scanId);
  if (!scan) throw new Error(`There is no scan ${scanId}.`);
  throw new Error(
    scan.is_purged
      ? `The capture of scan ${scanId} is no longer stored.`
      : `Scan ${scanId} has not completed, so it has no capture.`,
  );
}

function describePage({ outcome, points, selections }: PageExplanation, rule: KitRule): string[] {
  if (outcome === 'skipped') return ['  The rule takes too long here, so a scan would skip it.'];
  const lines = selections.flatMap(({ name, isMatch, values }) => [
    `  ${name}: ${isMatch ? 'matched' : 'did not match'}`,
    ...values.map(({ field, comparison, value, found }) => {
      const shown = value.length > VALUE_CHARS ? `${value.slice(0, VALUE_CHARS)}…` : value;
      const quote = comparison === 're' ? ` "${found?.quote}"` : '';
      return `    ${field} ${comparison} "${shown}": ${found ? `found${quote} ${found.where}` : 'not found'}`;
    }),
  ]);
  return [
    ...lines,
    `  ${outcome === 'match' ? worthOf(points, rule) : 'The condition does not hold.'}`,
  ];
}

function worthOf(points: number, { kind }: KitRule): string {
  if (points > 0) return `The condition holds, which is worth ${points} points.`;
  return kind === 'technique'
    ? 'The condition holds, but the rule scores nothing, since no tag names a kit, malware or a target.'
    : "The condition holds, but scores nothing: this is a brand's own site, or the page only repeats the strings.";
}
