import type { PageContent } from '../capture/page/types';
import { addressOf } from './address';
import { ruleOn, withModel } from './assess-with';
import { unpack } from './model/model';
import weights from './model/weights.json';
import { applyRules, type RuleHit } from './rule';
import { ADDRESS_RULES } from './rules';
import { subjectOf } from './subject';

const MODEL = unpack(weights);

/** All that speaks against one address and its page, if there is one. */
export function hitsOn(url: string, page: PageContent | null): RuleHit[] {
  return withModel(MODEL, ruleOn(new URL(url), page));
}

/** What speaks against an address that only led somewhere else. */
export function hitsOnTheWay(url: string): RuleHit[] {
  return applyRules(ADDRESS_RULES, subjectOf(addressOf(new URL(url)), null));
}
