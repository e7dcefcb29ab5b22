import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Answer } from 'dns-packet';
import { LAB_ADDRESS, SECOND_HOST } from './addresses';
import { createAuthority } from './certificates';
import { startDnsServer, type DnsServer, type Zone } from './dns-server';
import { ASN_ZONE, cymruRecord } from './services/cymru';
import { startLists, type Lists } from './services/lists';
import { startRdap, type Rdap } from './services/rdap';
import { startSmtp, type Smtp } from './services/smtp';
import { BOT_TOKEN, startTelegram, type Telegram } from './services/telegram';
import { startUrlscan, URLSCAN_KEY, type Urlscan } from './services/urlscan';
import { startVirusTotal, VIRUSTOTAL_KEY, type VirusTotal } from './services/virustotal';
import type { Site } from './site';
import { BANK_SITES } from './sites/bank';
import { CAMPAIGN_SITES } from './sites/campaign';
import { HIDDEN_SCAMS, HONEST_LOOKALIKES, SUPPORTING_SITES } from './sites/hiding';
import { HONEST_SITES } from './sites/honest';
import { HOSTILE_SITES } from './sites/hostile';
import { PHISHING_SITES } from './sites/phishing';
import { startWebServer, type WebServer } from './web-server';

export { LAB_ADDRESS };

const ADDRESSES = SECOND_HOST ? [LAB_ADDRESS, SECOND_HOST.address] : [LAB_ADDRESS];

const ABUSIX_ZONE = 'abusix.lab.example';
export const ABUSIX_NAME = `${LAB_ADDRESS.split('.').reverse().join('.')}.${ABUSIX_ZONE}`;

/** A small internet on loopback. */
export interface Lab extends Pick<WebServer, 'link' | 'requests'> {
  /** By host name. Sites may be added and removed while the lab runs. */
  sites: Map<string, Site>;
  dns: DnsServer;
  /** TXT records by name, each in chunks. Abusix's are here. */
  texts: Map<string, string[]>;
  lists: Lists;
  smtp: Smtp;
  telegram: Telegram;
  rdap: Rdap;
  urlscan: Urlscan;
  virusTotal: VirusTotal;
  /** The ordinary settings that point the product at this lab. */
  settings: Record<string, string>;
  /** Those that also turn urlscan.io and VirusTotal on. */
  vendorSettings: Record<string, string>;
  /** Those that also turn mail and the bot on. */
  messageSettings: Record<string, string>;
  close(): Promise<void>;
}

export async function startLab(): Promise<Lab> {
  const sites = new Map(
    Object.entries({
      ...HONEST_SITES,
      ...BANK_SITES,
      ...PHISHING_SITES,
      ...CAMPAIGN_SITES,
      ...HOSTILE_SITES,
      ...HIDDEN_SCAMS,
      ...HONEST_LOOKALIKES,
      ...SUPPORTING_SITES,
    }),
  );
  const authority = await createAuthority();
  const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-lab-'));
  const authorityFile = path.join(folder, 'authority.pem');
  writeFileSync(authorityFile, authority.cert);

  const web = await startWebServer(ADDRESSES, sites, authority);
  const texts = new Map([[ABUSIX_NAME, ['abuse@hosting.example']]]);
  const dns = await startDnsServer(zoneOf(sites, texts));
  const link = (url: string): string => web.link(url);
  const [smtp, telegram, lists, rdap, urlscan, virusTotal] = await Promise.all([
    startSmtp(),
    startTelegram(),
    startLists(),
    startRdap(sites, link),
    startUrlscan(sites),
    startVirusTotal(sites),
  ]);
  return {
    sites,
    dns,
    texts,
    link,
    smtp,
    telegram,
    lists,
    rdap,
    urlscan,
    virusTotal,
    requests: web.requests,
    settings: {
      OFFLINE: '1',
      DNS_SERVERS: dns.address,
      SCAN_ALLOW_CIDRS: ADDRESSES.map((address) => `${address}/32`).join(),
      NODE_EXTRA_CA_CERTS: authorityFile,
      RDAP_BOOTSTRAP_URL: rdap.bootstrap.url,
      ASN_DNS_ZONE: ASN_ZONE,
      ABUSIX_DNS_ZONE: ABUSIX_ZONE,
      CANARY_URLS: link('http://canary.example/'),
      WATCH_PORT: new URL(link('https://lab.example/')).port,
    },
    messageSettings: {
      SMTP_URL: smtp.url,
      MAIL_FROM: 'notices@phishdown.example',
      TELEGRAM_URL: telegram.url,
      TELEGRAM_BOT_TOKEN: BOT_TOKEN,
    },
    vendorSettings: {
      URLSCAN_URL: urlscan.url,
      URLSCAN_API_KEY: URLSCAN_KEY,
      VIRUSTOTAL_URL: virusTotal.url,
      VIRUSTOTAL_API_KEY: VIRUSTOTAL_KEY,
      VIRUSTOTAL_QUOTA: '1000/minute',
    },
    async close() {
      await Promise.all(
        [web, dns, smtp, telegram, lists, rdap.bootstrap, urlscan, virusTotal].map((server) =>
          server.close(),
        ),
      );
      rmSync(folder, { recursive: true });
    },
  };
}

function zoneOf(sites: Map<string, Site>, texts: Map<string, string[]>): Zone {
  return ({ name, type }) => {
    if (name === 'dns-fails.example') return 'fail';
    if (name === 'dns-silent.example') return 'silent';
    const data = texts.get(name) ?? cymruRecord(name);
    if (data) return [{ name, type: 'TXT', data }];
    const site = sites.get(name);
    if (!site) return null;
    const records: Answer[] = [
      { name, type: 'NS', data: 'ns1.lab.example' },
      { name, type: 'MX', data: { preference: 10, exchange: `mail.${name}` } },
    ];
    return type === 'A' ? [{ name, type, ttl: 0, data: site.address?.() ?? LAB_ADDRESS }] : records;
  };
}
