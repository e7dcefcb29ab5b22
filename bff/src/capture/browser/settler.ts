import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, within } from '../../platform/deadline';
import { isPlaceholder } from '../page/obstacles';
import { readPage } from '../page/read-page';
import type { VisitedPage } from '../types';
import type { DocumentReader } from './document';
import { isLarge, type Frames } from './frames';
import type { Navigation, Shown } from './navigation';
import type { OpenRequests } from './open-requests';
import type { PageClock } from './page-clock';
import type { PageLog } from './page-log';

/** The page lives through 30 s of its own time, and is looked at after each of these spans. */
const SPANS_MS = [1000, 2000, 4000, 8000, 16_000];
const LIFE_MS = SPANS_MS.reduce((sum, span) => sum + span);
/** Real time that a parsed page gets for its images, and then for its own requests. */
const PATIENCE_MS = 2000;
/** How much longer a page with little on it gets for those. */
const SLOW_ANSWER_MS = 5000;
/** What a request that the page made late gets, even if earlier ones have used the patience up. */
const LATE_ANSWER_MS = 1000;
/** The page's own time for acting on that answer. */
const LATE_SPAN_MS = 4000;
const FRAME_MS = 200;
const LOADING_TICK_MS = 100;
const REQUESTS_CHECK_MS = 25;
const FROZEN_AFTER_MS = 5000;

/** Rejects once the document is left, or if the page does not answer. */
export function guarded<Result>({ left }: Shown, call: Promise<Result>): Promise<Result> {
  return until(left.signal, until(AbortSignal.timeout(FROZEN_AFTER_MS), call));
}

/** Waits until a document has shown what it is going to, and has it read along the way. */
export class Settler {
  private sized: { shown: Shown; page: VisitedPage | null; hasContent: boolean } | null = null;

  constructor(
    private readonly navigation: Navigation,
    private readonly clock: PageClock,
    private readonly requests: OpenRequests,
    private readonly frames: Frames,
    private readonly pages: PageLog,
  ) {}

  async awaitLoad(shown: Shown): Promise<void> {
    const { signal } = shown.left;
    let giveUpAt = Date.now() + 3 * PATIENCE_MS;
    while (shown.state !== 'loaded' && Date.now() < giveUpAt) {
      if (shown.state === 'parsed') giveUpAt = Math.min(giveUpAt, Date.now() + PATIENCE_MS);
      if (this.clock.isVirtual)
        await this.clock.advance(LOADING_TICK_MS, LOADING_TICK_MS, true, signal);
      else await until(signal, within(LOADING_TICK_MS, once(this.navigation.events, 'change')));
    }
  }

  async settle(shown: Shown, document: DocumentReader): Promise<void> {
    const impatientAt = Date.now() + PATIENCE_MS;
    for (const [at, span] of SPANS_MS.entries()) {
      const passed = await this.advanceWithNetwork(shown, document, span, impatientAt);
      // The first look finds what the page came with, and the last what it has built since.
      if (at === 0) await this.catchUp(shown, document);
      if (!passed) await this.advanceRegardless(shown, document, span, impatientAt);
      if (at < SPANS_MS.length - 1) await this.glance(shown, document);
    }
    await this.awaitLateAnswers(shown, document, impatientAt);
    await this.catchUp(shown, document);
    await this.look(shown, document);
    await this.awaitChange(shown, document, () => this.isWaitingForContent(shown, document));
    await this.awaitFrames(shown, document);
  }

  /**
   * Animations, sockets, decryption and slow servers take real time. For as long as `isWaiting` holds, a page gets
   * it: a little when it is idle, and until the visit's deadline while a request is open.
   */
  async awaitChange(
    shown: Shown,
    document: DocumentReader,
    isWaiting: () => Promise<boolean>,
  ): Promise<void> {
    const { signal } = shown.left;
    while (shown.idleMs < PATIENCE_MS && (await isWaiting())) {
      const isIdle = await this.clock.advance(LOADING_TICK_MS, 5 * LOADING_TICK_MS, true, signal);
      if (isIdle) await sleep(LOADING_TICK_MS, undefined, { signal });
      shown.idleMs += isIdle ? LOADING_TICK_MS : 0;
      await guarded(shown, document.openClosedRoots());
      await this.look(shown, document);
    }
  }

  /**
   * Whether the span passed, with the page's clock standing still for its requests. A page that shows content of its
   * own is not kept waiting for a request that promises nothing, such as a long poll.
   */
  private async advanceWithNetwork(
    shown: Shown,
    document: DocumentReader,
    spanMs: number,
    giveUpAt: number,
  ): Promise<boolean> {
    if (Date.now() >= giveUpAt) return false;
    const { signal } = shown.left;
    const isOver = async (): Promise<boolean> =>
      this.requests.areStale && (await this.hasContent(shown, document));
    if (await isOver()) return false;
    const passing = this.clock.advance(spanMs, giveUpAt - Date.now(), true, signal);
    for (;;) {
      const passed = await within(REQUESTS_CHECK_MS, passing);
      if (passed !== undefined || (await isOver())) return passed ?? false;
    }
  }

  /** Lets the span pass although requests are open, once a page that shows little has had its time for them. */
  private async advanceRegardless(
    shown: Shown,
    document: DocumentReader,
    spanMs: number,
    impatientAt: number,
  ): Promise<void> {
    await this.glance(shown, document);
    await this.awaitChange(shown, document, () => this.isWaitingForContent(shown, document));
    await this.awaitAnswers(shown, document, impatientAt + SLOW_ANSWER_MS);
    await this.clock.force(
      spanMs,
      Math.max(impatientAt - Date.now(), PATIENCE_MS / SPANS_MS.length),
      shown.left.signal,
    );
  }

  /** Brings the page to what a visitor would see by now, and makes all of it readable. */
  private async catchUp(shown: Shown, document: DocumentReader): Promise<void> {
    await guarded(shown, within(FRAME_MS, document.endAnimations(LIFE_MS)));
    await guarded(shown, document.openClosedRoots());
  }

  /** The clock may have run on past a request that a span began. */
  private async awaitLateAnswers(
    shown: Shown,
    document: DocumentReader,
    impatientAt: number,
  ): Promise<void> {
    this.requests.limitHope(PATIENCE_MS);
    if (!this.requests.arePromising) return;
    const giveUpAt = Math.max(impatientAt, Date.now() + LATE_ANSWER_MS);
    if (!(await this.advanceWithNetwork(shown, document, LATE_SPAN_MS, giveUpAt)))
      await this.clock.force(LATE_SPAN_MS, PATIENCE_MS / SPANS_MS.length, shown.left.signal);
  }

  /** A page that has loaded, shows little and still waits for an answer may be waiting for its real content. */
  private async awaitAnswers(
    shown: Shown,
    document: DocumentReader,
    giveUpAt: number,
  ): Promise<void> {
    if (await this.hasContent(shown, document)) return;
    while (shown.state === 'loaded' && Date.now() < giveUpAt) {
      const scene = await guarded(shown, document.scene());
      if (!scene || scene.controls.some(({ kind }) => kind === 'field' || kind === 'answer'))
        return;
      if (await this.clock.advance(LOADING_TICK_MS, 5 * LOADING_TICK_MS, true, shown.left.signal))
        return;
    }
  }

  /** On a page with little else, a large frame is the page, and is waited for until the visit's deadline. */
  private async awaitFrames(shown: Shown, document: DocumentReader): Promise<void> {
    const { signal } = shown.left;
    const isLoading = async (): Promise<boolean> =>
      (await guarded(shown, this.frames.shown())).some(
        (frame) => frame.isLoading && isLarge(frame),
      );
    if (!(await isLoading())) return;
    const hasLittleElse = (await guarded(shown, document.scene())) !== null;
    const giveUpAt = hasLittleElse ? Infinity : Date.now() + PATIENCE_MS;
    while (Date.now() < giveUpAt && (await isLoading())) {
      await this.clock.advance(LOADING_TICK_MS, LOADING_TICK_MS, true, signal);
      await sleep(LOADING_TICK_MS / 4, undefined, { signal });
    }
    await this.clock.advance(SPANS_MS.at(-1) as number, PATIENCE_MS / 2, true, signal);
    await this.look(shown, document);
  }

  /** Asked only once for each version of the page, since the answer takes a layout. */
  private async hasContent(shown: Shown, document: DocumentReader): Promise<boolean> {
    const page = this.pages.current;
    if (this.sized?.shown !== shown || this.sized.page !== page)
      this.sized = { shown, page, hasContent: (await guarded(shown, document.scene())) === null };
    return this.sized.hasContent;
  }

  private glance(shown: Shown, document: DocumentReader): Promise<void> {
    return guarded(shown, this.pages.look(shown.hop, document, shown.left.signal, 'glance'));
  }

  private look(shown: Shown, document: DocumentReader): Promise<void> {
    return guarded(shown, this.pages.look(shown.hop, document, shown.left.signal));
  }

  private async isWaitingForContent(shown: Shown, document: DocumentReader): Promise<boolean> {
    const { hop, state } = shown;
    const { current } = this.pages;
    const html = current?.hop === hop ? current.html : '';
    if (current?.hop === hop && this.pages.hasControls) return false;
    const mayChange =
      state === 'loading' ||
      (html.includes('<script') && !(await this.hasContent(shown, document)));
    return mayChange && isPlaceholder(readPage('', html));
  }
}
