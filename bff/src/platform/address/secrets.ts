import { unescape } from 'node:querystring';

export type SecretKind = 'password' | 'email' | 'parameter';

const MASK = '***';
const EMAIL = /[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}\b/i;
const RETINA_IMAGE = /@\dx\.[a-z]+$/i;
const JWT = /\beyJ[\w-]{8,}\.[\w-]{8,}\./;
const PASSWORD_NAME = /^(?:\w*(?:password|passwd)|pass|pwd?|passcode|pin|otp)$/;
const SECRET_NAME =
  /(?:token|secret|signature|credential|session(?:id)?|sessid|apikey|accesskey|authkey|resetkey)$|^(?:key|code|sig|sid|auth|authorization|jwt|ticket|hash|nonce|invite|reset|verify|verification|confirm|magic|oobcode|rlkey|saml(?:request|response))$/;
const SECRET_ROUTE = /^(?:reset|token|verify|confirm|invite|magic|activate|unsubscribe)|reset$/i;
const SHORTEST_SECRET = 6;

/** What in this URL may open somebody's account, if anything. */
export function secretIn(url: string): SecretKind | null {
  return inspect(url).kinds[0] ?? null;
}

/** The URL, absolute or not, with each such value replaced. */
export function maskSecrets(url: string): string {
  return inspect(url).masked;
}

function inspect(url: string): { masked: string; kinds: SecretKind[] } {
  const kinds: SecretKind[] = [];
  const [, origin = '', rest = ''] = /^((?:[a-z]+:)?\/\/[^/?#]*)?(.*)$/is.exec(url) ?? [];

  const maskedOrigin = origin.replace(/^(.*?\/\/[^:]*):.+@/, (_all, user: string) => {
    kinds.push('password');
    return `${user}:${MASK}@`;
  });

  let previous = '';
  // A slash ends a path segment, but not the value of a parameter.
  const pieces = /(?<=[?&#;])([^?&#;=/]{1,100}=)([^&#=][^&#]*)|[^/?&#;]+/g;
  const maskedRest = rest.replace(pieces, (piece, name?: string, value?: string) => {
    const kind = name ? parameterSecret(name, value ?? '') : segmentSecret(previous, piece);
    previous = piece;
    if (!kind) return piece;
    kinds.push(kind);
    return `${name ?? ''}${MASK}`;
  });
  return { masked: maskedOrigin + maskedRest, kinds };
}

function parameterSecret(rawName: string, value: string): SecretKind | null {
  const name = unescape(rawName)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
  if (PASSWORD_NAME.test(name)) return 'password';
  if (SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET) return 'parameter';
  // The value may be an address itself, with parameters of its own.
  const nested = unescape(value).split(/[?&#]/).slice(1);
  const holdsSecret = nested.some((pair) => {
    const [key = '', inner = ''] = pair.toLowerCase().replace(/[_-]/g, '').split('=');
    return PASSWORD_NAME.test(key) || (SECRET_NAME.test(key) && inner.length >= SHORTEST_SECRET);
  });
  return holdsSecret ? 'parameter' : valueSecret(value);
}

function segmentSecret(previous: string, segment: string): SecretKind | null {
  const isOpaque =
    /^[\w=-]{16,}$/.test(segment) && /\d/.test(segment) && !/^[a-z]+-[a-z]+-/.test(segment);
  return isOpaque && SECRET_ROUTE.test(previous) ? 'parameter' : valueSecret(segment);
}

function valueSecret(raw: string): SecretKind | null {
  const value = unescape(unescape(raw));
  if (JWT.test(value)) return 'parameter';
  if (value.includes('@')) return EMAIL.test(value) && !RETINA_IMAGE.test(value) ? 'email' : null;
  // Phishing links often carry their victim's address in base64.
  const decoded = Buffer.from(value, 'base64').toString('latin1');
  return decoded.includes('@') && EMAIL.exec(decoded)?.[0] === decoded.trim() ? 'email' : null;
}
