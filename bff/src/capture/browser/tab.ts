import { EventEmitter } from 'node:events';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol/types/protocol';
import type { Session } from './devtools';
import type { Browser } from './launch';

/** The first few pop-ups stay a moment, since one may be the start of a download. */
const POPUPS = { spared: 3, graceMs: 1000 };

/** A file that a page has begun to download. */
export interface OfferedFile {
  url: string;
  name: string;
  /** Resolves with its path once it is all there, or with null. It lies there until the tab closes. */
  saved: Promise<string | null>;
  cancel(): void;
}

/** An empty page in a context of its own, which serves one visit. Its pop-ups are closed, and never read. */
export class Tab {
  readonly events = new EventEmitter<{ download: [OfferedFile]; popup: [closed: Promise<void>] }>();
  private readonly frameIds = new Set<string>();
  private readonly endings = new Map<string, (file: string | null) => void>();
  private popups = 0;
  private readonly stops: (() => void)[];

  private constructor(
    private readonly browser: Browser,
    private readonly contextId: string,
    readonly session: Session,
    /** Of the main frame. */
    readonly frameId: string,
  ) {
    this.frameIds.add(frameId);
    session.on('Page.frameAttached', (frame) => this.frameIds.add(frame.frameId));
    this.stops = [
      browser.session.on('Target.targetCreated', ({ targetInfo }) => this.onTarget(targetInfo)),
      browser.session.on('Browser.downloadWillBegin', (download) => this.onDownload(download)),
      browser.session.on('Browser.downloadProgress', ({ guid, state }) => {
        if (state === 'inProgress') return;
        this.endings.get(guid)?.(state === 'completed' ? path.join(this.downloads, guid) : null);
      }),
    ];
  }

  static async open(browser: Browser, proxyUrl: string): Promise<Tab> {
    const { session } = browser;
    const { browserContextId } = await session.send('Target.createBrowserContext', {
      proxyServer: proxyUrl,
      proxyBypassList: '<-loopback>',
    });
    const { targetId } = await session.send('Target.createTarget', {
      url: 'about:blank',
      browserContextId,
    });
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: true });
    const tab = new Tab(browser, browserContextId, session.attached(sessionId), targetId);
    await Promise.all([
      tab.session.send('Page.enable'),
      tab.session.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      session.send('Target.setDiscoverTargets', { discover: true, filter: [{ type: 'page' }] }),
      session.send('Browser.setDownloadBehavior', {
        browserContextId,
        behavior: 'allowAndName',
        downloadPath: tab.downloads,
        eventsEnabled: true,
      }),
    ]);
    return tab;
  }

  async cookies(): Promise<Protocol.Network.Cookie[]> {
    const browserContextId = this.contextId;
    return (await this.browser.session.send('Storage.getCookies', { browserContextId })).cookies;
  }

  async close(): Promise<void> {
    await this.browser.session.send('Target.disposeBrowserContext', {
      browserContextId: this.contextId,
    });
    for (const stop of this.stops) stop();
    await rm(this.downloads, { recursive: true, force: true });
  }

  private get downloads(): string {
    return path.join(this.browser.scratch, this.contextId);
  }

  private onTarget({ targetId, browserContextId }: Protocol.Target.TargetInfo): void {
    if (browserContextId !== this.contextId || targetId === this.frameId) return;
    this.frameIds.add(targetId);
    const grace = sleep(++this.popups <= POPUPS.spared ? POPUPS.graceMs : 0);
    this.events.emit(
      'popup',
      grace.then(() => this.browser.session.tell('Target.closeTarget', { targetId })),
    );
  }

  private onDownload({
    frameId,
    guid,
    url,
    suggestedFilename,
  }: Protocol.Browser.DownloadWillBeginEvent): void {
    if (!this.frameIds.has(frameId)) return;
    this.events.emit('download', {
      url,
      name: suggestedFilename,
      saved: new Promise((resolve) => this.endings.set(guid, resolve)),
      cancel: () =>
        this.browser.session.tell('Browser.cancelDownload', {
          guid,
          browserContextId: this.contextId,
        }),
    });
  }
}
