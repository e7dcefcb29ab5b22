import { SCORE_FROM } from '@phishdown/contract';
import ipaddr from 'ipaddr.js';
import { withoutBrackets } from '../../platform/ip-host';
import { isShortener } from '../../urls/shared-hosts';
import { GROUP_CAPS, type RuleHit } from '../rule';
import { formServiceOf } from '../rules/form-services';
import type { Subject } from '../subject';
import { interpolate } from './curve';
import { explain, type Consultation } from './explain';
import type { Model } from './model';
import { RULES_OBJECT_FROM } from './page-measures';
import { pageOpinion, readContent, withoutSignInWords } from './page-model';

import { readUrl, urlOpinion, type UrlModel } from './url-model';

const LOCAL_RANGES = ['loopback', 'private', 'uniqueLocal', 'linkLocal'];
/** A critical score can list a site, which a likeness alone must not do. Higher scores are pressed under it, in order. */
const ALONE = [
  [0, 0],
  [SCORE_FROM.high, SCORE_FROM.high],
  [GROUP_CAPS.model, SCORE_FROM.critical - 1],
];
/** A fainter likeness to phishing is no more than many honest sites have. */
const FAINTEST = { page: 5, address: SCORE_FROM.suspicious };
const NO_OPINION = { logit: -2, credit: new Map() };

export function addressOpinion(model: UrlModel, subject: Subject): Consultation['url'] {
  const { address } = subject;
  const isLocal =
    address.isIp && LOCAL_RANGES.includes(ipaddr.parse(withoutBrackets(address.host)).range());
  // The examples hold no local address, and no honest short link: of those the model knows nothing.
  // A form's address is a random ID on its builder's host, so the form itself is all there is to go by.
  const isForm = subject.page !== null && formServiceOf(address) !== undefined;
  return isLocal || isShortener(address.host) || isForm
    ? NO_OPINION
    : urlOpinion(model, readUrl(withoutSignInWords(subject)));
}

export function consult(
  model: Omit<Model, 'curves'>,
  subject: Subject,
  ruleScore: number,
): Consultation {
  const { page, references } = subject;
  const url = addressOpinion(model.url, subject);
  // The examples are web pages. A feed or a drawing would look to the model like an empty one.
  if (!page || !references || (page.isXml && page.forms.length === 0)) return { url };
  const reading = readContent({ ...subject, page, references, ruleScore });
  return { url, page: { ...pageOpinion(model.page, reading, url.logit), terms: reading.terms } };
}

/**
 * The model's finding. The model has seen the rules' result, so it adds only what its own score
 * exceeds theirs by: a rule is a floor that the model can raise and never lower.
 */
export function modelHit(model: Model, subject: Subject, ruleScore: number): RuleHit | null {
  if (subject.address.owners.length > 0) return null;
  const consulted = consult(model, subject, ruleScore);
  const opinion = consulted.page
    ? interpolate(model.curves.page, consulted.page.logit)
    : interpolate(model.curves.url, consulted.url.logit);
  const isAlone = subject.page !== null && ruleScore < RULES_OBJECT_FROM;
  const score = Math.round(isAlone ? interpolate(ALONE, opinion) : opinion);
  const faintest = consulted.page ? FAINTEST.page : FAINTEST.address;
  if (score <= ruleScore || score < faintest) return null;
  return {
    id: 'learned-model',
    group: 'model',
    points: score - ruleScore,
    ...explain(model, subject, consulted, score),
  };
}
