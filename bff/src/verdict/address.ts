import { domainToUnicode } from 'node:url';
import { BrandCatalogue, type Brand } from '../brands/catalogue';
import { isIpHost } from '../platform/ip-host';
import { baseDomainOf } from '../urls/host';
import { hasOverlongHost } from '../urls/overlong-host';
import { sharedHostOf, type SharedHost } from '../urls/shared-hosts';

/** A URL, taken apart by who controls which piece of it. */
export interface Address {
  url: URL;
  host: string;
  isIp: boolean;
  /** The registrable domain, or the tenant's name on a shared platform. */
  domain: string;
  /** The label that the site's owner chose, in Unicode. */
  label: string;
  /** What stands before `domain`, in Unicode and without `www`. */
  subdomain: string;
  /** What stands after `label`. */
  suffix: string;
  shared: SharedHost | null;
  owners: Brand[];
  /** The brands that may rightly put their name here. */
  residents: Brand[];
  /** The brands whose domain it is under, even where they let anyone publish. */
  landlords: Brand[];
  /** The brands that this address, and the page at it, are compared with. */
  catalogue: BrandCatalogue;
}

export function addressOf(url: URL, catalogue: BrandCatalogue): Address {
  const host = url.hostname.replace(/\.$/, '');
  const isIp = isIpHost(host);
  if (isIp) {
    return {
      url,
      host,
      isIp,
      domain: host,
      label: '',
      subdomain: '',
      suffix: '',
      shared: null,
      owners: [],
      residents: [],
      landlords: [],
      catalogue,
    };
  }
  const landlords = catalogue.landlordsOf(host);
  const platform = sharedHostOf(host);
  const shared = platform && !isPlatformsOwn(url, platform, landlords) ? platform : null;
  const labels = host.split('.');
  const domainLength =
    shared?.tenancy === 'subdomain'
      ? shared.platform.split('.').length + 1
      : baseDomainOf(host).split('.').length;
  const [label = '', ...suffix] = labels.slice(-domainLength);
  return {
    url,
    host,
    isIp,
    domain: [label, ...suffix].join('.'),
    label: unicode(label),
    subdomain: labels
      .slice(0, -domainLength)
      .filter((part) => part !== 'www')
      .map(unicode)
      .join('.'),
    suffix: suffix.join('.'),
    shared,
    owners: catalogue.ownersOf(host),
    residents: shared ? [] : landlords,
    landlords,
    catalogue,
  };
}

/** Where a link on a page leads, if to the web at all. */
export function addressFrom(link: string, base: string, catalogue: BrandCatalogue): Address | null {
  if (hasOverlongHost(link) || !URL.canParse(link, base)) return null;
  const url = new URL(link, base);
  return /^https?:$/.test(url.protocol) ? addressOf(url, catalogue) : null;
}

/** A platform keeps the names of its own pages from its customers. */
function isPlatformsOwn(
  { hostname, pathname }: URL,
  { platform, tenancy }: SharedHost,
  landlords: Brand[],
): boolean {
  return tenancy === 'path'
    ? /^\/(?:user\/)?(?:log-?in|sign-?(?:in|up)|register)\/?$/.test(pathname)
    : landlords.length > 0 &&
        ['www', 'admin', 'auth'].some((name) => hostname === `${name}.${platform}`);
}

function unicode(label: string): string {
  return (label.startsWith('xn--') && domainToUnicode(label)) || label;
}
