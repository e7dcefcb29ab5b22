export const ACCESS_KEY_PARAM = 'key';

/** A scan and, if it is private, the key that opens it. */
export interface ScanRef {
  id: number;
  accessKey?: string;
}

export function withAccessKey(path: string, accessKey: string | undefined): string {
  return accessKey ? `${path}?${ACCESS_KEY_PARAM}=${encodeURIComponent(accessKey)}` : path;
}

export const links = {
  home: '/',
  about: '/about',
  signIn: '/sign-in',
  review: '/review',
  keys: '/keys',
  webhooks: '/webhooks',
  brands: '/brands',
  brand: (id: number): string => `/brands/${id}`,
  search: (query = ''): string => (query ? `/search?q=${encodeURIComponent(query)}` : '/search'),
  host: (host: string): string => `/hosts/${encodeURIComponent(host)}`,
  campaigns: '/campaigns',
  campaign: (id: number): string => `/campaigns/${id}`,
  threatFeed: '/threat-feed',
  allThreats: '/threats',
  reportLookup: '/reports',
  appealLookup: '/appeals',
  scanStarted: ({ id, accessKey }: ScanRef): string => withAccessKey(`/results/${id}`, accessKey),
  scanFinished: ({ id, accessKey }: ScanRef): string =>
    withAccessKey(`/scan-results/${id}`, accessKey),
  scan: ({ id, accessKey }: ScanRef): string => withAccessKey(`/scan/${id}`, accessKey),
  batches: '/batches',
  batch: (id: number, accessKey?: string): string => withAccessKey(`/batches/${id}`, accessKey),
  reportFiled: (id: string, accessKey?: string): string => withAccessKey(`/track/${id}`, accessKey),
  report: (id: string): string => `/reports/${encodeURIComponent(id)}`,
  case: (id: number): string => `/review?section=cases&case=${id}`,
  appeal: (id: string): string => `/appeals/${encodeURIComponent(id)}`,
};
