import type { Scan } from '@phishdown/contract';

const URLSCAN = 'https://urlscan.io';

export function urlscanReportUrl({ urlscanUrl, urlscanId }: Scan): string | null {
  return urlscanUrl ?? (urlscanId && `${URLSCAN}/result/${encodeURIComponent(urlscanId)}/`);
}

/** On the server that holds the report, which a setting may have moved. */
export function urlscanScreenshotUrl({ urlscanUrl, urlscanId }: Scan): string | null {
  const server = urlscanUrl?.match(/^(.+)\/result\//)?.[1] ?? URLSCAN;
  return urlscanId && `${server}/screenshots/${encodeURIComponent(urlscanId)}.png`;
}
