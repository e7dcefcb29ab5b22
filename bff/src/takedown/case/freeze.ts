import { SCORE_FROM, type Redirect } from '@phishdown/contract';
import type { FrozenEvidence, ScopeBasis } from '@phishdown/db';
import { BUILT_IN_CATALOGUE } from '../../brands/built-in';
import { barePage } from '../../listing/target';
import { FINDING_IDENTIFIERS } from '../../scans/analysis/echoes';
import { exhibitsOf } from '../../scans/exhibits';
import { judgedUrlOf, type Observation } from '../../scans/observation';
import type { ScanRecords } from '../../scans/services';
import { echoMasker } from '../../urls/echo-mask';
import { hostnameOf } from '../../urls/host';
import { maskStrings } from '../../urls/mask-strings';
import { queryPartsOf, withheldValues, withoutValue, withQueryParts } from '../../urls/query-parts';
import { maskSecrets, privateValuesIn, type PrivateValue } from '../../urls/secrets';
import { CONTENT_GROUPS } from '../../verdict/rule';
import type { NewPage } from './pages';
import type { Frozen } from './store';

/**
 * The address that a case is about. Once a scam has run its course it often forwards to the real
 * bank, so what was found malicious, now or by the reported scan, comes before where the chain ends.
 */
export function accusedUrl(fresh: Observation, reported: Observation | null): string {
  const convicted = fresh.conviction?.url ?? reported?.conviction?.url;
  if (convicted) return convicted;
  const detected = reported?.hops.findLast((url) => hostnameOf(url) === reported.threat?.host);
  const listed = fresh.hops.findLast((url) => hostnameOf(url) === fresh.threat?.host);
  const upToJudged = fresh.hops.slice(0, fresh.judgedHop + 1).filter((url) => /^https?:/.test(url));
  const unowned = upToJudged.findLast(
    (url) =>
      !fresh.ownHops.includes(url) && BUILT_IN_CATALOGUE.ownersOf(hostnameOf(url)).length === 0,
  );
  return listed ?? detected ?? unowned ?? (fresh.hops[0] as string);
}

/** A page's address alone can keep its score high, so this asks whether its content is suspect too. */
export function looksMalicious(seen: Observation, fromScore: number): boolean {
  const showsSigns = seen.findings.some(({ group }) => CONTENT_GROUPS.includes(group));
  return seen.conviction !== null || (!seen.cause && showsSigns && seen.pageScore >= fromScore);
}

/** The parts of a query that tell a shared host's customers apart. They say nothing of the victim. */
export function tenancyPartsOf(url: string): string[] {
  const { searchParams } = barePage(url);
  return queryPartsOf(url).filter((part) => searchParams.has(part.split('=', 1)[0] as string));
}

/** A page that may become a case's, and how we came to it. */
export interface Lead {
  url: string;
  /** The scan that gives the evidence. */
  seen: Observation;
  /** The scan that followed the link as it came in, where that is another. */
  arrival?: Observation;
  /** An earlier scan of the link, which may have seen a scam that is hiding now. */
  reported?: Observation | null;
  /** Whether visits have shown that the page needs all that is left of its query. If not, the values are masked. */
  isQueryNeeded?: boolean;
  basis: ScopeBasis | null;
  /** Whose link it is, as in `CasePageRow`. */
  sourceUrl: string | null;
  /** The way to a private link's page is not shown. */
  isPrivate: boolean;
}

export async function freeze(
  records: ScanRecords,
  lead: Lead,
): Promise<Frozen & { page: NewPage }> {
  const { url, seen, arrival = seen, reported, sourceUrl } = lead;
  const evidence = await evidenceOf(records, lead);
  const isMalicious = judgedUrlOf(seen) === url && looksMalicious(seen, SCORE_FROM.high);
  const reference = !isMalicious && reported?.conviction ? reported : seen;
  const { userAgent, referrer, location = null } = reference.visitor;
  return {
    scan_id: seen.scanId,
    evidence,
    source_url: sourceUrl,
    page: {
      url,
      shown_url: evidence.url,
      entry_url: arrival.hops[0] === url ? null : (arrival.hops[0] ?? null),
      source_url: sourceUrl,
      scan_id: reference.scanId,
      user_agent: userAgent,
      referrer,
      location,
      was_malicious: isMalicious || reference !== seen,
      is_unreviewed: false,
      is_up: true,
    },
  };
}

async function evidenceOf(records: ScanRecords, lead: Lead): Promise<FrozenEvidence> {
  const { url, seen, arrival = seen, basis } = lead;
  const shownUrl = shownUrlOf(lead);
  // A site may remember what the link told it, and repeat that to a visit without it.
  const withheld = [...arrival.hops.flatMap(privateValuesIn), ...withheldFrom(seen, shownUrl)];
  const common = {
    url: shownUrl,
    chain: chainOf(lead, shownUrl),
    score: seen.score,
    isConvicted: seen.conviction !== null,
    isWholeHost: provesWholeHost(basis),
    scopeBasis: basis,
    method: seen.views[0]?.method,
    device: seen.visitor.userAgent,
    referrer: seen.visitor.referrer,
    location: seen.visitor.location,
    capturedAt: seen.endedAt.toISOString(),
  };
  // What another site showed, further down the chain, is no evidence against this one.
  if (judgedUrlOf(seen) !== url)
    return {
      ...common,
      cause: { code: 'moved', message: 'The address now leads to another site.' },
      findings: seen.findings.filter(({ group }) => group === 'list'),
      pageTitle: null,
      brand: null,
      ip: null,
      screenshotSha256: null,
      domSha256: null,
    };

  const { cause, findings, pageTitle, download } = seen;
  const exhibit = (await exhibitsOf(records, seen, withheld)).find(({ isJudged }) => isJudged);
  return {
    ...common,
    ...maskStrings({ cause, findings, pageTitle, download }, echoMasker(withheld), {
      cause: { code: true },
      findings: FINDING_IDENTIFIERS,
      download: { sha256: true },
    }),
    brand: seen.conviction?.brand ?? seen.brand,
    ip: seen.ip,
    fieldKinds: seen.fieldKinds,
    listedBy: seen.listedBy,
    screenshotSha256: exhibit?.screenshotSha256 ?? null,
    domSha256: exhibit?.domSha256 ?? null,
  };
}

/** The values that this visit carried, at any hop, and `shownUrl` keeps back. A cookie can hand them on to the page. */
export function withheldFrom({ hops }: Observation, shownUrl: string): PrivateValue[] {
  return hops.filter((url) => URL.canParse(url)).flatMap((url) => withheldValues(url, shownUrl));
}

export function provesWholeHost(basis: ScopeBasis | null): boolean {
  return basis === 'root_convicted' || basis === 'new_and_deceptive';
}

export function shownUrlOf({ url, isQueryNeeded }: Pick<Lead, 'url' | 'isQueryNeeded'>): string {
  const kept = isQueryNeeded ? queryPartsOf(url) : tenancyPartsOf(url);
  const parts = queryPartsOf(url).map((part) => (kept.includes(part) ? part : withoutValue(part)));
  return maskSecrets(withQueryParts(url, parts));
}

/** The hops up to the page. Those before it lose their queries. */
function chainOf({ url, seen, arrival = seen, isPrivate }: Lead, shownUrl: string): Redirect[] {
  const hop = arrival === seen ? seen.hops.lastIndexOf(url) : arrival.judgedHop;
  return arrival.chain.slice(0, hop + 1).flatMap((redirect, at) => {
    if (at === hop) return { ...redirect, url: shownUrl };
    return isPrivate ? [] : { ...redirect, url: withQueryParts(redirect.url, []) };
  });
}
