import type { RequestSummary } from '@phishdown/contract';
import type { Header } from './types';

/** One request and its answer. */
export interface Exchange extends Omit<RequestSummary, 'bodyUrl'> {
  /** The hop whose page made it. */
  hop: number;
  protocol: string | null;
  requestHeaders: Header[];
  responseHeaders: Header[];
  /** The text of a document, script or style, or the bytes of the favicon. */
  body: string | Uint8Array | null;
}

/** What passed between the browser and the sites in one visit. Nothing in it is masked. */
export interface Traffic {
  exchanges: Exchange[];
  /** A value may open the visit's session. It is here for the kit rules, and is never stored. */
  cookies: { name: string; domain: string; value?: string }[];
  consoleErrors: string[];
  faviconSha256: string | null;
}

/** The external scripts that the page at this hop loaded. */
export function scriptsAt(hop: number, traffic: Traffic | null): string[] {
  const bodies = (traffic?.exchanges ?? [])
    .filter((exchange) => exchange.hop === hop && exchange.type === 'script')
    .map(({ body }) => body);
  return [...new Set(bodies.filter((body) => typeof body === 'string'))];
}
