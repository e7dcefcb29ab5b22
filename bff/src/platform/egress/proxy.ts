import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import type { Guard } from './guard';

const MAX_CONNECTIONS = 200;

// SOCKS5 (RFC 1928), as far as Chromium speaks it: no password, and always a name to connect to.
const NO_AUTHENTICATION = Buffer.from([5, 0]);
const CONNECT_TO_NAME = Buffer.from([5, 1, 0, 3]);
const CONNECTED = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);

export interface GuardedProxy {
  url: string;
  /** Until this is called, every connection is dropped. */
  serve(guard: Guard): void;
  /** Whether it stopped passing traffic because `maxBytes` had gone through. */
  exhausted(): boolean;
  close(): Promise<void>;
}

/**
 * A proxy on loopback that gives a browser no way out but through a guard. It is a SOCKS tunnel
 * because an HTTP proxy parses the site's answer, and a site could hide behind one that only a
 * browser accepts.
 */
export async function openProxy(maxBytes: number): Promise<GuardedProxy> {
  const sockets = new Set<Socket>();
  const dropAll = (): void => sockets.forEach((socket) => socket.destroy());
  let bytes = 0;
  let guard: Guard | undefined;
  const track = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  };
  const meter = (chunk: Buffer): void => {
    bytes += chunk.length;
    if (bytes > maxBytes) dropAll();
  };

  async function tunnel(browser: Socket): Promise<void> {
    const { host, port } = await readRequest(browser);
    if (!guard || bytes > maxBytes || browser.destroyed) return void browser.destroy();
    const hungUp = new AbortController();
    browser.on('close', () => hungUp.abort());
    const site = track(await guard.dial(host, port, hungUp.signal));
    if (browser.destroyed) return void site.destroy();
    browser.on('close', () => site.destroy());
    site.on('error', () => browser.destroy());
    browser.write(CONNECTED);
    browser.on('data', meter).pipe(site).on('data', meter).pipe(browser);
  }

  const server = createServer({ noDelay: true }, (browser) => {
    tunnel(track(browser)).catch(() => browser.destroy());
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.on('error', dropAll);

  return {
    url: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
    serve: (given) => (guard = given),
    exhausted: () => bytes > maxBytes,
    async close() {
      dropAll();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

async function readRequest(browser: Socket): Promise<{ host: string; port: number }> {
  await once(browser, 'data');
  browser.write(NO_AUTHENTICATION);
  const [request] = (await once(browser, 'data')) as [Buffer];
  if (!CONNECT_TO_NAME.equals(request.subarray(0, 4))) throw new Error('Not a SOCKS request.');
  const end = 5 + request.readUInt8(4);
  return { host: request.toString('latin1', 5, end), port: request.readUInt16BE(end) };
}
