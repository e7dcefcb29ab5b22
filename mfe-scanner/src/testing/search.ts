export const foundScan = (id: number, changes = {}) => ({
  id,
  uuid: '0b0e7c2e-6f0a-4c57-9d1e-3a5b7c9d1e2f',
  url: `https://login.bad.example/${id}`,
  finalUrl: null,
  host: { name: 'login.bad.example', unicode: null, domain: 'bad.example' },
  title: '<img src=x onerror=alert(1)>',
  verdict: 'malicious',
  score: 90,
  brand: 'PayPal',
  ip: '192.0.2.7',
  asn: 64500,
  network: 'Example Hosting',
  visibility: 'public',
  scannedAt: '2026-03-04T12:00:00.000Z',
  screenshotUrl: `/api/scan/${id}/screenshot`,
  ...changes,
});

export const pageOf = (items, changes = {}) => ({
  total: items.length,
  isTotalCapped: false,
  items,
  nextCursor: null,
  ...changes,
});
