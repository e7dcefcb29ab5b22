import type { Protocol } from 'devtools-protocol/types/protocol';
import type { Session } from './devtools';

/** How long after it was sent a request may still be expected to change the page. */
const HOPE_MS = { lasting: 300, passive: 2000, other: Infinity };

/** These stay open by design. */
const LASTING_TYPES = ['EventSource', 'Media', 'Ping'];
const LASTING_PATHS = [
  /\b(?:(?:long)?poll(?:ing)?|socket\.io|sockjs|signalr|cometd?|faye|sse)\b/i,
  /\/(?:events|stream|_changes|listen\/channel)\/?$/i,
];
/** These bring no markup and no code. */
const PASSIVE_TYPES = ['Image', 'Font', 'Manifest', 'TextTrack'];

/** The requests of a page that have not ended. */
export class OpenRequests {
  private readonly open = new Map<string, { loaderId: string; sentAt: number; hopeMs: number }>();

  constructor(session: Session) {
    session.on('Network.requestWillBeSent', ({ requestId, loaderId, type, request }) => {
      if (/^https?:/.test(request.url))
        this.open.set(requestId, {
          loaderId,
          sentAt: Date.now(),
          hopeMs: HOPE_MS[kindOf(type, request)],
        });
    });
    session.on('Network.loadingFinished', ({ requestId }) => this.open.delete(requestId));
    session.on('Network.loadingFailed', ({ requestId }) => this.open.delete(requestId));
    // The end of a request is not announced once its page has gone.
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      for (const [id, { loaderId }] of this.open)
        if (loaderId !== frame.loaderId) this.open.delete(id);
    });
  }

  /** From now on, those that are open promise nothing once they are this old. */
  limitHope(ms: number): void {
    for (const request of this.open.values()) request.hopeMs = Math.min(request.hopeMs, ms);
  }

  /** Whether one of them may yet bring the page something new. */
  get arePromising(): boolean {
    return [...this.open.values()].some(({ sentAt, hopeMs }) => Date.now() < sentAt + hopeMs);
  }

  /** Whether some are open, and none is worth waiting for. */
  get areStale(): boolean {
    return this.open.size > 0 && !this.arePromising;
  }
}

function kindOf(
  type: Protocol.Network.ResourceType | undefined,
  { url, headers }: Protocol.Network.Request,
): keyof typeof HOPE_MS {
  const isData = type === 'XHR' || type === 'Fetch';
  const path = isData && URL.canParse(url) ? new URL(url).pathname : '';
  const isNamedSo = LASTING_PATHS.some((pattern) => pattern.test(path));
  const asksForStream = Object.values(headers).includes('text/event-stream');
  if (LASTING_TYPES.includes(type ?? '') || isNamedSo || asksForStream) return 'lasting';
  return PASSIVE_TYPES.includes(type ?? '') ? 'passive' : 'other';
}
