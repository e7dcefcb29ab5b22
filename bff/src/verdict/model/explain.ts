import { SCORE_FROM } from '@phishdown/contract';
import { maskSecrets } from '../../urls/secrets';
import { nearestBrandName } from '../brand/resemblance';
import type { Hit } from '../rule';
import type { Subject } from '../subject';
import type { Model } from './model';
import type { PageTopic } from './page-measures';
import { termSlot } from './page-terms';
import type { Opinion, UrlTopic } from './url-model';

const FACTORS = 4;
const SMALLEST_SHARE = 0.05;

export interface Consultation {
  url: Opinion<UrlTopic>;
  page?: Opinion<PageTopic> & { terms: string[][] };
}

/** The model's reason in plain words, and what weighed most towards it. */
export function explain(
  model: Model,
  subject: Subject,
  { url, page }: Consultation,
  score: number,
): Omit<Hit, 'points'> {
  const ofUrl = sharesOf(url.credit).map(([topic, share]) => ({
    share,
    label: () => urlLabel(topic, subject),
  }));
  const parts = page
    ? sharesOf(page.credit).flatMap(([topic, share]) =>
        topic === 'address'
          ? ofUrl.map((part) => ({ ...part, share: part.share * share }))
          : {
              share,
              label: () => pageLabel(topic, subject, () => tellingWords(model, page.terms)),
            },
      )
    : ofUrl;
  const factors = parts
    .filter(({ share }) => share >= SMALLEST_SHARE)
    .sort((a, b) => b.share - a.share)
    .slice(0, FACTORS)
    .map(({ label, share }) => ({ label: label(), share: Math.round(share * 100) / 100 }));
  const degree = score >= SCORE_FROM.high ? 'closely resembles' : 'has something in common with';
  return {
    description: `${page ? 'The page' : 'The address'} ${degree} the known phishing that our model learned from.`,
    evidence: factors.map(({ label }) => label).join('; ') || subject.address.host,
    factors,
  };
}

function sharesOf<Topic extends string>(credit: Map<Topic, number>): [Topic, number][] {
  const raising = [...credit].filter(([, weight]) => weight > 0);
  const total = raising.reduce((sum, [, weight]) => sum + weight, 0);
  return raising.map(([topic, weight]) => [topic, weight / total]);
}

function urlLabel(topic: UrlTopic, { address, imitation }: Subject): string {
  const { label, subdomain, suffix, url, isIp, host } = address;
  if (isIp && topic !== 'path') return `The numeric address ${host}`;
  switch (topic) {
    case 'label':
      return `The name "${label}"`;
    case 'subdomain':
      return subdomain ? `The subdomain "${subdomain}"` : 'A bare domain, with no subdomain';
    case 'suffix':
      return `The ending .${suffix}`;
    case 'path': {
      const path = maskSecrets(url.pathname + url.search + url.hash);
      return path === '/' ? 'An address with no path' : `The path ${path.slice(0, 60)}`;
    }
    case 'brand': {
      const brand =
        imitation?.brand ?? nearestBrandName(subdomain + label, address.catalogue).name?.brand;
      return brand ? `A name that recalls ${brand.name}` : 'The make-up of the name';
    }
  }
}

function pageLabel(
  topic: Exclude<PageTopic, 'address'>,
  { page, address }: Subject,
  words: () => string,
): string {
  switch (topic) {
    case 'wording':
      return words();
    case 'thinness':
      return `Little to read: ${page?.text.length ?? 0} characters`;
    case 'links':
      return 'Few links to other pages of the site';
    case 'identity':
      return 'The page does not name the site that it is on';
    case 'branding':
      return "The use of another organisation's name";
    case 'asking':
      return 'A request for secrets';
    case 'rules':
      return 'The other findings, taken together';
    case 'kind':
      return 'Nothing marks it as a common kind of honest page';
    case 'hosting':
      return `Free hosting on ${address.shared?.platform}`;
  }
}

function tellingWords({ page }: Model, terms: string[][]): string {
  const weightOf = (term: string): number => page.terms.weights[termSlot(term)] ?? 0;
  const words = [...new Set(terms.flat())].filter((term) => term.length > 3 && weightOf(term) > 0);
  const telling: string[] = [];
  for (const term of words.sort((a, b) => weightOf(b) - weightOf(a))) {
    // "sign in", "sign" and "in password" are one piece of wording, not three.
    const said = telling.join(' ').split(' ');
    if (!term.split(' ').some((word) => said.includes(word))) telling.push(term);
    if (telling.length === 3) break;
  }
  return telling.length > 0
    ? `Wording such as ${telling.map((word) => `"${word}"`).join(', ')}`
    : 'The lack of everyday wording';
}
