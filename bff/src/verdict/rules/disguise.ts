import { unescape } from 'node:querystring';
import type { Rule } from '../rule';
import type { Subject } from '../subject';

/** Addresses that are built to be misread. */
export const DISGUISE_RULES: Rule<Subject>[] = [
  {
    id: 'host-disguised-by-user-name',
    group: 'address',
    test: ({ address: { url, host } }) =>
      url.username.includes('.')
        ? {
            points: 35,
            description: `The address is disguised: what stands before the @ is not the site. It really leads to ${host}.`,
            evidence: `${unescape(url.username)}@${host}`,
          }
        : null,
  },
  {
    id: 'bare-ip-address',
    group: 'address',
    test: ({ address, secrets }) =>
      address.isIp
        ? {
            points: secrets.length > 0 ? 15 : 5,
            description: 'The site has no name, only a numeric address.',
            evidence: address.host,
          }
        : null,
  },
];
