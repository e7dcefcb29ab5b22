import type { Host } from '@phishdown/contract';
import { domainToUnicode } from 'node:url';
import { getDomain } from 'tldts';

/**
 * Gateways that give each blockchain name or canister a subdomain. The Public Suffix List lacks some of them, and has
 * wildcard rules for the others, by which each tenant would itself be a public suffix. Longer names come first.
 */
export const NAME_GATEWAYS = [
  'eth.limo',
  'eth.link',
  'raw.icp0.io',
  'raw.icp1.io',
  'raw.ic0.app',
  'ic0.app',
];

/** A URL's host name, without the final dot that would make one host look like two. */
export function hostnameOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, '') : '';
}

/** The registrable domain. A tenant of a shared platform counts as a domain of its own. */
export function domainOf(hostname: string): string | null {
  const gateway = NAME_GATEWAYS.find((name) => hostname.endsWith(`.${name}`));
  if (gateway)
    return hostname.slice(hostname.lastIndexOf('.', hostname.length - gateway.length - 2) + 1);
  return getDomain(hostname, { allowPrivateDomains: true, validateHostname: false });
}

/** The registrable domain, or the host itself where there is none. */
export function baseDomainOf(hostname: string): string {
  return domainOf(hostname) ?? hostname;
}

/** The Unicode spelling of a name, where it differs. */
export function unicodeOf(name: string): string | null {
  const unicode = name.includes('xn--') && domainToUnicode(name);
  return unicode && unicode !== name ? unicode : null;
}

export function describeHost(name: string): Host {
  return { name, unicode: unicodeOf(name), domain: domainOf(name) };
}

/** The host, then each name above it: `a.b.c`, `b.c`, `c`. */
export function suffixesOf(hostname: string): string[] {
  const suffixes = [hostname];
  for (let dot = hostname.indexOf('.'); dot >= 0; dot = hostname.indexOf('.', dot + 1)) {
    suffixes.push(hostname.slice(dot + 1));
  }
  return suffixes;
}

/** Whether the host is one of these domains, or a subdomain of one. */
export function isOnDomains(
  hostname: string,
  domains: readonly string[] | ReadonlySet<string>,
): boolean {
  return suffixesOf(hostname).some((suffix) =>
    'has' in domains ? domains.has(suffix) : domains.includes(suffix),
  );
}
