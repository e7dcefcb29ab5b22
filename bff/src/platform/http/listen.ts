import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type Koa from 'koa';
import { within } from '../deadline';
import { Lifetime } from '../lifetime';

const DRAIN_MS = 5000;
/** The headers' limit leaves room for the longest URL that may be looked up, percent-encoded. */
const SERVER_LIMITS = {
  maxHeaderSize: 32 * 1024,
  headersTimeout: 15_000,
  // A phone on a slow line may be sending a photograph.
  requestTimeout: 120_000,
  connectionsCheckingInterval: 5000,
};

export interface ListenOptions {
  host: string;
  port: number;
  /** The setting that names the port, for the message when it is taken. */
  setting: string;
}

/** Serves `app` until the lifetime ends, and returns the address that it listens on. */
export async function serveApp(
  app: Koa,
  lifetime: Lifetime,
  { host, port: wanted, setting }: ListenOptions,
): Promise<string> {
  const handle = app.callback();
  const server = createServer(SERVER_LIMITS, (request, response) => void handle(request, response));
  lifetime.onStop(() => drain(server));
  await once(server.listen(wanted, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new Error(
      cause.code === 'EADDRINUSE'
        ? `Port ${wanted} is already in use on ${host}. Stop what uses it, or set ${setting} to another.`
        : `Cannot listen on HOST ${host}, ${setting} ${wanted}: ${cause.message}`,
      { cause },
    );
  });
  const { address, family, port } = server.address() as AddressInfo;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

/** Lets the requests under way finish. */
async function drain(server: Server): Promise<void> {
  const sweeper = setInterval(() => server.closeIdleConnections(), 50);
  await within(DRAIN_MS, new Promise((resolve) => server.close(resolve)));
  clearInterval(sweeper);
  server.closeAllConnections();
}
