import { unescape } from 'node:querystring';
import * as z from 'zod';
import type { BucketAddress } from '../artifacts/bucket';
import type { Allowance } from '../evidence/quota';
import { isSameLocation, type Locations } from '../scans/location';
import { exitList } from './exit-setting';
import {
  apiKey,
  baseUrl,
  bucketUrl,
  flag,
  listOf,
  location,
  readAllowance,
  readCidr,
  readDnsServer,
  readLocation,
  readRdapServer,
  splitBefore,
  splitLocations,
  webUrl,
  whole,
} from './setting-types';

const SHORTEST_PREFIX = 8;

/** The defaults of these settings, unless `OFFLINE` is set. */
export const PUBLIC_SERVICES = {
  RDAP_BOOTSTRAP_URL: 'https://data.iana.org/rdap',
  ASN_DNS_ZONE: 'asn.cymru.com',
  URLSCAN_URL: 'https://urlscan.io',
  VIRUSTOTAL_URL: 'https://www.virustotal.com',
  DESTROYLIST_URL: 'https://raw.githubusercontent.com/phishdestroy/destroylist/main/list.json',
  METAMASK_LIST_URL:
    'https://raw.githubusercontent.com/MetaMask/eth-phishing-detect/main/src/config.json',
  POLKADOT_LIST_URL: 'https://polkadot.js.org/phishing/all.json',
  ABUSIX_DNS_ZONE: 'abuse-contacts.abusix.zone',
  TELEGRAM_URL: 'https://api.telegram.org',
  POPULARITY_URL: 'https://downloads.majestic.com/majestic_million.csv',
  IOK_RULES_URL: 'https://github.com/phish-report/IOK/archive/HEAD.zip',
};

/** Offline, a service is on only if its setting names it. */
export function serviceAddress(
  settings: Settings,
  name: keyof typeof PUBLIC_SERVICES,
): string | null {
  return settings[name] ?? (settings.OFFLINE ? null : PUBLIC_SERVICES[name]);
}

function remote(folder: string): z.ZodType<string> {
  return webUrl.default(`/remotes/${folder}/mf-manifest.json`);
}

function readExample(text: string): { label: string; url: string } {
  const [, label, url] = /^([^=]+)=(https?:.+)$/.exec(text) ?? [];
  if (!label || !url) throw new RangeError(text);
  return { label: label.trim(), url };
}

function quota(usual: string): z.ZodType<Allowance[]> {
  return listOf('an allowance such as 4/minute, 100/hour or 500/day', readAllowance).prefault(
    usual,
  );
}

const openedRanges = listOf('a range such as 127.77.0.0/16', readCidr).refine(
  (ranges) => ranges.every(([, bits]) => bits >= SHORTEST_PREFIX),
  `cannot open everything: name ranges of /${SHORTEST_PREFIX} or smaller`,
);

const settingsSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(0, 65535).default(3000),
  WORKER_PORT: whole(0, 65535).optional(),
  PUBLIC_URL: baseUrl.optional(),
  TRUST_PROXY: z
    .union([whole(0, 10), flag.transform(Number)], 'must be the number of proxies in front, or 0')
    .default(0),
  RATE_LIMIT_EXEMPT_CIDRS: listOf('a range such as 192.0.2.0/24', readCidr),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ['debug', 'info', 'warn', 'error', 'silent'],
        'must be debug, info, warn, error or silent',
      ),
    )
    .default('info'),

  DATABASE_URL: z
    .string()
    .regex(/^postgres(?:ql)?:\/\//, 'must begin with postgres://')
    .optional(),
  DATA_DIR: z.string().default('.phishdown'),
  MIN_FREE_DISK_MB: whole(0, 1_000_000_000).default(200),
  ARTIFACT_STORE_URL: bucketUrl.optional(),
  AWS_ACCESS_KEY_ID: z.string().optional(),
  AWS_SECRET_ACCESS_KEY: z.string().optional(),
  AWS_REGION: z.string().optional(),
  RETAIN_CAPTURE_DAYS: whole(1, 36_500).default(30),
  RETAIN_CONTACT_DAYS: whole(1, 36_500).default(30),

  OFFLINE: flag.default(false),
  DNS_SERVERS: listOf('an address such as 127.0.0.1:53', readDnsServer),
  SCAN_ALLOW_CIDRS: openedRanges,
  WEBHOOK_ALLOW_CIDRS: openedRanges,
  SCAN_CREDITS: whole(0, 1_000_000_000).default(20),
  SCAN_CONCURRENCY: whole(1, 64).optional(),
  SCAN_QUEUE_LIMIT: whole(1, 1_000_000).default(1000),
  BATCH_QUEUE_LIMIT: whole(1, 1_000_000).default(5000),
  SCAN_LOCATION: z.string().default('United States'),
  SCAN_EXITS: exitList,
  ANALYSIS_TIMEOUT_SECONDS: whole(1, 600).default(10),
  ANALYSIS_MEMORY_MB: whole(48, 16_384).default(512),
  CHROMIUM_PATH: z.string().optional(),
  CHROMIUM_SANDBOX: flag.optional(),

  RDAP_BOOTSTRAP_URL: baseUrl.optional(),
  RDAP_SERVERS: listOf('of the form tld=https://address', readRdapServer),
  ASN_DNS_ZONE: z.hostname('must be a DNS name').optional(),
  URLSCAN_API_KEY: apiKey.optional(),
  URLSCAN_URL: baseUrl.optional(),
  URLSCAN_QUOTA: quota('60/minute,100/hour,1000/day'),
  URLSCAN_VISIBILITY: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['public', 'unlisted', 'private'], 'must be public, unlisted or private'))
    .default('unlisted'),
  VIRUSTOTAL_API_KEY: apiKey.optional(),
  VIRUSTOTAL_URL: baseUrl.optional(),
  VIRUSTOTAL_QUOTA: quota('4/minute,500/day'),

  LIST_SOURCES: listOf("a web address or a file's path", readLocation, splitLocations),
  LIST_REFRESH_SECONDS: whole(1, 30 * 86_400).default(3600),
  DESTROYLIST_URL: location.optional(),
  METAMASK_LIST_URL: location.optional(),
  POLKADOT_LIST_URL: location.optional(),
  POPULARITY_URL: location.optional(),
  IOK_RULES_URL: location.optional(),
  OWN_RULES_DIR: z
    .string()
    .refine((text) => !text.includes('://'), "must be a folder's path")
    .optional(),

  OPERATOR_TOKEN: apiKey.optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be of the form smtp://user:password@host:port' })
    .optional(),
  MAIL_FROM: z.email('must be an e-mail address, with no name').optional(),
  TELEGRAM_BOT_TOKEN: apiKey.optional(),
  TELEGRAM_URL: baseUrl.optional(),
  ABUSIX_DNS_ZONE: z.hostname('must be a DNS name').optional(),
  CHECK_SECONDS: listOf('a number of seconds', (text) => whole(1, 30 * 86_400).parse(text))
    .refine(({ length }) => length > 0, 'must hold a number of seconds')
    .prefault('900,1800,3600,7200,14400,28800,86400'),
  REMINDER_SECONDS: whole(1, 90 * 86_400).default(2 * 86_400),
  CANARY_URLS: listOf(
    'an http or https address',
    (text) => webUrl.parse(text),
    (list) => splitBefore((text) => /^https?:/i.test(text))(list.replace(/\s+/g, '\n')),
  ),

  NAME_STREAM_URL: z
    .url({ protocol: /^wss?$/, error: 'must be a ws or wss address' })
    .refine((url) => !url.includes('#'), 'must not have a fragment')
    .optional(),
  WATCH_LOOKUPS_PER_SECOND: whole(1, 10_000).default(100),
  WATCH_DAILY_SCANS: whole(0, 1_000_000).default(500),
  WATCH_PORT: whole(1, 65535).default(443),

  BRAND_TITLE: z.string().default('PhishDown'),
  SITE_NOTICE: z.string().optional(),
  EXAMPLE_URLS: listOf(
    'of the form Label=https://address',
    readExample,
    splitBefore((text) => /^[^=]*=https?:/.test(text)),
  ),
  MAIN_URL: webUrl.optional(),
  SOCIAL_URL: webUrl.optional(),
  SOURCE_URL: webUrl.optional(),
  BOT_URL: webUrl.optional(),
  TERMS_URL: webUrl.optional(),
  REMOTE_SCANNER_URL: remote('mfe-scanner'),
  REMOTE_THREAT_FEED_URL: remote('mfe-threat-feed'),
  REMOTE_REPORTS_URL: remote('mfe-reports'),
});

export type Settings = z.output<typeof settingsSchema>;

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

/** Throws one error that names every setting that is wrong. An empty setting counts as unset. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(environment).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return withDistinctLocations(result.data);
  throw new Error(
    result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'),
  );
}

function withDistinctLocations(settings: Settings): Settings {
  const repeated = locationsOf(settings).find((label, at, all) =>
    all.slice(0, at).some((earlier) => isSameLocation(earlier, label)),
  );
  if (!repeated) return settings;
  throw new Error(
    `SCAN_EXITS uses the label "${repeated}", which SCAN_LOCATION or another exit has.`,
  );
}

export function locationsOf({ SCAN_LOCATION, SCAN_EXITS }: Settings): Locations {
  return [SCAN_LOCATION, ...SCAN_EXITS.map(({ label }) => label)];
}

/** Null if artifacts stay in Postgres. Credentials in the address come before those of the `AWS_` settings. */
export function bucketAddressOf(settings: Settings): BucketAddress | null {
  if (!settings.ARTIFACT_STORE_URL) return null;
  const { origin, pathname, username, password } = new URL(settings.ARTIFACT_STORE_URL);
  const [accessKeyId, secretAccessKey] = username
    ? [unescape(username), unescape(password)]
    : [settings.AWS_ACCESS_KEY_ID, settings.AWS_SECRET_ACCESS_KEY];
  if (!accessKeyId || !secretAccessKey)
    throw new Error(
      'ARTIFACT_STORE_URL needs credentials. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
    );
  const url =
    origin +
    pathname
      .split('/')
      .filter(Boolean)
      .map((part) => `/${part}`)
      .join('');
  return { url, accessKeyId, secretAccessKey, region: settings.AWS_REGION };
}

/** Where this site is reached, as far as the settings tell. */
export function siteUrlOf({ PUBLIC_URL, HOST, PORT }: Settings): string {
  return PUBLIC_URL ?? `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}`;
}
