import type { Database } from '@phishdown/db';
import { kitPlan } from '../../app/kit-rules';
import type { Settings } from '../../app/settings';
import { openRuleSets } from '../../kit-rules/library';
import type { KitPlan } from '../../kit-rules/plan';
import type { RuleSet } from '../../kit-rules/rule-set';
import { describeSet, describeSkipped, SET_NAMES } from '../rules/describe';
import { off, ok, type Check, type Result } from './check';

const REMEDIES = {
  public: 'Check IOK_RULES_URL. If it is a web address, then run "phishdown rules update".',
  own: 'Check that OWN_RULES_DIR is a folder of .yml files that this user may read.',
};

/** These report the stored state, and download nothing. */
export function kitRuleChecks(
  settings: Settings,
  database: () => Promise<Database | null>,
): Check[] {
  const plan = kitPlan(settings);
  const origins = ['public' as const, ...(plan.ownFolder ? ['own' as const] : [])];
  let reading: Promise<RuleSet[]> | undefined;
  async function readSets(): Promise<RuleSet[]> {
    const db = await database().catch(() => null);
    const isMigrated = await db?.schema.hasTable('kit_rule_downloads');
    return openRuleSets(isMigrated ? db : null, plan)();
  }
  return origins.map((origin) => ({
    name: SET_NAMES[origin],
    remedy: REMEDIES[origin],
    async run() {
      const set = (await (reading ??= readSets())).find((each) => each.origin === origin);
      if (set) return resultOf(set, plan);
      if (!plan.zip) return off('IOK_RULES_URL is "none".');
      return off('They cannot be checked until this version has started on a working database.');
    },
  }));
}

function resultOf(set: RuleSet, plan: KitPlan): Result {
  const { origin, rules, error } = set;
  const detail = describeSet(set, plan);
  const remedy = REMEDIES[origin];
  const [skipped] = describeSkipped(set);
  if (error) return { outcome: rules.length > 0 ? 'warn' : 'FAIL', detail, remedy };
  if (skipped) {
    const mending = 'Correct or remove the skipped files. "phishdown rules list" names them all.';
    return { outcome: 'warn', detail: `${detail} ${skipped}`, remedy: mending };
  }
  if (rules.length > 0) return ok(detail);
  const isOffline = origin === 'public' && plan.zip?.mayDownload === false;
  return isOffline ? off(detail) : { outcome: 'warn', detail, remedy };
}
