export const hostOf = (name: string, domain = name, unicode = null) => ({ name, domain, unicode });

export const scannerInfo = {
  credits: { limit: 20, remaining: 17, resetsAt: '2026-03-05T04:00:00.000Z' },
  location: 'United States',
  locations: ['United States'],
  typicalSeconds: null,
  examples: [],
};

const host = hostOf('login.bad.example', 'bad.example');
const url = 'https://login.bad.example/a';

export const pendingScan = {
  id: 7,
  status: 'pending',
  stage: 'queued',
  url,
  host,
  uuid: '3f2b8c1e-5d47-4a90-b6e3-0c9d7a1f4e52',
  isSchemeAssumed: false,
  location: null,
  brand: null,
  userAgent: 'mobile',
  referrer: 'google',
  visibility: 'public',
  privateReason: null,
  listingChange: null,
  review: null,
  createdAt: new Date(2026, 2, 4, 15, 6).toISOString(),
  completedAt: null,
  verdict: null,
  maliciousScore: null,
  threatLevel: null,
  confidence: null,
  summary: null,
  cause: null,
  threatIndicators: [],
  rulesetVersion: null,
  finalUrl: null,
  redirects: [],
  judgedHop: null,
  steps: [],
  harUrl: null,
  screenshotUrl: null,
  capture: null,
  cloaking: { detected: false, viewsDiffer: false, devices: [], views: [] },
  domainInfo: null,
  sources: [],
  urlscanId: null,
  urlscanUrl: null,
  virusTotalData: null,
};

export const capture = {
  method: 'browser',
  device: 'mobile',
  userAgent: 'Mozilla/5.0 (Linux; Android 10; K)',
  status: 200,
  headers: [{ name: 'server', value: 'nginx' }],
  forms: [
    {
      action: 'https://drop.example/p',
      method: 'post',
      fields: [{ name: 'pw', kind: 'password' }],
    },
  ],
  contactedHosts: [
    { host, requests: 3, ip: '203.0.113.9', blocked: null },
    { host: hostOf('router.example'), requests: 1, ip: null, blocked: 'It is a private address.' },
  ],
  download: null,
  pictureText: null,
  qrCodes: [],
  notes: [],
  domUrl: '/api/scan/7/dom',
};

export const sslInfo = {
  issuer: 'Example CA',
  subject: 'login.bad.example',
  validFrom: new Date(2026, 1, 1, 9, 0).toISOString(),
  validTo: new Date(2026, 4, 1, 9, 0).toISOString(),
  daysRemaining: 58,
  problem: null,
};

export const domainInfo = {
  hosting: 'Example Hosting',
  registrar: 'Example Registrar',
  country: 'Iceland',
  pageTitle: 'Northbank sign-in',
  metaDescription: 'Sign in to your account',
  ip: ['203.0.113.9'],
  domainAge: 3,
  sslInfo,
  technologies: ['nginx'],
  isInPhishingList: false,
  phishingLists: [],
  dnsRecords: [{ type: 'NS', value: 'ns1.host.example' }],
  registration: {
    domain: 'bad.example',
    registrar: 'Example Registrar',
    createdAt: new Date(2026, 2, 1, 9, 30).toISOString(),
    expiresAt: null,
    statuses: ['client hold'],
    abuseEmails: ['abuse@registrar.example'],
  },
  network: { asn: 64500, owner: 'Example Hosting', range: '203.0.113.0/24', abuseEmails: [] },
  platform: null,
};

export const completedScan = {
  ...pendingScan,
  status: 'completed',
  stage: 'done',
  completedAt: new Date(2026, 2, 4, 15, 7).toISOString(),
  verdict: 'malicious',
  maliciousScore: 80,
  threatLevel: 'critical',
  confidence: 97,
  summary: 'The page asks for a password in the name of a bank that does not own it.',
  threatIndicators: [
    {
      id: 'brand-on-foreign-domain',
      group: 'brand',
      description: 'A bank’s name is on a foreign domain.',
      severity: 'critical',
      points: 80,
      evidence: '<img src=x onerror=alert(1)>',
    },
  ],
  rulesetVersion: '1',
  finalUrl: url,
  redirects: [{ url, kind: 'initial', host, status: 200 }],
  judgedHop: 0,
  screenshotUrl: '/api/scan/7/screenshot',
  capture,
  domainInfo,
  sources: [{ id: 'dns', name: 'DNS', outcome: 'found', detail: null }],
};

export const phoneView = {
  device: 'mobile',
  deviceName: 'Android phone',
  referrer: 'google',
  isJudged: true,
  url,
  host,
  pageTitle: '<b>Pay</b>',
  pageScore: 80,
  cause: null,
  screenshotUrl: '/api/scan/7/views/1/screenshot',
  redirects: completedScan.redirects,
  steps: [],
  trafficUrl: '/api/scan/7/views/1/traffic',
};

export const desktopView = {
  ...phoneView,
  device: 'desktop',
  deviceName: 'Windows PC',
  referrer: 'twitter',
  isJudged: false,
  pageTitle: 'Maintenance',
  pageScore: 2,
  screenshotUrl: '/api/scan/7/views/0/screenshot',
  trafficUrl: '/api/scan/7/views/0/traffic',
};

export const cloakingOf = (views, changes = {}) => ({
  detected: false,
  viewsDiffer: false,
  devices: views.map(({ deviceName }) => deviceName),
  views,
  ...changes,
});

export const requestTo = (address: string, changes = {}) => ({
  method: 'GET',
  url: address,
  type: 'image',
  status: 200,
  error: null,
  mediaType: 'image/png',
  bytes: 500,
  sha256: null,
  ip: '203.0.113.9',
  startedAt: '2026-03-04T15:06:00.000Z',
  durationMs: 20,
  initiator: { type: 'parser', url },
  bodyUrl: null,
  ...changes,
});

export const traffic = {
  requests: [
    requestTo(url, { type: 'document', bytes: 2400, initiator: { type: 'other', url: null } }),
    requestTo('https://cdn.example/kit.js', {
      type: 'script',
      mediaType: 'text/javascript',
      bytes: 1_250_000,
      sha256: 'ab404'.padEnd(64, '0'),
      ip: '198.51.100.7',
      startedAt: '2026-03-04T15:06:00.150Z',
      bodyUrl: '/api/scan/7/views/1/requests/1/body',
    }),
    requestTo('https://drop.example/p', {
      method: 'POST',
      type: 'fetch',
      status: null,
      error: 'The connection was refused.',
      bytes: null,
      durationMs: null,
    }),
    requestTo('https://login.bad.example/logo.png', { status: 404 }),
  ],
  cookies: [{ name: 'PHPSESSID', domain: 'login.bad.example' }],
  consoleErrors: ['<img src=x> is not defined'],
  faviconSha256: 'f'.repeat(64),
  links: [
    { url: 'https://login.bad.example/help', isExternal: false },
    { url: 'https://bank.example/', isExternal: true },
  ],
};
