import { openRuleSets } from '../kit-rules/library';
import { folderIn, type KitPlan } from '../kit-rules/plan';
import { problemsOf, rulesInUse } from '../kit-rules/rule-set';
import type { ScanServices } from '../scans/services';
import type { Runtime } from './runtime';
import { PUBLIC_SERVICES, serviceAddress, type Settings } from './settings';

export function kitPlan(settings: Settings): KitPlan {
  const location = settings.IOK_RULES_URL ?? PUBLIC_SERVICES.IOK_RULES_URL;
  const mayDownload = serviceAddress(settings, 'IOK_RULES_URL') !== null;
  return {
    zip: /^https?:/i.test(location) ? { url: location, mayDownload } : null,
    publicFolder: folderIn(location),
    ownFolder: folderIn(settings.OWN_RULES_DIR),
  };
}

/** Each problem with the rules is logged when it first appears, and not for every scan. */
export function openKitRules({ db, settings, log }: Runtime): ScanServices['kitRules'] {
  const readSets = openRuleSets(db, kitPlan(settings));
  let logged = new Set<string>();
  return async () => {
    const sets = await readSets();
    const problems = sets.flatMap(problemsOf);
    for (const problem of problems) if (!logged.has(problem)) log.warn(problem);
    logged = new Set(problems);
    return rulesInUse(sets);
  };
}
