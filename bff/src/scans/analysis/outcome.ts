import { threatLevelOf, type CaptureDetails, type Source } from '@phishdown/contract';
import { BrandCatalogue } from '../../brands/catalogue';
import type { Header } from '../../capture/types';
import { SOURCE_IDS, SOURCE_NAMES } from '../../evidence/source-names';
import type { Evidence } from '../../evidence/types';
import { echoMasker } from '../../urls/echo-mask';

import { maskStrings } from '../../urls/mask-strings';
import { maskSecrets } from '../../urls/secrets';
import { confidenceOf } from '../../verdict/confidence';
import { accusationOf } from '../../verdict/conviction';
import { decideVerdict, RULESET_VERSION } from '../../verdict/decide';
import { scoreViews } from '../../verdict/score-views';
import type { ScoredPage } from '../../verdict/scored-page';
import { FORMAT_VERSION, type ScanOutcome } from '../record/documents';
import { chainOf, compareViews } from './compare-views';
import { describeDomain } from './domain-info';
import { echoedValues, UNMASKED_IN_OUTCOME } from './echoes';
import type { AnalysedView } from './views';

/** Judges a scan and words its threat report. The same views, evidence and catalogue always give the same outcome. */
export function composeOutcome(
  scanId: number,
  views: AnalysedView[],
  evidence: Evidence,
  catalogue: BrandCatalogue,
): ScanOutcome {
  const scoredViews = scoreViews(views, catalogue);
  const { judged } = scoredViews;
  const decision = decideVerdict(scoredViews, evidence, catalogue);
  const page = views[judged.viewIndex]?.pages.find(({ step }) => step === judged.step);
  const mask = echoMasker(echoedValues(views));
  const redirects = chainOf(judged.view, mask);

  const outcome: ScanOutcome = {
    verdict: decision.verdict,
    malicious_score: decision.score,
    threat_level: threatLevelOf(decision.score),
    threat_indicators: decision.findings,
    cause: decision.cause,
    ruleset_version: RULESET_VERSION,
    screenshot_url: page?.hasScreenshot ? `/api/scan/${scanId}/screenshot` : null,
    domain_info: describeDomain(judged, evidence),
    urlscan_id: evidence.urlscan.data?.id ?? null,
    urlscan_url: evidence.urlscan.data?.reportUrl ?? null,
    virus_total_data: evidence.virusTotal.data ?? null,
    results: {
      version: FORMAT_VERSION,
      confidence: confidenceOf(decision.score),
      summary: decision.summary,
      brand: decision.brand,
      ownBrandId: catalogue.brands.find(({ ownId, name }) => ownId && name === decision.brand)
        ?.ownId,
      finalUrl: redirects[judged.view.hops.length - 1]?.url ?? null,
      redirects,
      judgedHop: judged.hop,
      capture: captureDetails(judged),
      cloaking: compareViews(views, scoredViews, decision.isCloaked, mask),
      page: page ? { view: judged.viewIndex, step: page.step } : null,
      sources: sourcesOf(evidence),
      ...accusationOf(scoredViews, evidence, catalogue),
    },
  };
  return maskStrings(outcome, mask, UNMASKED_IN_OUTCOME);
}

function captureDetails({
  view,
  hop: judgedHop,
  page,
}: ScoredPage): Omit<CaptureDetails, 'domUrl'> {
  const { method, device, userAgent, contactedHosts, download, notes } = view;
  const hop = view.hops[judgedHop];
  const documents = page ? [page, ...page.frames] : [];
  return {
    method,
    device,
    userAgent,
    contactedHosts,
    download,
    notes,
    pictureText: page?.pictureLines.map(({ text }) => text).join('\n') || null,
    qrCodes: page?.qrCodes.map(maskSecrets) ?? [],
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

export function maskHeader({ name, value }: Header): Header {
  if (name === 'set-cookie')
    return { name, value: value.replace(/^([^=;\n\r\u2028\u2029]*)=[^;]*/gm, '$1=***') };
  return {
    name,
    value: /^(?:(?:content-)?location|refresh|link|referer)$/.test(name)
      ? maskSecrets(value)
      : value,
  };
}

function sourcesOf(evidence: Evidence): Source[] {
  return SOURCE_IDS.map((id) => ({
    id,
    name: SOURCE_NAMES[id],
    outcome: evidence[id].outcome,
    detail: evidence[id].detail,
  }));
}
