import { guardMaker } from '../../app/egress';
import { kitPlan } from '../../app/kit-rules';
import { withRuntime } from '../../app/runtime';
import type { Settings } from '../../app/settings';
import { refreshRules } from '../../kit-rules/download';
import { openRuleSets } from '../../kit-rules/library';
import { rulesInUse, type RuleSet } from '../../kit-rules/rule-set';
import { PUBLIC_CREDIT } from '../../verdict/kits/kit-hits';
import { printable } from '../printable';
import { describeSet, describeSkipped, SET_NAMES } from './describe';

/** The state of each set comes last, where a terminal leaves it in view. */
export async function listRules(settings: Settings): Promise<void> {
  const sets = await withRuntime(settings, ({ db }) => openRuleSets(db, kitPlan(settings))());
  const rules = rulesInUse(sets);
  const width = Math.max(0, ...rules.map(({ id }) => id.length));
  for (const { id, origin, kind, title } of rules)
    console.log(printable(`${id.padEnd(width)}  ${origin.padEnd(6)}  ${kind.padEnd(9)}  ${title}`));
  if (rules.length > 0) console.log();
  if (sets.length === 0) console.log('No rules are set: see IOK_RULES_URL and OWN_RULES_DIR.');
  printSets(sets, settings);
}

/** Returns the exit code. */
export async function updateRules(isForced: boolean, settings: Settings): Promise<number> {
  const plan = kitPlan(settings);
  const { zip } = plan;
  if (!zip) throw new Error('There is nothing to download, since IOK_RULES_URL is no web address.');
  if (!zip.mayDownload) throw new Error('OFFLINE is set, and IOK_RULES_URL is not.');
  return withRuntime(settings, async ({ db, lifetime }) => {
    const downloader = { db, newGuard: guardMaker(settings), stopped: lifetime.signal };
    const { outcome } = await refreshRules(downloader, zip.url, isForced);
    printSets(await openRuleSets(db, plan)(), settings);
    return outcome === 'failed' ? 1 : 0;
  });
}

function printSets(sets: RuleSet[], settings: Settings): void {
  for (const set of sets) {
    console.log(printable(`${SET_NAMES[set.origin]}: ${describeSet(set, kitPlan(settings))}`));
    if (set.origin === 'public' && set.rules.length > 0) console.log(`  ${PUBLIC_CREDIT}.`);
    for (const line of describeSkipped(set)) console.log(`  ${printable(line)}`);
  }
}
