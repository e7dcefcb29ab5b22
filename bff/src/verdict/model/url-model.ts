import { BAIT } from '../brand/name-imitation';
import { nearestBrandName } from '../brand/resemblance';
import type { Subject } from '../subject';
import { FAMILIARITY_VALUES, familiarityOf, type Familiarity } from './familiarity';
import { weigh, type Bag, type Linear } from './linear';
import { walkTrees, type Tree } from './trees';
import { URL_PARTS, urlBags, urlTextOf, type UrlText } from './url-terms';

export interface UrlModel {
  terms: Linear;
  familiarity: Familiarity;
  trees: Tree[];
}

export type UrlTopic = (typeof URL_PARTS)[number] | 'brand';

/** A model's log-odds of phishing, and how much of it each topic accounts for. */
export interface Opinion<Topic extends string> {
  logit: number;
  credit: Map<Topic, number>;
}

/** What can be read from a URL without any weights. */
export interface UrlReading {
  text: UrlText;
  bags: Bag[];
  measures: number[];
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const longest = (text: string, pattern: RegExp): number =>
  Math.max(0, ...(text.match(pattern) ?? []).map((run) => run.length));
const IMITATIONS = ['subdomain', 'domain', 'lookalike', 'homoglyph'];

const MEASURES: [UrlTopic, (text: UrlText, subject: Subject) => number | boolean][] = [
  ['label', ({ label }) => label.length],
  ['label', ({ label }) => count(label, /-/g)],
  ['label', ({ label }) => count(label, /\d/g)],
  ['label', ({ label }) => count(label, /\d+/g)],
  ['label', ({ label }) => count(label, /[aeiouy]/g) / (label.length || 1)],
  ['label', ({ label }) => longest(label, /[b-df-hj-np-tv-xz]+/g)],
  ['label', ({ label }) => count(label, /(.)\1/g)],
  ['label', ({ label }) => /[^\p{ASCII}]/u.test(label)],
  ['label', ({ label }) => BAIT.test(label)],
  ['subdomain', ({ subdomain }) => subdomain.length],
  ['subdomain', ({ subdomain }) => count(subdomain, /[^.]+/g)],
  ['subdomain', ({ subdomain }) => count(subdomain, /[\d-]/g)],
  ['suffix', ({ suffix }) => suffix.length],
  ['suffix', ({ suffix }) => suffix === 'com'],
  ['suffix', ({ suffix }) => /(?:^|\.)[a-z]{2}$/.test(suffix)],
  [
    'suffix',
    (_text, { address }) => (address.shared ? (address.shared.tenancy === 'path' ? 2 : 1) : 0),
  ],
  ['path', ({ path }) => path.length],
  ['path', ({ path }) => count(path, /\//g)],
  ['path', ({ path }) => count(path, /[a-z]{3}[-_](?=[a-z]{2})/g)],
  ['path', ({ path }) => count(path, /[a-z][A-Z]|\d[a-zA-Z]/g)],
  ['label', (_text, { address }) => address.residents.length > 0],
  ['brand', (_text, { imitation }) => IMITATIONS.indexOf(imitation?.how ?? '')],
  ['brand', (_text, { imitation }) => imitation?.isBaited ?? false],
  [
    'brand',
    ({ label, subdomain }, { address }) =>
      nearestBrandName(`${subdomain}${label}`, address.catalogue).likeness,
  ],
];

/** The topic of each of `urlValues`. */
export const URL_TOPICS: UrlTopic[] = [
  ...URL_PARTS,
  ...MEASURES.map(([topic]) => topic),
  ...new Array<UrlTopic>(FAMILIARITY_VALUES).fill('label'),
  ...new Array<UrlTopic>(FAMILIARITY_VALUES).fill('subdomain'),
];

export function readUrl(subject: Subject): UrlReading {
  const text = urlTextOf(subject.address);
  return {
    text,
    bags: urlBags(text),
    measures: MEASURES.map(([, measure]) => Number(measure(text, subject))),
  };
}

/** The trees' input. It begins with the linear model's weight for each part. */
export function urlValues(
  { terms, familiarity }: Omit<UrlModel, 'trees'>,
  { text, bags, measures }: UrlReading,
): number[] {
  return [
    ...bags.map((bag) => weigh(terms, bag)),
    ...measures,
    ...familiarityOf(familiarity, text.label),
    ...familiarityOf(familiarity, text.subdomain),
  ];
}

/** The trees start from the linear model's answer, and correct it. */
export function urlMargin(terms: Linear, values: number[]): number {
  return values.slice(0, URL_PARTS.length).reduce((sum, value) => sum + value, terms.bias);
}

export function urlOpinion(model: UrlModel, reading: UrlReading): Opinion<UrlTopic> {
  const values = urlValues(model, reading);
  const credit = values.slice().fill(0, URL_PARTS.length);
  const logit = urlMargin(model.terms, values) + walkTrees(model.trees, values, credit);
  return { logit, credit: byTopic(URL_TOPICS, credit) };
}

export function byTopic<Topic extends string>(
  topics: Topic[],
  credit: number[],
): Map<Topic, number> {
  const sums = new Map<Topic, number>();
  topics.forEach((topic, at) => sums.set(topic, (sums.get(topic) ?? 0) + (credit[at] ?? 0)));
  return sums;
}
