// The fields that a result and a search's hit share.
import { SCORE_FROM, type Scan } from '@phishdown/contract';
import type { UrlscanResult, UrlscanVerdict } from '@phishdown/contract/routes';
import { describeHost, hostnameOf } from '../../urls/host';

const HIGHEST_SCORE = 100;

export function addressFields(
  url: string,
): Pick<UrlscanResult['page'], 'url' | 'domain' | 'apexDomain'> {
  const { name, domain } = describeHost(hostnameOf(url));
  return { url, domain: name, apexDomain: domain ?? undefined };
}

export function networkFields(
  ip: string | null | undefined,
  asn: number | null | undefined,
  owner: string | null | undefined,
): Pick<UrlscanResult['page'], 'ip' | 'asn' | 'asnname'> {
  return { ip: ip ?? undefined, asn: asn ? `AS${asn}` : undefined, asnname: owner ?? undefined };
}

export function verdictFields(verdict: Scan['verdict'], score: number): UrlscanVerdict {
  return {
    score: scoreUnder(verdict, score),
    malicious: verdict === 'malicious',
    hasVerdicts: verdict !== null && verdict !== 'inconclusive',
  };
}

/** Many playbooks read only the score, so it must not contradict a verdict that overruled it. */
function scoreUnder(verdict: Scan['verdict'], score: number): number {
  if (verdict === 'malicious' && score < SCORE_FROM.high) return HIGHEST_SCORE;
  return verdict === 'clean' && score >= SCORE_FROM.suspicious ? 0 : score;
}
