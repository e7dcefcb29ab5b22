import { hostOf } from './fixtures';

export const itemOf = (line, name, changes = {}) => ({
  url: `https://${name}/`,
  host: hostOf(name),
  line,
  scanId: 100 + line,
  visibility: 'public',
  state: 'completed',
  verdict: 'clean',
  score: 0,
  brand: null,
  summary: null,
  reportId: null,
  ...changes,
});

export const batchOf = (items, changes = {}) => ({
  id: 3,
  name: null,
  madeBy: null,
  createdAt: '2026-03-04T15:06:00.000Z',
  total: items.length,
  finished: items.filter(({ state }) => state !== 'waiting' && state !== 'scanning').length,
  malicious: items.filter(({ verdict }) => verdict === 'malicious').length,
  isCancelled: false,
  secondsLeft: null,
  duplicates: 0,
  rejected: [],
  items,
  ...changes,
});
