import { RISKY_DOMAIN_AGE_DAYS } from '@phishdown/contract';
import { BrandCatalogue } from '../../brands/catalogue';
import type { Evidence } from '../../evidence/types';
import { accusationOf } from '../conviction';
import type { ScoredViews } from '../score-views';
import { asksForSecrets } from '../scored-page';
import { lookOf } from './look';
import { readParts } from './read-parts';
import type { KitReading } from './types';

/** The judged page's parts and its look, and what the scan's evidence says of it. */
export function readKit(
  scoredViews: ScoredViews,
  evidence: Evidence,
  catalogue: BrandCatalogue,
): KitReading | null {
  const { judged } = scoredViews;
  const read = readParts(judged, catalogue);
  if (!read || !judged.page) return null;
  const unaided = accusedUnaided(scoredViews, evidence, catalogue, read.isAtHome);
  // Anyone can register the name that their page goes by.
  const isEstablished = (evidence.domainAge ?? Infinity) >= RISKY_DOMAIN_AGE_DAYS;
  return {
    ...read,
    parts: [...read.parts, ...lookOf(judged.page)],
    vouches: read.vouches && isEstablished && !unaided,
    unaided,
  };
}

function accusedUnaided(
  scoredViews: ScoredViews,
  { sharedParts: _aid, ...evidence }: Evidence,
  catalogue: BrandCatalogue,
  isAtHome: boolean,
): KitReading['unaided'] {
  const { judged } = scoredViews;
  // A list may be wrong or stale, so it counts only against a page that asks for secrets away from home.
  const mayBeListed = !isAtHome && asksForSecrets(judged);
  const data = evidence.lists.data?.filter(({ isOwn, url }) => !isOwn && url === judged.url);
  const accuse = (lists: typeof data): ReturnType<typeof accusationOf> =>
    accusationOf(
      scoredViews,
      { ...evidence, lists: { ...evidence.lists, data: lists } },
      catalogue,
    );
  const { conviction, threat } = accuse(data);
  if (conviction) return 'convicted';
  return threat && (mayBeListed || !data?.length || accuse([]).threat) ? 'accused' : null;
}
