import type { Scan } from '@phishdown/contract';

const URLSCAN = 'https://urlscan.io';

export function urlscanReportUrl({ urlscanUrl, urlscanId }: Scan): string | null {
  return urlscanUrl ?? (urlscanId && `${URLSCAN}/result/${encodeURIComponent(urlscanId)}/`);
}

export function urlscanScreenshotUrl({ urlscanId }: Scan): string | null {
  return urlscanId && `${URLSCAN}/screenshots/${encodeURIComponent(urlscanId)}.png`;
}
