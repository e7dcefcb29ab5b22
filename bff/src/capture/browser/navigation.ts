import { EventEmitter, once } from 'node:events';
import type { HopKind } from '@phishdown/contract';
import type { Protocol } from 'devtools-protocol/types/protocol';
import { within } from '../../platform/deadline';
import { opensApp } from '../app-links';
import { describeDownload, isDownload, isFeed } from '../download';
import { LIMITS } from '../limits';
import { addHop, headerOf } from '../trace';
import type { Ending, Hop, Trace } from '../types';
import type { Session } from './devtools';
import { HopRequests } from './hop-requests';
import type { Tab } from './tab';

const KINDS: Record<string, HopKind> = { metaTagRefresh: 'meta', httpHeaderRefresh: 'header' };
/** A site may reload once to see its cookie; more is a page that refreshes for ever. */
const MAX_SHOWINGS = 2;
const LEAVING_MS = 2000;

type Paused = Protocol.Fetch.RequestPausedEvent;

/** A document that the main frame has committed to. */
export interface Shown {
  hop: number;
  frameId: string;
  state: 'loading' | 'parsed' | 'loaded';
  /** How long it has been waited on while it showed nothing and asked for nothing. */
  idleMs: number;
  /** Aborts when the frame starts to leave this document, or the visit ends. */
  left: AbortController;
}

interface NavigationHooks {
  onAnswer(): void;
  /** A page is held back until this resolves. */
  awaitTurn(): Promise<void>;
}

/** Follows the main frame from hop to hop, and keeps files from being opened. */
export class Navigation {
  /** Emits `change` whenever `shown`, its state or `ended` does. */
  readonly events = new EventEmitter();
  shown: Shown | null = null;
  ended = false;
  private readonly session: Session;
  private readonly frameId: string;
  private readonly requests: HopRequests;
  private nextKind: HopKind = 'initial';
  private isAfterStep = false;
  private isAnswered = false;
  private isLeaving = false;
  private readonly showings = new Map<string, number>();

  constructor(
    private readonly tab: Tab,

    readonly trace: Trace,
    private readonly hooks: NavigationHooks,
  ) {
    this.session = tab.session;
    this.frameId = tab.frameId;
    this.requests = new HopRequests(tab.session);
  }

  /** Whether a page has been asked for, and none has been let in. */
  get isUnanswered(): boolean {
    return !this.isAnswered && !this.shown && this.trace.hops.length > 0;
  }

  async watch(): Promise<void> {
    const { tab, session } = this;
    session.on('Inspector.targetCrashed', () => this.end('crashed'));
    session.on('Network.loadingFailed', ({ requestId, errorText: error }) => {
      if (!this.requests.isOf(requestId, this.trace.hops.at(-1))) return;
      if (error === 'net::ERR_ABORTED') this.onAborted();
      if (error === 'net::ERR_UNSAFE_PORT') this.end('unsafe_port');
    });
    // A link can ask for a download, whatever the answer's type.
    tab.events.on(
      'download',
      (offered) => offered.url === this.trace.hops.at(-1)?.url && this.end('download'),
    );
    session.on('Page.frameRequestedNavigation', ({ frameId, reason, url, disposition }) => {
      if (frameId !== this.frameId) return;
      this.isLeaving = disposition === 'currentTab' && /^https?:/.test(url);
      const kind = this.isAfterStep ? 'step' : (KINDS[reason] ?? 'script');
      if (opensApp(url)) this.trace.appLink = { url: url.slice(0, LIMITS.urlChars), kind };
      else this.nextKind = kind;
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== this.frameId) return;
      const isLooping = this.trace.hops.length >= LIMITS.hops;
      if (frame.unreachableUrl) this.end(isLooping ? 'redirect_loop' : 'unreachable');
      else this.onCommit(frame.url + (frame.urlFragment ?? ''));
    });
    session.on('Page.navigatedWithinDocument', () => this.stopLeaving());
    session.on('Page.domContentEventFired', () => this.reach('parsed'));
    session.on('Page.loadEventFired', () => this.reach('loaded'));
    // A page that stops its own loading fires neither of those.
    session.on(
      'Page.frameStoppedLoading',
      ({ frameId }) => frameId === this.frameId && this.reach('loaded'),
    );
    // A request that was cancelled meanwhile can no longer be answered, which is fine.
    session.on('Fetch.requestPaused', (paused) => void this.onPaused(paused).catch(() => {}));

    const patterns = (['Request', 'Response'] as const).map((requestStage) => ({
      resourceType: 'Document' as const,
      requestStage,
    }));
    await session.send('Fetch.enable', { patterns });
  }

  start(url: string, referrer: string | undefined): void {
    this.session
      .send('Page.navigate', { url, referrer, referrerPolicy: 'origin' })
      .catch(() => this.end('unreachable'));
  }

  /** A page that has just asked to leave does so a moment later, and on a busy machine a long one. */
  async awaitLeaving(): Promise<void> {
    if (this.isLeaving) await within(LEAVING_MS, once(this.events, 'change'));
  }

  /** A gate may set a cookie and load the same address again, which is no loop. */
  noteStep(): void {
    this.isAfterStep = true;
    this.showings.clear();
  }

  end(ending: Ending): void {
    if (this.ended) return;
    this.ended = true;
    this.trace.ending = ending;
    this.shown?.left.abort();
    this.events.emit('change');
  }

  /** The document on show once no navigation is under way, or null when the visit has ended. */
  async nextShown(): Promise<Shown | null> {
    while (!this.ended && (!this.shown || this.shown.left.signal.aborted))
      await once(this.events, 'change');
    return this.ended ? null : this.shown;
  }

  private async onPaused(paused: Paused): Promise<void> {
    const { requestId, responseStatusCode, responseErrorReason } = paused;
    const isMain = paused.frameId === this.frameId && responseErrorReason === undefined;
    const proceed =
      !isMain || (responseStatusCode ? await this.onResponse(paused) : this.onRequest(paused));
    const hop = this.trace.hops.at(-1);
    if (!proceed)
      await this.session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    else if (isMain && responseStatusCode === 200 && hop && isFeed(hop))
      await this.showAsXml(paused);
    else await this.session.send('Fetch.continueRequest', { requestId });
  }

  private async showAsXml({ requestId, responseHeaders = [] }: Paused): Promise<void> {
    const { body, base64Encoded } = await this.session.send('Fetch.getResponseBody', { requestId });
    await this.session.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: 200,
      responseHeaders: responseHeaders.map(({ name, value }) => ({
        name,
        value: value.replace(/\b(?:rss|atom)\+/i, ''),
      })),
      body: base64Encoded ? body : Buffer.from(body).toString('base64'),
    });
  }

  private onRequest({ request, redirectedRequestId, networkId = '' }: Paused): boolean {
    this.stopLeaving();
    if (this.ended) return false;
    const url = request.url + (request.urlFragment ?? '');
    if (!redirectedRequestId && (this.showings.get(url) ?? 0) >= MAX_SHOWINGS) {
      this.trace.incidents.add('reload');
      return false;
    }
    if (this.trace.hops.length >= LIMITS.hops) {
      this.end('redirect_loop');
      return false;
    }
    this.requests.add(
      networkId,
      addHop(this.trace, url, redirectedRequestId ? 'http' : this.nextKind),
    );
    this.nextKind = 'script';
    this.shown?.left.abort();
    return true;
  }

  private async onResponse({
    requestId,
    responseStatusCode = 0,
    responseHeaders = [],
  }: Paused): Promise<boolean> {
    const hop = this.trace.hops.at(-1);
    if (!hop || this.ended) return false;

    this.requests.answer(hop, responseStatusCode, responseHeaders);
    const location =
      responseStatusCode >= 300 && responseStatusCode < 400 && headerOf(hop, 'location');
    if (!location) await this.hooks.awaitTurn();
    this.isAnswered ||= !location;
    this.hooks.onAnswer();
    if (location && opensApp(location)) {
      this.trace.appLink = { url: location, kind: 'http' };
      this.end('opens_app');
      return false;
    }

    if (!isDownload(hop)) return true;
    this.trace.download = await describeDownload(hop, this.bodyOf(requestId)).catch(() => null);
    this.end('download');
    return false;
  }

  private async *bodyOf(requestId: string): AsyncGenerator<Uint8Array> {
    const { stream } = await this.session.send('Fetch.takeResponseBodyAsStream', { requestId });
    for (;;) {
      const chunk = await this.session.send('IO.read', { handle: stream, size: 1 << 20 });
      yield Buffer.from(chunk.data, chunk.base64Encoded ? 'base64' : 'utf8');
      if (chunk.eof) return;
    }
  }

  private onCommit(url: string): void {
    if (this.ended) return;
    // A service worker answers without a request that could be paused.
    const wasRequested = this.shown?.left.signal.aborted ?? true;
    if (!wasRequested && /^https?:/.test(url)) {
      if (this.trace.hops.length >= LIMITS.hops) return this.end('redirect_loop');
      addHop(this.trace, url, this.nextKind);
    }
    this.isAfterStep = false;
    this.trace.shutGate = this.trace.appLink = null;
    this.showings.set(url, (this.showings.get(url) ?? 0) + 1);
    this.show(this.trace.hops.length - 1, 'loading');
  }

  /** The navigation led nowhere: an empty answer, an app's link, or a file that only sniffing shows. */
  private onAborted(): void {
    const last: Hop | undefined = this.trace.hops.at(-1);
    if (this.ended || !last || this.shown?.hop === this.trace.hops.length - 1) return;
    if (last.status === 200) return this.end('download');
    if (!this.shown) return this.end(last.status === 204 ? 'settled' : 'unreachable');
    if (!this.shown.left.signal.aborted || last.status === null) return;
    this.trace.hops.length = this.shown.hop + 1;
    this.show(this.shown.hop, 'loaded');
  }

  private show(hop: number, state: Shown['state']): void {
    this.shown?.left.abort();
    this.isLeaving = false;
    this.shown = { hop, frameId: this.frameId, state, idleMs: 0, left: new AbortController() };
    this.events.emit('change');
  }

  private stopLeaving(): void {
    this.isLeaving = false;
    this.events.emit('change');
  }

  private reach(state: Shown['state']): void {
    if (this.shown) this.shown.state = state;
    this.events.emit('change');
  }
}
