// Reads a brand's domains and pages as people paste them.
import { BRAND_LIMITS } from '@phishdown/contract';
import { HttpProblem } from '../../platform/http/problem';
import { isIpHost } from '../../platform/ip-host';
import { domainOf, hostnameOf, isOnDomains } from '../../urls/host';
import { secretIn } from '../../urls/secrets';
import { ABOVE_PLATFORMS, isShortener, sharedHostOf } from '../../urls/shared-hosts';
import { siteOf } from '../../urls/site';
import { parseUrlInput } from '../../urls/url-input';

const QUOTED_LENGTH = 80;

/** A subdomain is never widened to its domain, which may be a vendor's. */
export function readDomains(pasted: string[]): string[] {
  const domains = pasted
    // Spaces may pad a defanged dot, and a link's path may hold a comma.
    .flatMap((text) => text.replace(/ ?([[({](?:\.|dot)[\])}]) ?/gi, '$1').split(/\s+/))
    .flatMap((text) => (/\/[^/]*[,;]./.test(text) ? text : text.split(/[,;]/)))
    .filter((text) => text !== '')
    .map((text) => {
      const bare = text.replace(/^(?:\*?\.|[^\s/@]*@)/, '');
      const isSuffix = /^[a-z]{2,63}$/i.test(bare);
      const domain = isSuffix ? bare : siteOf(hostnameOf(urlIn(bare, 'invalid_domain')));
      const objection = objectionTo(domain);
      if (objection) throw new HttpProblem(400, 'invalid_domain', `${domain} ${objection}`);
      return domain;
    });
  if (new Set(domains).size > BRAND_LIMITS.domains)
    throw new HttpProblem(
      400,
      'invalid_domain',
      `A brand may have ${BRAND_LIMITS.domains} domains at most.`,
    );
  if (domains.length === 0)
    throw new HttpProblem(400, 'invalid_domain', 'Name at least one domain that the brand owns.');
  return [...new Set(domains)];
}

function objectionTo(domain: string): string | null {
  if (isIpHost(domain)) return 'is an IP address. Give the name of a domain.';
  const isPlatform =
    ABOVE_PLATFORMS.has(domain) || sharedHostOf(`tenant.${domain}`)?.platform === domain;
  if (domain.includes('.') && (isPlatform || isShortener(domain)))
    return 'is shared by many unrelated sites, and all of them would be trusted. Give only a name that is yours alone.';
  if (domainOf(domain) === null)
    return `is a public suffix, under which anyone can have a name. Give your own, such as yourbrand.${domain}.`;
  return null;
}

/** A page is kept without its scheme if it was given so, since plain HTTP is then tried too. */
export function readPages(pasted: string[], domains: string[], known: string[] = []): string[] {
  const pages = pasted
    .filter((text) => text.trim() !== '')
    .map((text) => {
      if (known.includes(text)) return text;
      const url = urlIn(text, 'invalid_page');
      const host = hostnameOf(url);
      if (!isOnDomains(host, domains))
        throw new HttpProblem(
          400,
          'invalid_page',
          `${host} is not among the brand's domains. Add it to them if it is yours.`,
        );
      if (secretIn(url))
        throw new HttpProblem(
          400,
          'invalid_page',
          `The address on ${host} holds a secret or an e-mail address. Give a page that anyone may see, since reports show it.`,
        );
      return parseUrlInput(text).isSchemeAssumed ? url.replace(/^https?:\/\//, '') : url;
    });
  return [...new Set(pages)];
}

function urlIn(text: string, code: string): string {
  try {
    return parseUrlInput(text).url.href;
  } catch (error) {
    if (!(error instanceof HttpProblem)) throw error;
    throw new HttpProblem(
      400,
      code,
      `"${text.slice(0, QUOTED_LENGTH)}" cannot be used. ${error.message}`,
    );
  }
}
