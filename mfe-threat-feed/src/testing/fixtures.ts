import { reply } from '@phishdown/sdk/testing';

/** Local times, so that the texts which tests expect hold in any time zone. */
export const at = (localTime) => new Date(localTime).toISOString();

export const listed = (domain, more = {}) => ({
  domain,
  unicode: null,
  category: 'phishing',
  source: 'destroylist',
  reportCount: 1,
  confidence: 85,
  dateDetected: at('2026-03-04T15:06:07'),
  scanId: null,
  ...more,
});

export const numbered = (from, count) =>
  Array.from({ length: count }, (_, index) => listed(`bad${from + index}.example`));

export const pageOf = (items, more = {}) =>
  reply(200, {
    total: items.length,
    hasMoreThanTotal: false,
    feedTotal: items.length,
    items,
    nextCursor: null,
    topTlds: [{ tld: 'example', count: 1200 }],
    updatedAt: at('2026-03-05T09:00:00'),
    ...more,
  });
