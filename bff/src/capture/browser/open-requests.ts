import type { Protocol } from 'devtools-protocol/types/protocol';
import type { Session } from './devtools';

/** How long after it was sent a request may still be expected to change the page. */
const HOPE_MS = { lasting: 300, passive: 2000, other: Infinity };

/** These stay open by design. */
const LASTING_TYPES = ['EventSource', 'Media', 'Ping'];
const LASTING_PATH =
  /\b(?:(?:long)?poll(?:ing)?|socket\.io|sockjs|signalr|cometd?|sse)\b|\/(?:events|stream)$/i;
/** These bring no markup and no code. */
const PASSIVE_TYPES = ['Image', 'Font', 'Manifest', 'TextTrack'];

/** The requests of a page that have not ended. */
export class OpenRequests {
  private readonly open = new Map<string, { loaderId: string; hopeUntil: number }>();

  constructor(session: Session) {
    session.on('Network.requestWillBeSent', ({ requestId, loaderId, type, request }) => {
      if (/^https?:/.test(request.url))
        this.open.set(requestId, {
          loaderId,
          hopeUntil: Date.now() + HOPE_MS[kindOf(type, request.url)],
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

  /** Whether one of them may yet bring the page something new. */
  get arePromising(): boolean {
    return [...this.open.values()].some(({ hopeUntil }) => Date.now() < hopeUntil);
  }

  /** Whether some are open, and none is worth waiting for. */
  get areStale(): boolean {
    return this.open.size > 0 && !this.arePromising;
  }
}

function kindOf(
  type: Protocol.Network.ResourceType | undefined,
  url: string,
): keyof typeof HOPE_MS {
  const isData = type === 'XHR' || type === 'Fetch';
  const isNamedSo = isData && URL.canParse(url) && LASTING_PATH.test(new URL(url).pathname);
  if (LASTING_TYPES.includes(type ?? '') || isNamedSo) return 'lasting';
  return PASSIVE_TYPES.includes(type ?? '') ? 'passive' : 'other';
}
