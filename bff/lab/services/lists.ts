import { createHash } from 'node:crypto';
import { startService, type Service } from './service';

/** Made-up entries, in the shapes of the three default lists. */
const FILES = {
  '/destroylist/list.json': [
    'airdrop-claim.example',
    'bank-secure-login.example',
    'coinbase-support.test',
    'invoice-viewer.test',
    'listed-scam.example',
    'mail-quota-upgrade.example',
    'paypal.com',
    'sites.bigco.example/view/x',
    'tax-refund-portal.test',
    'xn--pypl-53dc.example',
    '0.512752',
  ],
  '/polkadot/all.json': {
    allow: ['pages.dev'],
    deny: ['airdrop-claim.example', 'dot-staking-bonus.example', 'wallet-sync.example'],
    denySub: ['links.example/free-dot'],
  },
  '/metamask/config.json': {
    version: 2,
    tolerance: 1,
    fuzzylist: ['metamask.io'],
    whitelist: ['honest.seed-check.example'],
    blacklist: ['seed-check.example', 'wallet-sync.example'],
  },
};

export interface Lists extends Service {
  /** By path. A string is served as it is, and anything else as JSON. */
  files: Map<string, unknown>;
  /** The settings that make these the default lists. */
  settings: Record<string, string>;
}

/** Plays a code host's raw files, with their ETags. */
export async function startLists(): Promise<Lists> {
  const files = new Map<string, unknown>(Object.entries(FILES));
  const service = await startService(
    ({ path, headers }) => {
      const body = files.get(path);
      if (body === undefined) return { status: 404, body: '404: Not Found' };
      const etag = `"${createHash('sha256').update(JSON.stringify(body)).digest('hex')}"`;
      const isCurrent = headers['if-none-match'] === etag;
      return {
        status: isCurrent ? 304 : 200,
        body: isCurrent ? '' : body,
        headers: { etag, 'content-type': 'text/plain; charset=utf-8' },
      };
    },
    (status) => ({ status, body: `${status}: Too Many Requests` }),
  );
  return Object.assign(service, {
    files,
    settings: {
      DESTROYLIST_URL: `${service.url}/destroylist/list.json`,
      POLKADOT_LIST_URL: `${service.url}/polkadot/all.json`,
      METAMASK_LIST_URL: `${service.url}/metamask/config.json`,
    },
  });
}
