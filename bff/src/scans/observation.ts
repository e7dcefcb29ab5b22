import {
  FIELD_KINDS,
  GATE_CAUSES,
  type Cause,
  type Download,
  type FieldKind,
  type Finding,
  type Redirect,
} from '@phishdown/contract';
import type { Database, ScanTarget } from '@phishdown/db';
import { brandsAsOf } from '../brands/taught/versions';
import type { ViewRecord } from '../capture/types';
import { echoMasker } from '../urls/echo-mask';
import { hostnameOf, isOnDomains } from '../urls/host';
import { maskStrings } from '../urls/mask-strings';
import { maskSecrets, privateValuesIn } from '../urls/secrets';
import type { Conviction, Threat } from '../verdict/conviction';
import { FINDING_IDENTIFIERS } from './analysis/echoes';
import type { PageKey, StoredScan } from './record/documents';
import { findEvidence, findScan } from './record/store';

/** A conviction whose `visitor` also names the exit, so that a later scan can see the same page. */
export type LocatedConviction = Conviction & { visitor: Omit<ScanTarget, 'url'> };

/** What one ended scan saw, for other features. `chain`, `findings`, `pageTitle` and `cause` are masked, and the rest is not. */
export interface Observation {
  scanId: number;
  /** What was asked for. */
  target: ScanTarget;
  /** The chosen view comes first. There is none if the scan failed, or has been purged. */
  views: ViewRecord[];
  /** The judged page, if there was one. */
  page: PageKey | null;
  /** The judged view's addresses, in order. A failed scan has only the one that was asked for. */
  hops: string[];
  judgedHop: number;
  /** Those of the hops that are on the team's own domains. */
  ownHops: string[];
  chain: Redirect[];
  visitor: Omit<ScanTarget, 'url'>;
  startedAt: Date;
  endedAt: Date;
  score: number | null;
  /** What the page scores by itself, without lists or other sources. */
  pageScore: number;
  findings: Finding[];
  /** Why the judged view showed no page. A gate or a placeholder is a page, and other views do not count. */
  cause: Cause | null;
  status: number | null;
  pageTitle: string | null;
  ip: string | null;
  brand: string | null;
  /** The kinds of field that the judged page has. */
  fieldKinds: FieldKind[];
  download: Download | null;
  /** Other people's lists that name the judged page. */
  listedBy: string[];
  conviction: LocatedConviction | null;
  threat: Threat | null;
}

/** With these causes a page was read, though it may not be the real one. */
const PAGE_WAS_READ = [...GATE_CAUSES, 'placeholder', 'partly_read', 'qr_code'];

export function whyNoPage({ unseen }: ViewRecord): Cause | null {
  return unseen && !PAGE_WAS_READ.includes(unseen.code) ? unseen : null;
}

export async function observationOf(db: Database, scanId: number): Promise<Observation | null> {
  const scan = await findScan(db, scanId);
  if (!scan?.completed_at) return null;
  const { results, location } = scan;
  const { views = [], sources, catalogueVersion } = (await findEvidence(db, scanId)) ?? {};
  const ownDomains = (await brandsAsOf(db, catalogueVersion))?.brands.flatMap(
    ({ domains }) => domains,
  );
  const judged = results?.cloaking.views.findIndex(({ isJudged }) => isJudged) ?? 0;
  const view = views[judged];
  const hops = view?.hops.map(({ url }) => url) ?? [scan.url];
  const judgedHop = results?.judgedHop ?? 0;
  const fields = results?.capture.forms.flatMap((form) => form.fields) ?? [];
  const listHits = sources?.lists.data?.filter(
    ({ isOwn, url }) => !isOwn && url === hops[judgedHop],
  );
  const shown = {
    findings: scan.threat_indicators ?? [],
    pageTitle: scan.domain_info?.pageTitle ?? null,
    cause: view && scan.cause?.code !== 'no_browser' ? whyNoPage(view) : scan.cause,
  };
  return {
    ...maskStrings(shown, echoMasker(hops.flatMap(privateValuesIn)), {
      findings: FINDING_IDENTIFIERS,
      cause: { code: true },
    }),
    scanId,
    target: { url: scan.url, userAgent: scan.user_agent, referrer: scan.referrer, location },
    views,
    page: results?.page ?? null,
    hops,
    judgedHop,
    ownHops: hops.filter((url) => isOnDomains(hostnameOf(url), ownDomains ?? [])),
    chain:
      results?.redirects
        .filter(({ opens }) => !opens)
        .map((hop) => ({ ...hop, url: maskSecrets(hop.url) })) ?? [],
    visitor: {
      userAgent: view?.device ?? scan.user_agent,
      referrer: view?.referrer ?? scan.referrer,
      location,
    },
    startedAt: scan.created_at,
    endedAt: scan.completed_at,
    score: scan.malicious_score,
    pageScore: results?.cloaking.views[judged]?.pageScore ?? 0,
    status: results?.capture.status ?? null,
    ip: scan.domain_info?.ip[0] ?? null,
    brand: results?.brand ?? null,
    fieldKinds: FIELD_KINDS.filter((kind) => fields.some((field) => field.kind === kind)),
    download: results?.capture.download ?? null,
    listedBy: [...new Set(listHits?.map(({ source }) => source))],
    conviction: convictionIn(scan),
    threat: results?.threat ?? null,
  };
}

/** The address of the page that was judged. */
export function judgedUrlOf({ hops, judgedHop, target }: Observation): string {
  return hops[judgedHop] ?? target.url;
}

export async function convictionOf(
  db: Database,
  scanId: number,
): Promise<LocatedConviction | null> {
  const scan = await findScan(db, scanId);
  return scan ? convictionIn(scan) : null;
}

function convictionIn({ results, location }: StoredScan): LocatedConviction | null {
  const conviction = results?.conviction;
  return conviction ? { ...conviction, visitor: { ...conviction.visitor, location } } : null;
}
