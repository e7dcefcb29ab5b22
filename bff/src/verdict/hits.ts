import { SCORE_FROM } from '@phishdown/contract';
import { BrandCatalogue } from '../brands/catalogue';
import type { PageContent } from '../capture/page/types';
import { addressOf } from './address';
import { unpack } from './model/model';
import { RULES_OBJECT_FROM } from './model/page-measures';
import weights from './model/weights.json';
import { applyRules, type RuleHit } from './rule';
import { ADDRESS_RULES } from './rules';
import { runRules, withModel } from './run-rules';
import { subjectOf } from './subject';

const MODEL = unpack(weights);

/** The rules that match one address and its page, if there is one, and the model's opinion of them. */
export function hitsOn(
  url: string,
  page: PageContent | null,
  catalogue: BrandCatalogue,
): RuleHit[] {
  return withModel(MODEL, runRules(new URL(url), page, catalogue));
}

/** The model takes a thin page with one button for a scam, and honest sites have gates too. So it needs a rule's support. */
export function hitsOnGate(url: string, page: PageContent, catalogue: BrandCatalogue): RuleHit[] {
  const result = runRules(new URL(url), page, catalogue);
  return result.ruleScore < SCORE_FROM.suspicious ? result.hits : withModel(MODEL, result);
}

/**
 * Many phishing examples were captured after their removal, so the model takes a host's notice for a scam. Honest sites
 * lapse too. Unless a rule objects to the page, the model is therefore asked about the address alone.
 */
export function hitsOnPlaceholder(
  url: string,
  page: PageContent,
  catalogue: BrandCatalogue,
): RuleHit[] {
  const result = runRules(new URL(url), page, catalogue);
  if (result.ruleScore >= RULES_OBJECT_FROM) return withModel(MODEL, result);
  return withModel(MODEL, { ...result, subject: subjectOf(result.subject.address, null) });
}

/** The rules that match an address that only redirected somewhere else. */
export function hitsOnTheWay(url: string, catalogue: BrandCatalogue): RuleHit[] {
  return applyRules(ADDRESS_RULES, subjectOf(addressOf(new URL(url), catalogue), null));
}
