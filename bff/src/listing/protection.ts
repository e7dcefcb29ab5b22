import { BUILT_IN_CATALOGUE } from '../brands/built-in';
import { isIpHost } from '../platform/ip-host';
import { domainOf, suffixesOf } from '../urls/host';
import { ABOVE_PLATFORMS, isShortener, sharedHostOf } from '../urls/shared-hosts';
import { hostOf, scopeOf } from './target';

/** Raise it when these rules, their tables or the reading of lists change, so that unchanged lists are read again. */
export const PROTECTION_VERSION = 3;

/** An entry takes in subdomains, so whatever lies above a protected name is protected too. */
const ABOVE_BRANDS = new Set(
  BUILT_IN_CATALOGUE.brands.flatMap(({ domains }) => domains.flatMap(suffixesOf)),
);
/** These paths lead to every customer of a platform. */
const PLATFORM_FOLDERS =
  /^\/(?:view|site|pages?|ipfs|ipns|v0(?:\/b)?|macros(?:\/s)?|(?:forms?|document|presentation|spreadsheets|drawings|file)(?:\/d(?:\/e)?)?)$/;

/** Why this target may never be listed, or null if it may. */
export function whyProtected(target: string, popular: ReadonlySet<string>): string | null {
  const scope = scopeOf(target);
  const host = hostOf(target);
  if (scope === 'ipfs' || isIpHost(host)) return null;
  if (scope === 'path') {
    const isWhole = ABOVE_PLATFORMS.has(host) && PLATFORM_FOLDERS.test(target.slice(host.length));
    return isWhole ? 'It takes in every customer of a shared platform.' : null;
  }
  const bare = host.startsWith('www.') ? host.slice(4) : host;
  if (ABOVE_PLATFORMS.has(host) || ABOVE_PLATFORMS.has(bare))
    return 'It is a platform that many unrelated sites share.';
  const domain = domainOf(host);
  if (domain === null) return 'It is a public suffix, under which anyone can have a name.';
  if (isShortener(host)) return 'It is a link shortener.';
  const [owner] = BUILT_IN_CATALOGUE.ownersOf(host);
  if (owner) return `It belongs to ${owner.name}.`;
  if (ABOVE_BRANDS.has(host)) return "It takes in a well-known brand's site.";
  // A popular domain's other subdomains may be its customers'.
  const isPopular = popular.has(bare) && !sharedHostOf(host);
  return isPopular ? 'It is among the most visited sites.' : null;
}
