// A view's traffic as urlscan.io gives it, which is in the shape of Chrome's own events.
import type { Scan } from '@phishdown/contract';
import type { UrlscanExchange, UrlscanResult } from '@phishdown/contract/routes';
import type { Header } from '../../capture/types';
import type { ShownTraffic } from '../../scans/analysis/show-traffic';
import type { StoredExchange } from '../../scans/record/traffic';

export function dataOf(scan: Scan, traffic: ShownTraffic | null): UrlscanResult['data'] {
  const { exchanges = [], cookies = [], consoleErrors = [], links = [] } = traffic ?? {};
  return {
    requests: exchanges.length > 0 ? exchanges.map(exchangeOf) : failureOf(scan),
    cookies,
    console: consoleErrors.map((text) => ({ message: { level: 'error', text } })),
    links: links.map(({ url }) => ({ href: url })),
  };
}

/** Chrome joins the values of a repeated header with line breaks. */
export function headersOf(headers: Header[]): Record<string, string> {
  const values = new Map<string, string[]>();
  for (const { name, value } of headers) values.set(name, [...(values.get(name) ?? []), value]);
  return Object.fromEntries([...values].map(([name, all]) => [name, all.join('\n')]));
}

/** Clients look in the first request for why a page did not load. */
function failureOf({ url, cause, capture }: Scan): UrlscanExchange[] {
  if (!cause || capture?.status) return [];
  const request = { type: 'Document', request: { url, method: 'GET' } };
  return [{ request, response: { failed: { errorText: cause.message } } }];
}

function exchangeOf(exchange: StoredExchange): UrlscanExchange {
  const { url, method, type, status, error } = exchange;
  const size = exchange.bytes ?? undefined;
  return {
    request: {
      type: type === 'xhr' ? 'XHR' : type.replace(/^./, (first) => first.toUpperCase()),
      wallTime: Date.parse(exchange.startedAt) / 1000,
      request: { url, method, headers: headersOf(exchange.requestHeaders) },
    },
    response: {
      hash: exchange.sha256 ?? undefined,
      size,
      dataLength: size,
      failed: error ? { errorText: error } : undefined,
      response: status
        ? {
            url,
            status,
            headers: headersOf(exchange.responseHeaders),
            mimeType: exchange.mediaType ?? undefined,
            remoteIPAddress: exchange.ip ?? undefined,
            protocol: exchange.protocol ?? undefined,
          }
        : undefined,
    },
  };
}
