// A public link may redirect to an address that holds someone's e-mail address or token, which the page then
// repeats. Pages are judged unmasked, so that no page can blank out its own evidence, and are masked afterwards.
import type { Finding } from '@phishdown/contract';
import type { PageContent } from '../../capture/page/types';
import type { ParsedView, ViewRecord } from '../../capture/types';
import type { Mask, Unmasked } from '../../urls/mask-strings';
import { maskSecrets, privateValuesIn, type PrivateValue } from '../../urls/secrets';
import type { ScanOutcome } from '../record/documents';

export const FINDING_IDENTIFIERS = {
  id: true,
  group: true,
  severity: true,
} satisfies Unmasked<Finding>;

/**
 * Masking these would corrupt them: they are our own identifiers, dates and host names, or addresses that
 * `shownUrl` has masked already. A conviction's and a threat's address are masked where they are published.
 */
export const UNMASKED_IN_OUTCOME: Unmasked<ScanOutcome> = {
  verdict: true,
  threat_level: true,
  threat_indicators: FINDING_IDENTIFIERS,
  cause: { code: true },
  ruleset_version: true,
  screenshot_url: true,
  urlscan_id: true,
  urlscan_url: true,
  virus_total_data: { permalink: true },
  domain_info: {
    ip: true,
    phishingLists: true,
    platform: true,
    sslInfo: { validFrom: true, validTo: true, sha256: true },
    registration: { domain: true, createdAt: true, expiresAt: true },
  },
  results: {
    brand: true,
    finalUrl: true,
    redirects: { url: true, kind: true, host: true },
    capture: {
      method: true,
      device: true,
      forms: { fields: { kind: true } },
      contactedHosts: { host: true, ip: true },
      download: { sha256: true },
    },
    cloaking: {
      devices: true,
      views: {
        device: true,
        deviceName: true,
        referrer: true,
        url: true,
        host: true,
        cause: { code: true },
        redirects: { url: true, kind: true, host: true },
        steps: { action: true, url: true },
      },
    },
    sources: { id: true, name: true, outcome: true },
    conviction: { url: true, visitor: true, brand: true },
    threat: { url: true, host: true, brand: true },
  },
};

/** The private values in the addresses that the link led to. One in the link itself has made the scan private instead. */
export function laterHopValues(views: Pick<ViewRecord, 'hops'>[]): PrivateValue[] {
  return views.flatMap(({ hops }) => hops.slice(1).flatMap(({ url }) => privateValuesIn(url)));
}

/** The secrets in a page's QR codes, and the e-mail addresses that it hands to its frames, links and forms. Honest addresses are full of other tokens. */
export function framedValues({
  assets,
  frames,
  qrCodes,
  links,
  forms,
}: PageContent): PrivateValue[] {
  const urls = [...assets.filter(({ tag }) => tag === 'frame'), ...frames].map(({ url }) => url);
  const targets = [...links, ...forms.map(({ action }) => action ?? '')].filter(
    (url) => /[?#]/.test(url) && !/^mailto:/i.test(url),
  );
  return [
    ...[...urls, ...targets].flatMap(privateValuesIn).filter(({ kind }) => kind === 'email'),
    ...qrCodes.flatMap(privateValuesIn),
    ...frames.flatMap(framedValues),
  ];
}

/** All that a scan's pages may repeat. */
export function echoedValues(views: ParsedView[]): PrivateValue[] {
  const pages = views.flatMap(({ pages }) => pages);
  return [...laterHopValues(views), ...pages.flatMap(({ content }) => framedValues(content))];
}

/** A hop's address as a threat report shows it. Its origin stays readable, whatever a page passes off as a secret. */
export function shownUrl(url: string, hop: number, mask: Mask): string {
  if (hop === 0) return url;
  const shown = maskSecrets(url);
  const origin = /^[a-z]+:\/\/[^/?#]*/.exec(shown)?.[0] ?? '';
  return origin + mask(shown.slice(origin.length));
}
