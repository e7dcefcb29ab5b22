import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Answer } from 'dns-packet';
import { createAuthority } from './certificates';
import { startDnsServer, type DnsServer, type Zone } from './dns-server';
import type { Site } from './site';
import { HONEST_SITES } from './sites/honest';
import { HOSTILE_SITES } from './sites/hostile';
import { PHISHING_SITES } from './sites/phishing';
import { startWebServer, type WebServer } from './web-server';

/** Only Linux answers on all of 127.0.0.0/8. */
export const LAB_ADDRESS = process.platform === 'linux' ? '127.77.0.1' : '127.0.0.1';

/** A small internet on loopback. */
export interface Lab extends Pick<WebServer, 'link' | 'requests'> {
  /** By host name. Sites may be added and removed while the lab runs. */
  sites: Map<string, Site>;
  dns: DnsServer;
  /** The ordinary settings that point the product at this lab. */
  settings: Record<string, string>;
  close(): Promise<void>;
}

export async function startLab(): Promise<Lab> {
  const sites = new Map(Object.entries({ ...HONEST_SITES, ...PHISHING_SITES, ...HOSTILE_SITES }));
  const authority = await createAuthority();
  const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-lab-'));
  const authorityFile = path.join(folder, 'authority.pem');
  writeFileSync(authorityFile, authority.cert);

  const web = await startWebServer(LAB_ADDRESS, sites, authority);
  const dns = await startDnsServer(zoneOf(sites));
  return {
    sites,
    dns,
    link: (url) => web.link(url),
    requests: web.requests,
    settings: {
      OFFLINE: '1',
      DNS_SERVERS: dns.address,
      SCAN_ALLOW_CIDRS: `${LAB_ADDRESS}/32`,
      NODE_EXTRA_CA_CERTS: authorityFile,
    },
    async close() {
      await Promise.all([web.close(), dns.close()]);
      rmSync(folder, { recursive: true });
    },
  };
}

function zoneOf(sites: Map<string, Site>): Zone {
  return ({ name, type }) => {
    if (name === 'dns-fails.example') return 'fail';
    if (name === 'dns-silent.example') return 'silent';
    const site = sites.get(name);
    if (!site) return null;
    const records: Answer[] = [
      { name, type: 'NS', data: 'ns1.lab.example' },
      { name, type: 'MX', data: { preference: 10, exchange: `mail.${name}` } },
    ];
    return type === 'A' ? [{ name, type, ttl: 0, data: site.address?.() ?? LAB_ADDRESS }] : records;
  };
}
