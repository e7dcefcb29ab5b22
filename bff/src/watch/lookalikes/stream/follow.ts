import { setTimeout as sleep } from 'node:timers/promises';
import type { NameStream } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { listenToNamed, type Listener } from '../../../platform/egress/web-socket';
import type { Logger } from '../../../platform/log';
import { takeNames } from '../take-names';
import { Backlog } from './backlog';
import { readMessage } from './message';
import { reportStream, UNFOLLOWED } from './status';

const MOST_WAITING_NAMES = 100_000;
const MATCH_EVERY_MS = 1000;
const RECONNECT_MS = { first: 500, longest: 30_000 };

/** Follows a certstream server until its signal aborts. */
export class StreamFollower {
  private readonly backlog = new Backlog(MOST_WAITING_NAMES);
  private readonly status: NameStream = { ...UNFOLLOWED, problem: null };
  private reconnectMs = RECONNECT_MS.first;
  /** How late names reach us: by the server's clock if messages carry it, and otherwise by a ping. */
  private lateMs: { byClock?: number; byPing?: number } = {};

  constructor(
    private readonly db: Database,
    private readonly log: Logger,
    private readonly signal: AbortSignal,
  ) {}

  async follow(url: string): Promise<void> {
    await Promise.all([this.stayConnected(url), this.keepMatching()]);
  }

  private async stayConnected(url: string): Promise<void> {
    const listener: Listener = {
      onOpen: () => void Object.assign(this.status, { isConnected: true, problem: null }),
      onMessage: (text) => this.take(text),
      onPong: (delayMs) => void (this.lateMs.byPing = delayMs),
    };
    while (!this.signal.aborted) {
      const problem = await listenToNamed(url, listener, this.signal);
      if (this.signal.aborted) return;
      if (problem !== this.status.problem) this.log.warn(`The name stream is down. ${problem}`);
      Object.assign(this.status, { isConnected: false, problem });
      this.lateMs = {};
      await this.pause(this.reconnectMs);
      this.reconnectMs = Math.min(2 * this.reconnectMs, RECONNECT_MS.longest);
    }
  }

  private take(text: string): void {
    const message = readMessage(text);
    if (!message) return;
    this.reconnectMs = RECONNECT_MS.first;
    this.lateMs.byClock = message.seenAtMs && Date.now() - message.seenAtMs;
    this.backlog.add(message.names);
  }

  private async keepMatching(): Promise<void> {
    while (!this.signal.aborted) {
      await this.pause(MATCH_EVERY_MS);
      const names = this.backlog.takeAll();
      await this.match(names).catch((error: Error) => {
        this.log.warn(`Names from the stream must wait: ${error.message}`);
        this.backlog.add(names);
      });
    }
  }

  private async match(names: string[]): Promise<void> {
    const { db, status } = this;
    const beganAt = Date.now();
    if (names.length > 0) status.namesRead += (await takeNames(db, names, 'stream')).names;
    const { byClock = 0, byPing = 0 } = this.lateMs;
    const behindMs = Math.max(byClock, byPing) + Date.now() - beganAt;
    await reportStream(db, {
      ...status,
      namesDropped: this.backlog.dropped,
      behindSeconds: status.isConnected ? Math.round(behindMs / 1000) : null,
    });
  }

  private pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal }).catch(() => {});
  }
}
