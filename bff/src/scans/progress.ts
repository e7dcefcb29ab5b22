import { PassThrough, type Readable } from 'node:stream';
import { listen, type Database } from '@phishdown/db';
import { HttpProblem } from '../platform/http/problem';
import { placeOf } from './queue/estimate';
import { findProgress, PROGRESS_CHANNEL } from './record/store';

const KEEP_ALIVE_MS = 15_000;
const QUEUE_LOOK_MS = 2000;
const MOST_STREAMS = { ofOneClient: 25, inAll: 2000 };

/** Turns Postgres notifications into server-sent events, whichever process ran the scan. */
export class ProgressStreams {
  private readonly watchers = new Map<
    PassThrough,
    { scanId: number; client: string | null; refresh(): void }
  >();
  private readonly stopListening: () => Promise<void>;

  constructor(
    private readonly db: Database,
    databaseUrl: string,
  ) {
    this.stopListening = listen(databaseUrl, PROGRESS_CHANNEL, {
      onMessage: (id) =>
        this.watchers.forEach((watcher) => watcher.scanId === Number(id) && watcher.refresh()),
      onConnect: () => this.watchers.forEach((watcher) => watcher.refresh()),
    });
  }

  /** The scan's state now and at each change, until it ends. A null `client` has no limit of its own. */
  open(scanId: number, client: string | null): Readable {
    this.checkRoom(client);
    const stream = new PassThrough();
    const write = (text: string): boolean => stream.writable && stream.write(text);
    let sent = '';
    let nextLook: NodeJS.Timeout | undefined;
    const send = async (): Promise<void> => {
      const progress = await findProgress(this.db, scanId);
      const queue = progress?.stage === 'queued' ? await placeOf(this.db, scanId) : undefined;
      clearTimeout(nextLook);
      // The queue moves with other scans, of which this stream hears nothing.
      if (queue && stream.writable) nextLook = setTimeout(refresh, QUEUE_LOOK_MS);
      const event = `data: ${JSON.stringify({ ...progress, queue })}\n\n`;
      if (progress && event !== sent) write(event);
      sent = event;
      if (progress?.status !== 'pending') stream.end();
    };
    let sending = Promise.resolve();
    const refresh = (): void => {
      sending = sending.then(send).catch(() => void stream.end());
    };

    const keepAlive = setInterval(() => write(':\n\n'), KEEP_ALIVE_MS);
    stream.once('close', () => {
      clearInterval(keepAlive);
      clearTimeout(nextLook);
      this.watchers.delete(stream);
    });
    this.watchers.set(stream, { scanId, client, refresh });
    refresh();
    return stream;
  }

  endAll(): void {
    for (const stream of this.watchers.keys()) stream.end();
  }

  close(): Promise<void> {
    return this.stopListening();
  }

  private checkRoom(client: string | null): void {
    const own = [...this.watchers.values()].filter(
      (watcher) => client && watcher.client === client,
    );
    if (own.length < MOST_STREAMS.ofOneClient && this.watchers.size < MOST_STREAMS.inAll) return;
    const status = own.length < MOST_STREAMS.ofOneClient ? 503 : 429;
    throw new HttpProblem(
      status,
      'too_many_streams',
      'Too many event streams are open. Poll the scan instead.',
      { 'Retry-After': '5' },
    );
  }
}
