import {
  scamNameOf,
  type DomainInfo,
  type ScanAccepted,
  type ViewSummary,
} from '@phishdown/contract';
import { defang } from '../../urls/defang';
import { printable } from '../printable';

const LABEL_WIDTH = 14;

type Fact = [label: string, value: string | null | undefined];

/** `JSON.stringify` alone would leave 8-bit control characters and direction marks unescaped. */
export function asJson(scan: ScanAccepted): string {
  return printable(JSON.stringify(scan));
}

/** One line for a scan among many. */
export function asLine(scan: ScanAccepted, siteUrl: string): string {
  const verdict = (scan.verdict ?? 'failed').toUpperCase().padEnd(13);
  const score = String(scan.maliciousScore ?? '').padStart(3);
  return printable(`${verdict}${score}  ${defang(scan.url)}  ${reportUrlOf(scan, siteUrl)}`);
}

function reportUrlOf({ id, accessKey }: ScanAccepted, siteUrl: string): string {
  return `${siteUrl}/scan/${id}${accessKey ? `?key=${accessKey}` : ''}`;
}

export function asText(scan: ScanAccepted, siteUrl: string): string {
  const { verdict, maliciousScore, threatLevel, summary, cause, cloaking } = scan;
  const judged = scan.redirects.at(scan.judgedHop ?? -1)?.url;
  const lines = [
    `${verdict?.toUpperCase()}  ${maliciousScore}/100, threat level ${threatLevel}`,
    summary ?? '',
    '',
    ...table([
      [
        'Scanner said',
        scan.review && `${scan.review.machineVerdict}: ${scan.review.machineSummary}`,
      ],
      ['Kind of scam', scamName(scan)],
      ['Address', scan.url],
      ['Wrapped by', scan.wrappers.map(({ name }) => name).join(', ')],
      ['Leads to', judged === scan.url ? null : judged],
      ['Seen from', scan.location],
      [
        'Steps',
        scan.steps.map(({ action, label }) => (label ? `${action} "${label}"` : action)).join(', '),
      ],
      ['Tried as', cloaking.devices.join(', ')],
      ['QR codes', scan.capture?.qrCodes.join(', ')],
      ['Imitates', scan.brand],
      ['Not seen', cause?.message === summary ? null : cause?.message],
      ...(scan.domainInfo ? domainFacts(scan.domainInfo) : []),
      ['Private', scan.privateReason],
      ['Report', reportUrlOf(scan, siteUrl)],
    ]),
    ...section(
      'Findings',
      scan.threatIndicators.flatMap(({ points, description, evidence }) => [
        `${`+${points}`.padStart(4)}  ${description}`,
        `      ${evidence}`,
      ]),
    ),
    ...section(
      cloaking.detected ? 'Views (cloaking detected)' : 'Views',
      cloaking.viewsDiffer ? cloaking.views.map(describeView) : [],
    ),
    ...section(
      'Sources',
      scan.sources.map(
        ({ name, outcome, detail }) =>
          `${name.padEnd(29)}${outcome.replace('_', ' ')}${detail ? `: ${detail}` : ''}`,
      ),
    ),
  ];
  return lines.map(printable).join('\n');
}

function scamName({ scamKind, verdict }: ScanAccepted): string | null {
  return scamKind && scamKind !== 'unknown' ? scamNameOf(scamKind, verdict !== 'malicious') : null;
}

function domainFacts(info: DomainInfo): Fact[] {
  const { domainAge: days, sslInfo } = info;
  return [
    ['Page title', info.pageTitle],
    ['Domain age', days === null ? 'Unknown' : `${days} ${days === 1 ? 'day' : 'days'}`],
    ['Registrar', info.registrar],
    ['Hosting', info.hosting],
    ['Country', info.country],
    ['IP addresses', info.ip.join(', ')],
    ['Certificate', sslInfo && `${sslInfo.issuer}. ${sslInfo.problem ?? 'It is valid.'}`],
    ['Technologies', info.technologies.join(', ')],
  ];
}

function describeView({
  deviceName,
  referrer,
  pageTitle,
  cause,
  host,
  isJudged,
}: ViewSummary): string {
  const visitor = `${deviceName},  ${referrer === 'none' ? 'direct' : `from ${referrer}`}`;
  const shown = cause?.message ?? `"${pageTitle ?? ''}" at ${host.name}`;
  return `${visitor.padEnd(30)}${shown}${isJudged ? ' (judged)' : ''}`;
}

function table(facts: Fact[]): string[] {
  return facts.flatMap(([label, value]) => (value ? label.padEnd(LABEL_WIDTH) + value : []));
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
}
