import WebSocket from 'ws';

const HANDSHAKE_MS = 10_000;
const MOST_MESSAGE_BYTES = 1024 * 1024;
const PING_MS = 10_000;
const SILENCE_MS = 45_000;

export interface Listener {
  onOpen(): void;
  onMessage(text: string): void;
  /** A pong queues behind the messages that we have not read, so its delay shows that backlog. */
  onPong(delayMs: number): void;
}

/**
 * Listens to a WebSocket that a setting names, and pings it. It follows no redirect, so it reaches no other server.
 * Resolves with the reason once the connection has ended.
 */
export function listenToNamed(
  url: string,
  listener: Listener,
  signal: AbortSignal,
): Promise<string> {
  const socket = new WebSocket(url, {
    handshakeTimeout: HANDSHAKE_MS,
    maxPayload: MOST_MESSAGE_BYTES,
  });
  let reason = 'The server closed the connection.';
  const hangUp = (): void => socket.terminate();
  const ping = (): void => {
    if (socket.readyState === WebSocket.OPEN) socket.ping(String(Date.now()));
  };
  const pings = setInterval(ping, PING_MS);
  const silence = setTimeout(() => {
    reason = 'The server stopped answering.';
    hangUp();
  }, SILENCE_MS);
  signal.addEventListener('abort', hangUp);

  socket.on('open', () => {
    listener.onOpen();
    ping();
  });
  socket.on('message', (data: Buffer) => {
    silence.refresh();
    listener.onMessage(data.toString());
  });
  socket.on('pong', (data) => {
    silence.refresh();
    const sentAt = Number(data.toString());
    if (sentAt > 0) listener.onPong(Date.now() - sentAt);
  });
  socket.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    reason = `The connection failed (${code ?? message}).`;
  });
  return new Promise((resolve) =>
    socket.on('close', () => {
      clearInterval(pings);
      clearTimeout(silence);
      signal.removeEventListener('abort', hangUp);
      resolve(reason);
    }),
  );
}
