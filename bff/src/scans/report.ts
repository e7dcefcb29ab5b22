import {
  threatLevelOf,
  UNKNOWN,
  type CaptureDetails,
  type DomainInfo,
  type Scan,
  type Source,
} from '@phishdown/contract';
import type { ScanRow } from '@phishdown/db';
import type { Header, Page, View, ViewRecord } from '../capture/types';
import { SOURCE_NAMES } from '../evidence/gather';
import type { Evidence } from '../evidence/types';
import { describeHost, hostnameOf } from '../platform/address/host';
import { maskSecrets } from '../platform/address/secrets';
import { RULESET_VERSION, type Focus, type Judgement } from '../verdict/judge';

/** The document in `scans.results`: what the report shows, already masked. */
export interface ScanResults extends Pick<
  Scan,
  'summary' | 'finalUrl' | 'redirects' | 'judgedHop' | 'sources'
> {
  capture: Omit<CaptureDetails, 'domUrl'>;
  /** The row of `scan_pages` that the report shows, if there was a page. */
  page: { view: number; hop: number } | null;
}

/** The document in `scans.evidence`. With `scan_pages` it is all that a verdict is made from. */
export interface ScanEvidence {
  views: ViewRecord[];
  sources: Evidence;
}

export type Report = Pick<
  ScanRow<ScanResults, ScanEvidence>,
  | 'verdict'
  | 'malicious_score'
  | 'threat_level'
  | 'threat_indicators'
  | 'cause'
  | 'screenshot_url'
  | 'results'
  | 'evidence'
  | 'ruleset_version'
  | 'domain_info'
>;

export interface Findings {
  scanId: number;
  views: View[];
  focus: Focus;
  evidence: Evidence;
  judgement: Judgement;
}

export function composeReport({ scanId, views, focus, evidence, judgement }: Findings): Report {
  const view = views[focus.view] as View;
  const page = view.pages.find(({ hop }) => hop === focus.hop);
  const redirects = view.hops.map(({ url, kind, status }, hop) => ({
    // The first is the visitor's own, and a secret in it has made the scan private.
    url: hop === 0 ? url : maskSecrets(url),
    kind,
    status,
    host: describeHost(hostnameOf(url)),
  }));
  return {
    verdict: judgement.verdict,
    malicious_score: judgement.score,
    threat_level: threatLevelOf(judgement.score),
    threat_indicators: judgement.findings,
    cause: judgement.cause,
    ruleset_version: RULESET_VERSION,
    screenshot_url: page?.screenshot ? `/api/scan/${scanId}/screenshot` : null,
    domain_info: domainInfo(view, page, focus, evidence),
    results: {
      summary: judgement.summary,
      finalUrl: redirects.at(-1)?.url ?? null,
      redirects,
      judgedHop: focus.hop,
      capture: captureDetails(view, page, focus),
      page: page ? { view: focus.view, hop: page.hop } : null,
      sources: sourcesOf(evidence),
    },
    evidence: { views: views.map((seen) => ({ ...seen, pages: undefined })), sources: evidence },
  };
}

function captureDetails(view: View, page: Page | undefined, focus: Focus): ScanResults['capture'] {
  const { method, device, userAgent, contactedHosts, download, notes } = view;
  const hop = view.hops[focus.hop];
  const documents = page ? [page.content, ...page.content.frames] : [];
  return {
    ...{ method, device, userAgent, contactedHosts, download, notes },
    status: hop?.status ?? null,
    headers: hop?.headers.map(maskHeader) ?? [],
    forms: documents
      .flatMap(({ forms }) => forms)
      .map(({ action, method, fields }) => ({
        action: action && maskSecrets(action),
        method,
        fields: fields.map(({ name, kind }) => ({ name, kind })),
      })),
  };
}

function maskHeader({ name, value }: Header): Header {
  if (name === 'set-cookie') return { name, value: value.replace(/^([^=;]*)=[^;]*/gm, '$1=***') };
  return {
    name,
    value: /^(?:(?:content-)?location|refresh|link)$/.test(name) ? maskSecrets(value) : value,
  };
}

function domainInfo(
  view: View,
  page: Page | undefined,
  focus: Focus,
  evidence: Evidence,
): DomainInfo {
  const dnsRecords = evidence.dns.data ?? [];
  const dialled = view.contactedHosts.find(({ host }) => host.name === hostnameOf(focus.url))?.ip;
  const addresses = dnsRecords
    .filter(({ type }) => type === 'A' || type === 'AAAA')
    .map(({ value }) => value);
  return {
    hosting: UNKNOWN,
    registrar: UNKNOWN,
    country: UNKNOWN,
    pageTitle: page?.content.title || null,
    metaDescription:
      page?.content.meta.get('description') ?? page?.content.meta.get('og:description') ?? null,
    ip: [...new Set(dialled ? [dialled, ...addresses] : addresses)],
    domainAge: null,
    sslInfo: evidence.certificate.data ?? null,
    technologies: [],
    isInPhishingList: false,
    phishingLists: [],
    dnsRecords,
  };
}

function sourcesOf(evidence: Evidence): Source[] {
  return (Object.keys(SOURCE_NAMES) as (keyof Evidence)[]).map((id) => ({
    id,
    name: SOURCE_NAMES[id],
    outcome: evidence[id].outcome,
    detail: evidence[id].detail,
  }));
}
