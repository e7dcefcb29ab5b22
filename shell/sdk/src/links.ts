/** Where the shell shows each page. */
export const ROUTES = {
  home: '/',
  scanLoading: '/scan-loading/:id?',
  scan: '/scan/:id?',
  threatFeed: '/threat-feed',
  reports: '/reports/:id?',
  appeals: '/appeals/:id?',
  emailUpdates: '/updates/:token',
  review: '/review',
} as const;

/** Paths that only lead to a page, with their `:id` and query kept. */
export const REDIRECTS = {
  '/results/:id': ROUTES.scanLoading,
  '/scan-results/:id': ROUTES.scan,
  '/threats': ROUTES.threatFeed,
  '/track/:id': ROUTES.reports,
} as const;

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
  home: ROUTES.home,
  threatFeed: ROUTES.threatFeed,
  allThreats: '/threats',
  reportLookup: '/reports',
  appealLookup: '/appeals',
  scanStarted: ({ id, accessKey }: ScanRef): string => withAccessKey(`/results/${id}`, accessKey),
  scanFinished: ({ id, accessKey }: ScanRef): string =>
    withAccessKey(`/scan-results/${id}`, accessKey),
  scan: ({ id, accessKey }: ScanRef): string => withAccessKey(`/scan/${id}`, accessKey),
  reportFiled: (id: string, accessKey?: string): string => withAccessKey(`/track/${id}`, accessKey),
  report: (id: string): string => `/reports/${encodeURIComponent(id)}`,
  appeal: (id: string): string => `/appeals/${encodeURIComponent(id)}`,
};
