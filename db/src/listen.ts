import pg from 'pg';

const RECONNECT_MS = 1000;

export interface Listener {
  onMessage(payload: string): void;
  /** Called after each connection, since what was sent in between is lost. */
  onConnect(): void;
}

/** Follows a NOTIFY channel on a connection of its own, across restarts of Postgres. */
export function listen(url: string, channel: string, listener: Listener): () => Promise<void> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function open(): Promise<void> {
    client = new pg.Client(url);
    client.on('notification', ({ payload }) => listener.onMessage(payload ?? ''));
    client.on('error', reopen);
    try {
      await client.connect();
      await client.query(`listen ${client.escapeIdentifier(channel)}`);
      listener.onConnect();
    } catch {
      reopen();
    }
  }

  function reopen(): void {
    if (stopped) return;
    void client.end();
    clearTimeout(retry);
    retry = setTimeout(() => void open(), RECONNECT_MS);
  }

  void open();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}
