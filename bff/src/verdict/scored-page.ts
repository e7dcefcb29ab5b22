import type { PageContent } from '../capture/page/types';
import type { ViewRecord } from '../capture/types';
import { baseDomainOf, hostnameOf } from '../urls/host';
import type { KitMatch } from './kits/types';
import type { RuleHit } from './rule';

/** The highest-scoring page of one view. Its score comes from its address and content alone. */
export interface ScoredPage {
  view: ViewRecord;
  viewIndex: number;
  hop: number;
  /** The page's place among its view's. Null if there is no page. */
  step: number | null;
  url: string;
  /** Null when the view ended at a hop that showed no page. */
  page: PageContent | null;
  kitMatches: KitMatch[];
  hits: RuleHit[];
  score: number;
}

export function asksForSecrets({ page }: Pick<ScoredPage, 'page'>): boolean {
  return (page ? [page, ...page.frames] : [])
    .flatMap(({ forms }) => forms.flatMap(({ fields }) => fields))
    .some(({ kind }) => kind !== 'user' && kind !== 'other');
}

export function areOnOneDomain(a: ScoredPage, b: ScoredPage): boolean {
  return baseDomainOf(hostnameOf(a.url)) === baseDomainOf(hostnameOf(b.url));
}
