// Tells a kit's drop from the other places that a page may send a form to.
import { unescape } from 'node:querystring';
import { PLATFORMS } from '../../urls/shared-hosts';
import { addressFrom, type Address } from '../address';
import { FORM_RELAY } from '../rules/exfiltration';
import { exactPrintOf } from './print';
import type { Grade, Part } from './types';

/** Bots are parts of their own, and the rest only answer questions. */
export const NO_DROP =
  /(?:^|\.)(?:telegram\.org|discord(?:app)?\.com|slack\.com|ipify\.org|ipinfo\.io|ipapi\.co|ip-api\.com|geoplugin\.net|db-ip\.com)$/;
const SIGN_IN_SERVICE =
  /log[-_]?[io]n|sign[-_]?(?:in|on|up)|auth|sso|session|account|token|identity|regist|checkout|pay|subscribe|webmail/i;
const DROP_NAME =
  /\/(?:collect(?:or)?|drop|gate|grab|steal|loot|harvest|rezu?lt)\w{0,8}(?:\.php)?$/i;
const MAILER_NAME = /\/(?:next|post|send|save|mail(?:er)?|results?|logs?)\d{0,3}\.php$/i;
/** The steps of a relay's path that all its customers share. */
const SHARED_STEP =
  /^(?:f|s|p|ajax|api|v[\d.]+|submit|send(?:-form)?|e?mail|forms?|macros|exec)?$/i;

export interface Destination {
  /** It is a script on the page's own site, named as a kit names the one that keeps the data. */
  isLocalDrop: boolean;
  /** Null where the address names nobody in particular. */
  drop: Part | null;
}

const NOWHERE: Destination = { isLocalDrop: false, drop: null };

/** `isRelayed` is the rules' word that the page's secrets go to a form relay. */
export function destinationOf(
  target: string,
  page: { url: string; address: Address; linked: string[]; isRelayed: boolean },
): Destination {
  const { address } = page;
  const relayGrade = page.isRelayed ? 'telling' : 'neutral';
  const mailbox = /^mailto:([^?\s]{3,200})/i.exec(target)?.[1]?.toLowerCase();
  if (mailbox) return dropAt(mailbox, mailbox, relayGrade);

  const to = addressFrom(target, page.url, address.catalogue);
  if (!to || NO_DROP.test(to.host)) return NOWHERE;
  const path = to.url.pathname.replace(/(?<!\/)\/+$/, '');
  if (to.domain === address.domain || (to.label && to.label === address.label))
    return { drop: null, isLocalDrop: path !== address.url.pathname && isNamedAsDrop(path) };
  if (isInLink(to.host, address)) return NOWHERE;
  if (FORM_RELAY.test(to.host + path))
    return namesCustomer(to, path) ? dropAt(to.host + path, to.host, relayGrade) : NOWHERE;
  // A copy still posts to its original, and a builder's page to the builder.
  if (to.landlords.length > 0 && !to.shared) return NOWHERE;
  if (PLATFORMS.includes(to.domain) || page.linked.includes(to.domain)) return NOWHERE;

  const grade = gradeOf(to, path);
  // A drop's host is its owner's whatever the path. On any other, the path may be all that names a customer.
  const isOwnHost = grade === 'telling' && to.shared?.tenancy !== 'path';
  return dropAt(isOwnHost ? to.host : to.host + path, to.host, grade);
}

/** Anyone can type something into a link, and a page may repeat it. */
export function isInLink(text: string, { url }: Address): boolean {
  return unescape(url.pathname + url.search + url.hash)
    .toLowerCase()
    .includes(text.toLowerCase());
}

function isNamedAsDrop(path: string): boolean {
  return DROP_NAME.test(path) || MAILER_NAME.test(path);
}

function gradeOf({ host }: Address, path: string): Grade {
  if (isNamedAsDrop(path) && path.endsWith('.php')) return 'telling';
  if (isNamedAsDrop(path)) return 'odd';
  return SIGN_IN_SERVICE.test(host + path) ? 'neutral' : 'odd';
}

function namesCustomer({ host }: Address, path: string): boolean {
  return (
    host.endsWith('.m.pipedream.net') || !path.split('/').every((step) => SHARED_STEP.test(step))
  );
}

function dropAt(identity: string, label: string, grade: Grade): Destination {
  return {
    isLocalDrop: false,
    drop: { kind: 'drop', grade, label, print: exactPrintOf(identity) },
  };
}
