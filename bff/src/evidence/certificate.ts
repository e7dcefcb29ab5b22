import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import type { SslInfo } from '@phishdown/contract';
import { differenceInDays } from 'date-fns/differenceInDays';
import { HostBlocked, type Guard } from '../platform/egress/guard';
import { handshake } from '../platform/egress/handshake';
import { withoutBrackets } from '../platform/ip-host';
import { hostnameOf } from '../urls/host';
import { found, without } from './answer';
import type { Answer } from './types';

const PROBLEMS: Record<string, string> = {
  CERT_HAS_EXPIRED: 'It has expired.',
  CERT_NOT_YET_VALID: 'It is not valid yet.',
  DEPTH_ZERO_SELF_SIGNED_CERT: 'It is self-signed.',
  SELF_SIGNED_CERT_IN_CHAIN: 'Its issuer is not a trusted authority.',
  ERR_TLS_CERT_ALTNAME_INVALID: 'It was issued for another name.',
};
const UNVERIFIED = 'Its issuer is not a trusted authority, or the site sends an incomplete chain.';

export async function certificate(
  guard: Guard,
  address: string,
  signal: AbortSignal,
): Promise<Answer<SslInfo>> {
  const url = new URL(address);
  if (url.protocol !== 'https:') return without('not_found', 'The site does not use HTTPS.');
  const isBlocked = await guard.admit(url.hostname).then(
    () => false,
    (error) => error instanceof HostBlocked,
  );
  if (isBlocked) return without('skipped', 'The site could not be contacted.');

  const { certificate: peer, errorCode } = await handshake(guard, url, signal);
  const isForOtherName =
    checkServerIdentity(withoutBrackets(hostnameOf(address)), peer) !== undefined;
  const code = errorCode ?? (isForOtherName ? 'ERR_TLS_CERT_ALTNAME_INVALID' : null);
  const validTo = new Date(peer.valid_to);
  return found({
    issuer: nameOf(peer.issuer, 'O'),
    subject: nameOf(peer.subject, 'CN'),
    validFrom: new Date(peer.valid_from).toISOString(),
    validTo: validTo.toISOString(),
    daysRemaining: differenceInDays(validTo, new Date()),
    problem: code && (PROBLEMS[code] ?? UNVERIFIED),
    sha256: peer.fingerprint256.replaceAll(':', '').toLowerCase(),
  });
}

function nameOf(party: PeerCertificate['issuer'] | undefined, preferred: 'O' | 'CN'): string {
  return String(party?.[preferred] ?? party?.CN ?? party?.O ?? 'Unnamed').slice(0, 200);
}
