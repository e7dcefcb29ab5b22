import type { lookup } from 'node:dns';
import { Agent } from 'node:http';
import { RequestError, Server } from 'proxy-chain';
import { pinnedTo, type Guard } from './guard';
import { FIRST_PROXY_STATUS } from './proxy-status';

const MAX_CONNECTIONS = 200;
const METER_MS = 100;

export interface GuardedProxy {
  url: string;
  /** Whether it stopped passing traffic because `maxBytes` had gone through. */
  exhausted(): boolean;
  close(): Promise<void>;
}

/** A proxy on loopback that gives a browser no way out but through `guard`. */
export async function openProxy(guard: Guard, maxBytes: number): Promise<GuardedProxy> {
  const httpAgent = new Agent({ keepAlive: false });
  let exhausted = false;
  const proxy = new Server({
    host: '127.0.0.1',
    port: 0,
    async prepareRequestFunction({ hostname, request }) {
      const address = await guard.admit(hostname).catch(() => null);
      if (!address || exhausted || request.socket.destroyed) {
        throw new RequestError('Not contacted', FIRST_PROXY_STATUS);
      }
      // It would tell the site that a proxy is in between.
      const telltale = request.rawHeaders.indexOf('Proxy-Connection');
      if (telltale % 2 === 0) request.rawHeaders.splice(telltale, 2);
      return { dnsLookup: pinnedTo(address) as typeof lookup, httpAgent };
    },
  });
  proxy.server.maxConnections = MAX_CONNECTIONS;
  await proxy.listen();

  let closedBytes = 0;
  const bytesOf = (id: number): number => {
    const stats = proxy.getConnectionStats(id);
    return stats ? stats.srcRxBytes + stats.srcTxBytes : 0;
  };
  proxy.on('connectionClosed', ({ connectionId }: { connectionId: number }) => {
    closedBytes += bytesOf(connectionId);
  });
  const meter = setInterval(() => {
    exhausted ||=
      proxy.getConnectionIds().reduce((sum, id) => sum + bytesOf(id), closedBytes) > maxBytes;
    if (exhausted) proxy.closeConnections();
  }, METER_MS);

  return {
    url: `http://127.0.0.1:${proxy.port}`,
    exhausted: () => exhausted,
    async close() {
      clearInterval(meter);
      httpAgent.destroy();
      await proxy.close(true);
    },
  };
}
