import type { PageContent } from '../capture/page/types';
import { addressOf } from './address';
import { applyRules, type RuleHit } from './rule';
import { DISGUISE_RULES } from './rules/disguise';
import { EXFILTRATION_RULES } from './rules/exfiltration';
import { HARVESTING_RULES } from './rules/harvesting';
import { IMPERSONATION_RULES } from './rules/impersonation';
import { NAME_RULES } from './rules/names';
import { subjectOf } from './subject';

const ADDRESS_RULES = [...DISGUISE_RULES, ...NAME_RULES];
const PAGE_RULES = [
  ...ADDRESS_RULES,
  ...IMPERSONATION_RULES,
  ...HARVESTING_RULES,
  ...EXFILTRATION_RULES,
];

/** All that speaks against one address and its page, if there is one. */
export function hitsOn(url: string, page: PageContent | null): RuleHit[] {
  return applyRules(PAGE_RULES, subjectOf(addressOf(new URL(url)), page));
}

/** What speaks against an address that only led somewhere else. */
export function hitsOnTheWay(url: string): RuleHit[] {
  return applyRules(ADDRESS_RULES, subjectOf(addressOf(new URL(url)), null));
}
