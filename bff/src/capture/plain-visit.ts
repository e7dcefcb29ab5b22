import type { HopKind } from '@phishdown/contract';
import { decodeBuffer } from 'encoding-sniffer';
import type { Response } from 'undici';
import { guardedFetch } from '../platform/egress/fetch';

import { LimitExceeded, PoolFailure } from '../platform/pool/pool';
import { opensApp } from './app-links';
import type { CaptureContext } from './context';
import { describeDownload, isDownload } from './download';
import { LIMITS } from './limits';
import { fitMarkup } from './page/fit-markup';
import { NOMINAL_CHROME_VERSION, REFERRER_URLS, userAgentOf, type VisitPlan } from './profiles';
import { addHop, countRequest, emptyTrace, headerOf, recordAnswer } from './trace';
import type { Hop, Visit } from './types';

const LONGEST_REFRESH_SECONDS = 30;

interface NextHop {
  url: string;
  kind: HopKind;
}

interface PlainContext extends Pick<CaptureContext, 'guard' | 'time' | 'parsePages'> {
  onAnswer(hop: Hop): void;
  /** False stops at the first page, whatever it says of another. */
  followsRefresh?: boolean;
}

/** The capture of last resort: it follows HTTP and meta redirects, and runs no script. */
export async function plainVisit(plan: VisitPlan, context: PlainContext): Promise<Visit> {
  const { guard, time } = context;
  const visit: Visit = { ...emptyTrace(), method: 'http', pages: [], traffic: null };
  const referer = REFERRER_URLS[plan.referrer];
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), time.leftMs - LIMITS.wrapUpMs);
  const request = {
    headers: {
      'user-agent': userAgentOf(plan.profile, NOMINAL_CHROME_VERSION),
      accept: 'text/html,application/xhtml+xml,*/*;q=0.8',
      'accept-language': 'en-US,en;q=0.9',
      ...(referer && { referer }),
    },
    signal: overdue.signal,
    acceptInvalidCertificate: true,
  };

  let next: NextHop | null = { url: plan.url, kind: 'initial' };
  try {
    while (next) {
      if (visit.hops.length >= LIMITS.hops) return { ...visit, ending: 'redirect_loop' };
      const hop = addHop(visit, next.url, next.kind);
      countRequest(visit, hop.url);
      next = await guardedFetch(guard, hop.url, request, (response) =>
        readAnswer(visit, hop, response, context),
      );
      context.onAnswer(hop);
    }
  } catch (error) {
    if (error instanceof LimitExceeded) visit.ending = 'too_complex';
    else if (error instanceof PoolFailure) throw error;
    else if (request.signal.aborted) visit.ending = 'timeout';
    else visit.ending = isBadPort(error) ? 'unsafe_port' : 'unreachable';
  } finally {
    clearTimeout(timer);
  }
  return visit;
}

/** `fetch` refuses the same ports as a browser, and says so only in words. */
function isBadPort(error: unknown): boolean {
  return (
    error instanceof Error && error.cause instanceof Error && error.cause.message === 'bad port'
  );
}

async function readAnswer(
  visit: Visit,
  hop: Hop,
  response: Response,
  { parsePages, followsRefresh = true }: PlainContext,
): Promise<NextHop | null> {
  recordAnswer(
    hop,
    response.status,
    [...response.headers].map(([name, value]) => ({ name, value })),
  );
  const body = (response.body ?? []) as AsyncIterable<Uint8Array>;
  const location = response.headers.get('location');
  if (location && response.status >= 300 && response.status < 400) {
    const next = nextHop(location, hop, 'http');
    if (opensApp(location))
      visit.appLink = { url: location.slice(0, LIMITS.urlChars), kind: 'http' };
    if (!next) visit.ending = visit.appLink ? 'opens_app' : 'unreachable';
    return next;
  }
  if (isDownload(hop)) {
    visit.download = await describeDownload(hop, body);
    visit.ending = 'download';
    return null;
  }

  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > LIMITS.servedBytes) break;
  }
  const served = decodeBuffer(Buffer.concat(chunks), {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(
      headerOf(hop, 'content-type') ?? '',
    )?.[1],
    defaultEncoding: 'utf-8',
  });
  const { html, isWhole } = fitMarkup(served, LIMITS.htmlChars);
  if (!isWhole || bytes > LIMITS.servedBytes) visit.incidents.add('dom');
  const id = visit.hops.length - 1;
  visit.pages.push({ id, hop: id, html, frames: [], screenshot: null, sheet: null });
  if (!followsRefresh) return null;
  const byHeader = refreshHop(headerOf(hop, 'refresh'), hop, 'header');
  if (byHeader) return byHeader;
  const [reading] = await parsePages([{ url: hop.url, html, frames: [] }]);
  return refreshHop(reading?.content.meta.get('refresh'), hop, 'meta');
}

function refreshHop(refresh: string | undefined, from: Hop, kind: HopKind): NextHop | null {
  const [, seconds, target] =
    /^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(refresh ?? '') ?? [];
  const next =
    target && Number(seconds) <= LONGEST_REFRESH_SECONDS ? nextHop(target, from, kind) : null;
  return next?.url === from.url ? null : next;
}

function nextHop(target: string, from: Hop, kind: HopKind): NextHop | null {
  if (!URL.canParse(target, from.url)) return null;
  const url = new URL(target, from.url).href;
  return /^https?:/.test(url) ? { url, kind } : null;
}
