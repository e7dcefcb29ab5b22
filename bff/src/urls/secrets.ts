import { unescape } from 'node:querystring';
import { maskKitTokens } from './kit-tokens';
import { MASK } from './mask-strings';

export type SecretKind = 'password' | 'email' | 'parameter';

/** The only thing that the scanner types into a page. It is nobody's, so it is no secret. */
export const MADE_UP_EMAIL = 'office.desk4821@example.com';
const HAS_EMAIL = /[\w.+-]@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}\b/i;
const IS_EMAIL = /^[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}$/i;
const RETINA_IMAGE = /@\dx\.[a-z]+$/i;
/** Found by its first dot, so that a run of `eyJ-eyJ-…` is read only once. */
const JWT = /\.(?<=\beyJ[\w-]{8,}\.)[\w-]{8,}\./;
const PASSWORD_NAME = /^(?:\w*(?:password|passwd)|pass|pwd?|passcode|pin|otp)$/;
const SECRET_NAME =
  /token(?!s$|id$|address$)|secret|signature|credential|session(?:id)?$|sessid|^(?:api|access|auth\w*|reset|activation|confirmation|verification|invit\w+|login|oob|rl)?(?:key|code)$|^(?:sig|sid|auth|authorization|jwt|ticket|hash|nonce|invite|reset|verify|verification|confirm|magic|saml(?:request|response))$/;
const SECRET_ROUTE = /reset|token|verif|confirm|invit|magic|activat|unsubscribe/i;
const PERSONAL_NAME =
  /^(?:(?:first|last|full|sur|given|family|customer|client|[fl])name|tel|(?:tele|cell|mobile)?phone(?:no|number)?|mobile(?:no|number)|msisdn|dob|birth(?:day|date)|ssn|iban)$/;
/** These are as often a file's name or a setting, so they count only with a value of several words or many digits. */
const PERHAPS_PERSONAL_NAME = /^(?:name|nom|nome|nombre|mobile|street|address)$/;
const SHORTEST_SECRET = 6;
const DEEPEST_NESTING = 2;

/** A `personal` value, such as a name or a phone number, tells who someone is but opens nothing. */
type PrivateKind = SecretKind | 'personal';

export interface PrivateValue {
  kind: PrivateKind;
  /** As it stands in the address. */
  value: string;
}

/** What in this URL may open somebody's account, if anything. */
export function secretIn(url: string): SecretKind | null {
  return (
    privateValuesIn(url)
      .map(({ kind }) => kind)
      .find((kind) => kind !== 'personal') ?? (maskKitTokens(url) === url ? null : 'parameter')
  );
}

/**
 * Whether a part of this URL may be a key though nothing says so, as in a link to a note that can be read once. Too
 * many public links have such a part for it to make a scan private.
 */
export function hasOpaquePart(url: string): boolean {
  const [address = '', fragment = ''] = url
    .replace(/^[^/]*\/\/[^/?#]*(?:\/ip[fn]s\/\w+)?/, '')
    .split('#');
  const parts = address.replace(/\b(?:utm_\w{1,20}|[a-z]{1,3}clid)=[^&]*/g, '').split(/[/?&=.]/);
  return (
    parts.some(isOpaque) ||
    fragment.split(/[/?&=]/).some((part) => /^[\w-]{8,}$/.test(part) && /\d/.test(part))
  );
}

/** The markup with each secret or personal value in its links replaced. */
export function maskLinksIn(markup: string): string {
  return markup.replace(/(?<=\b(?:href|src|action)=["'])(?!mailto:|data:)[^"'<>]+/gi, maskSecrets);
}

/** The URL, absolute or not, with each secret or personal value replaced. */
export function maskSecrets(url: string): string {
  return maskKitTokens(inspect(url).masked);
}

/** The values that `maskSecrets` replaces, and those of any address inside them. */
export function privateValuesIn(url: string): PrivateValue[] {
  return inspect(url).found;
}

function inspect(url: string, depth = 0): { masked: string; found: PrivateValue[] } {
  const found: PrivateValue[] = [];
  const hide = (value: string, kind: PrivateKind | null): string => {
    if (kind) found.push({ kind, value });
    return kind ? MASK : value;
  };
  const hideParameter = (name: string, value: string): string => {
    // The value may be an address itself.
    const nested = depth < DEEPEST_NESTING ? inspect(unescape(value), depth + 1).found : [];
    const masked = hide(value, namedKind(name, value) ?? nested[0]?.kind ?? valueSecret(value));
    found.push(...nested);
    return masked;
  };
  const origin = /^(?:[a-z]+:)?\/\/[^/?#]*/i.exec(url)?.[0] ?? '';
  const rest = url.slice(origin.length);

  const maskedOrigin = origin.replace(
    /^([^/]*\/\/)([^:]*)(?::(.+))?(?=@)/,
    (_all, scheme: string, user: string, password?: string) => {
      const hidden = password ? `:${hide(password, 'password')}` : '';
      return scheme + hide(user, isOpaque(user) ? 'parameter' : valueSecret(user)) + hidden;
    },
  );

  let isSecretRoute = false;
  // A slash ends a path segment, but not the value of a parameter.
  const pieces = /(?<=[?&#;])([^?&#;=/]{1,100}=)([^&#=][^&#]*)|[^/?&#;]+/g;
  const maskedRest = rest.replace(pieces, (piece, name?: string, value = '') => {
    if (name) return name + hideParameter(name, value as string);
    const kind = isSecretRoute && isOpaque(piece) ? 'parameter' : valueSecret(piece);
    isSecretRoute ||= piece.length <= 24 && SECRET_ROUTE.test(piece);
    return hide(piece, kind);
  });
  return { masked: maskedOrigin + maskedRest, found };
}

function namedKind(rawName: string, value: string): PrivateKind | null {
  const name = unescape(rawName)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
  if (PASSWORD_NAME.test(name)) return 'password';
  if (SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET) return 'parameter';
  const isPersonal =
    PERSONAL_NAME.test(name) ||
    (PERHAPS_PERSONAL_NAME.test(name) && /\+|%20| |^\d{7,15}$/.test(value));
  return isPersonal && value !== MASK ? (valueSecret(value) ?? 'personal') : null;
}

function isOpaque(text: string): boolean {
  return /^[\w=-]{16,}$/.test(text) && /\d/.test(text) && !/^[a-z]+-[a-z]+-/.test(text);
}

function valueSecret(raw: string): SecretKind | null {
  const value = unescape(unescape(raw));
  if ((encodedEmailIn(value) ?? value) === MADE_UP_EMAIL) return null;
  if (JWT.test(value)) return 'parameter';
  if (value.includes('@'))
    return HAS_EMAIL.test(value) && !RETINA_IMAGE.test(value) ? 'email' : null;
  return encodedEmailIn(value) ? 'email' : null;
}

/** Phishing links often carry their victim's address in base64 or hex. */
export function encodedEmailIn(value: string): string | undefined {
  return (['base64', 'hex'] as const)
    .map((encoding) => Buffer.from(value, encoding).toString('latin1').trim())
    .find((decoded) => IS_EMAIL.test(decoded));
}
