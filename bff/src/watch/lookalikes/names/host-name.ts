import { domainToASCII } from 'node:url';
import { domainOf } from '../../../urls/host';

const LONGEST_NAME = 253;
const LABEL = /^(?!-)[a-z\d-]{1,63}(?<!-)$/;
/** Hosting panels put these in every certificate. They are the same site as the name above them. */
const ROUTINE_PREFIX =
  /^(?:\*|www|mail|webmail|webdisk|cpanel|cpcalendars|cpcontacts|autodiscover|autoconfig)\./;

export interface NameParts {
  /** What stands before the registrable domain, or nothing. */
  subdomain: string;
  label: string;
  suffix: string;
}

export function isHostName(name: string): boolean {
  const labels = name.split('.');
  return (
    name.length <= LONGEST_NAME &&
    labels.length > 1 &&
    labels.every((label) => LABEL.test(label)) &&
    /^[a-z]/.test(labels.at(-1) ?? '')
  );
}

/** The site that a certificate or a list means by this text, in ASCII. Null if it is no host name. */
export function readName(text: string): string | null {
  if (text.length > LONGEST_NAME + 1) return null;
  const whole = text.toLowerCase().replace(/\.$/, '');
  const bare = whole.replace(ROUTINE_PREFIX, '');
  const spelt = bare.includes('.') ? bare : whole;
  // `domainToASCII` would cut a name short at a slash, and so pass text that is no name.
  if (/[/\\?#]/.test(spelt)) return null;
  const name = /\P{ASCII}/u.test(spelt) ? domainToASCII(spelt) : spelt;
  return isHostName(name) ? name : null;
}

export function splitName(name: string): NameParts | null {
  const domain = domainOf(name);
  if (!domain) return null;
  const dot = domain.indexOf('.');
  return {
    subdomain: name.slice(0, Math.max(0, name.length - domain.length - 1)),
    label: domain.slice(0, dot),
    suffix: domain.slice(dot + 1),
  };
}
