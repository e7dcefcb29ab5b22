// What an address says about who put a login there.
import { suffixesOf } from '../../urls/host';
import type { Address } from '../address';

const SERVICE_HOST =
  /^(?:secure|login|logon|signin|sso|auth|id|idp|cas|sts|fs|adfs|passport|portal|my|online|accounts?|app|apps|members?|connect|access|banking|onlinebanking|ebanking|olb|ib|digital|clients?|pay|checkout|web|catalog|library|vpn|intranet|shop|store|booking|careers|jobs|donate|support|help)\d{0,2}$/;
const SIGN_ON_REQUEST = /[?&](?:SAMLRequest|client_id|wtrealm|execution|service|redirect_uri)=/i;
/** They show their customers' logins, under their customers' names. */
const SIGN_ON_VENDORS = new Set(
  `b2clogin.com ciamlogin.com okta.com oktapreview.com auth0.com onelogin.com pingone.com pingidentity.com
  duosecurity.com amazoncognito.com cloudflareaccess.com oclc.org openathens.net exlibrisgroup.com instructure.com
  blackboard.com force.com salesforce.com service-now.com myworkday.com myworkdayjobs.com custhelp.com zendesk.com`.split(
    /\s+/,
  ),
);
const VETTED_SUFFIX =
  /(?:^|\.)(?:gov|gob|gouv|go|mil|edu|ac|bank|insurance|creditunion)(?:\.[a-z]{2})?$/;

/** An intruder on a site can add files, but seldom a subdomain. */
export function isServiceHost({ shared, subdomain }: Address): boolean {
  return !shared && subdomain.split('.').some((part) => SERVICE_HOST.test(part));
}

export function isSignOnRequest({ shared, url }: Address): boolean {
  return !shared && SIGN_ON_REQUEST.test(url.search);
}

export function isSignOnVendor({ host }: Address): boolean {
  return suffixesOf(host).some((suffix) => SIGN_ON_VENDORS.has(suffix));
}

/** The site is in the catalogue, or its registry checks who asks for a name. */
export function isEstablished({ residents, suffix, shared }: Address): boolean {
  return residents.length > 0 || (!shared && VETTED_SUFFIX.test(suffix));
}

/** Kits are uploaded as files. */
export function isLooseFile({ url }: Address): boolean {
  return /\.(?:php|html?)$/i.test(url.pathname);
}
