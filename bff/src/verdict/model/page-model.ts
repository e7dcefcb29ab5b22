import type { Subject } from '../subject';
import { weigh, type Bag, type Linear } from './linear';
import { DOWN, HONEST_KINDS, MEASURES, UP, type Facts, type PageTopic } from './page-measures';
import { pageBags, pageTerms } from './page-terms';
import { walkTrees, type Tree } from './trees';
import { byTopic, type Opinion } from './url-model';

export interface PageModel {
  terms: Linear;
  trees: Tree[];
}

/** What can be read from a page without any weights. */
export interface PageReading {
  terms: string[][];
  bags: Bag[];
  measures: number[];
}

/** The topic and the direction of each of `pageValues`. */
export const PAGE_TOPICS: PageTopic[] = [
  'address',
  'wording',
  ...MEASURES.map(([topic]) => topic),
  ...HONEST_KINDS.map((): PageTopic => 'kind'),
];
export const PAGE_DIRECTIONS = [
  UP,
  UP,
  ...MEASURES.map(([, direction]) => direction),
  ...HONEST_KINDS.map(() => DOWN),
];

/** The trees' starting point trusts the address and the wording by half, and gives honest kinds their discounts. */
const TRUST = [0.5, 0.5, ...MEASURES.map(() => 0), ...HONEST_KINDS.map(([discount]) => -discount)];

export function readContent(facts: Facts): PageReading {
  const terms = pageTerms(facts.page);
  return {
    terms,
    bags: pageBags(terms),
    measures: [
      ...MEASURES.map(([, , measure]) => measure(facts)),
      ...HONEST_KINDS.map(([, isOfKind]) => isOfKind(facts)),
    ].map(Number),
  };
}

export function pageValues(
  terms: Linear,
  { bags, measures }: PageReading,
  urlLogit: number,
): number[] {
  return [urlLogit, bags.reduce((sum, bag) => sum + weigh(terms, bag), terms.bias), ...measures];
}

function startingCredit(values: number[]): number[] {
  return values.map((value, at) => value * (TRUST[at] ?? 0));
}

export function pageMargin(values: number[]): number {
  return startingCredit(values).reduce((sum, part) => sum + part);
}

export function pageOpinion(
  model: PageModel,
  reading: PageReading,
  urlLogit: number,
): Opinion<PageTopic> {
  const values = pageValues(model.terms, reading, urlLogit);
  const credit = startingCredit(values);
  const logit = pageMargin(values) + walkTrees(model.trees, values, credit);
  return { logit, credit: byTopic(PAGE_TOPICS, credit) };
}

const SIGN_IN_WORD =
  /(?<![a-z])(?:log[-_]?[io]n|sign[-_]?(?:in|on|up)|register|auth|sso|oauth2?|accounts?|users?|sessions?|app|id|my|portal)(?![a-z-])/gi;

/** That a sign-in form stands at `/login` is no news, so the URL model is not told of it twice. */
export function withoutSignInWords(subject: Subject): Subject {
  const { address, page } = subject;
  if (!page?.forms.length || address.shared) return subject;
  const url = new URL(address.url);
  if (subject.isStockLogin) url.href = url.origin;
  url.pathname = url.pathname
    .replace(SIGN_IN_WORD, '')
    .replace(/\/\.\w+$/, '/')
    .replace(/\/+/g, '/');
  const subdomain = address.subdomain
    .split('.')
    .filter((part) => part.replace(SIGN_IN_WORD, '') !== '')
    .filter((part) => !(subject.isStockLogin && /^(?:(?:web)?mail|owa|adfs)$/.test(part)))
    .join('.');
  return { ...subject, address: { ...address, url, subdomain } };
}
