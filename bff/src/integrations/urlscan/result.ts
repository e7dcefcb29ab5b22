// It is made from the threat report and the masked traffic, so it shows no more than they do.
import type { Scan, SslInfo } from '@phishdown/contract';
import type { UrlscanResult } from '@phishdown/contract/routes';
import { LimitExceeded } from '../../platform/pool/pool';
import type { ShownTraffic } from '../../scans/analysis/show-traffic';
import { judgedViewOf, maskedTraffic, NOT_CAPTURED } from '../../scans/captured';
import { presentScan } from '../../scans/present';
import type { StoredScan } from '../../scans/record/documents';
import type { ScanRecords } from '../../scans/services';
import { countryCodeOf } from '../../search/facts/countries';
import { hostnameOf } from '../../urls/host';
import { addressFields, networkFields, verdictFields } from './common-fields';
import { linksOf } from './links';
import { dataOf, headersOf } from './requests';

const DAY_MS = 86_400_000;

type Page = UrlscanResult['page'];

export async function presentResult(
  records: ScanRecords,
  stored: StoredScan,
  siteUrl: string,
): Promise<UrlscanResult> {
  const scan = presentScan(stored);
  const traffic = await maskedTraffic(records, stored, judgedViewOf(stored)).catch(
    (error: unknown) => {
      // The verdict stands without it.
      if (error === NOT_CAPTURED || error instanceof LimitExceeded) return null;
      throw error;
    },
  );
  const links = linksOf(siteUrl, scan.uuid);
  const page = pageOf(scan);
  const technologies = scan.domainInfo?.technologies ?? [];
  return {
    task: {
      uuid: scan.uuid,
      time: scan.createdAt,
      ...addressFields(scan.url),
      visibility: scan.visibility,
      userAgent: scan.capture?.userAgent,
      reportURL: links.report,
      screenshotURL: scan.screenshotUrl ? links.screenshot : undefined,
      domURL: scan.capture?.domUrl ? links.dom : undefined,
    },
    page,
    lists: listsOf(scan, page, traffic),
    verdicts: verdictsOf(scan),
    data: dataOf(scan, traffic),
    meta: { processors: { wappa: { data: technologies.map((app) => ({ app })) } } },
    phishdown: {
      id: scan.id,
      verdict: scan.verdict ?? undefined,
      summary: scan.summary ?? undefined,
      cause: scan.cause ?? undefined,
    },
  };
}

function pageOf(scan: Scan): Page {
  const { capture, domainInfo: info } = scan;
  const address = addressFields(scan.redirects[scan.judgedHop ?? -1]?.url ?? scan.url);
  // Clients take an IP address or a status to mean that the page loaded.
  if (!capture?.status || !info) return address;
  const headers = headersOf(capture.headers);
  return {
    ...address,
    ...networkFields(info.ip[0], info.network?.asn, info.network?.owner),
    ...(info.sslInfo && tlsFields(info.sslInfo, scan.createdAt)),
    title: info.pageTitle ?? undefined,
    status: String(capture.status),
    mimeType: headers['content-type']?.split(';')[0]?.trim(),
    server: headers.server,
    country: countryCodeOf(info.country),
  };
}

function tlsFields({ issuer, validFrom, validTo }: SslInfo, scannedAt: string): Partial<Page> {
  const daysTo = (time: string): number =>
    Math.floor((Date.parse(time) - Date.parse(validFrom)) / DAY_MS);
  return {
    tlsIssuer: issuer,
    tlsValidFrom: validFrom,
    tlsValidDays: daysTo(validTo),
    tlsAgeDays: daysTo(scannedAt),
  };
}

function listsOf(scan: Scan, page: Page, traffic: ShownTraffic | null): UrlscanResult['lists'] {
  const { exchanges = [], links = [] } = traffic ?? {};
  const contacted = scan.capture?.contactedHosts ?? [];
  const hops = scan.redirects.filter(({ opens }) => !opens);
  const certificate = scan.domainInfo?.sslInfo;
  const servers = exchanges.map(({ responseHeaders }) => headersOf(responseHeaders).server);
  return {
    ips: distinct([page.ip, ...contacted.map(({ ip }) => ip)]),
    countries: distinct([page.country]),
    asns: distinct([page.asn?.slice('AS'.length)]),
    domains: distinct([...hops, ...contacted].map(({ host }) => host.name)),
    servers: distinct([page.server, ...servers]),
    urls: distinct([...hops, ...exchanges].map(({ url }) => url)),
    linkDomains: distinct(links.map(({ url }) => hostnameOf(url))),
    hashes: distinct([...exchanges.map(({ sha256 }) => sha256), scan.capture?.download?.sha256]),
    certificates: certificate
      ? [
          {
            subjectName: certificate.subject,
            issuer: certificate.issuer,
            validFrom: Math.floor(Date.parse(certificate.validFrom) / 1000),
            validTo: Math.floor(Date.parse(certificate.validTo) / 1000),
          },
        ]
      : [],
  };
}

function verdictsOf({ verdict, maliciousScore, brand }: Scan): UrlscanResult['verdicts'] {
  const fields = verdictFields(verdict, maliciousScore ?? 0);
  const labelled = { ...fields, categories: fields.malicious ? ['phishing'] : [], tags: [] };
  const brands = brand && verdict !== 'clean' ? [brand] : [];
  return {
    overall: { ...labelled, brands },
    urlscan: { ...labelled, brands: brands.map((name) => ({ name })) },
  };
}

function distinct(values: (string | null | undefined)[]): string[] {
  return [...new Set(values.filter((value): value is string => Boolean(value)))];
}
