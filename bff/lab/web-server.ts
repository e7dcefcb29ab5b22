import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type RequestListener,
  type Server,
} from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { createServer as createListener, type AddressInfo } from 'node:net';
import { createSecureContext } from 'node:tls';
import { issue, type KeyPair } from './certificates';
import type { Site } from './site';

export interface SeenRequest {
  host: string;
  path: string;
  headers: IncomingHttpHeaders;
}

export interface WebServer {
  link(url: string): string;
  requests: SeenRequest[];
  close(): Promise<void>;
}

const REMEMBERED_REQUESTS = 20_000;
const PAGE_HEADERS = { 'content-type': 'text/html; charset=utf-8', server: 'nginx' };

export async function listenOn(server: Server, address: string): Promise<number> {
  await once(server.listen(0, address), 'listening');
  return (server.address() as AddressInfo).port;
}

export function closeServer(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
}

/** Serves every site by its host name, over HTTP and TLS, on free ports that all these addresses share. */
export async function startWebServer(
  [address = '', ...further]: string[],
  sites: Map<string, Site>,
  authority: KeyPair,
): Promise<WebServer> {
  const requests: SeenRequest[] = [];
  const ports = { 'http:': 0, 'https:': 0 };
  const link = (url: string): string => {
    const target = new URL(url);
    target.port = String(ports[target.protocol as keyof typeof ports]);
    return target.href;
  };

  const serve: RequestListener = (request, response) => {
    const url = new URL(`http://${request.headers.host}${request.url}`);
    if (requests.length < REMEMBERED_REQUESTS) {
      requests.push({
        host: url.hostname,
        path: url.pathname + url.search,
        headers: request.headers,
      });
    }
    const routes = sites.get(url.hostname)?.routes;
    const route = routes?.[url.pathname] ?? routes?.['*'];
    if (route === undefined) return void response.writeHead(404).end('Not found');
    const html = typeof route === 'string' ? route : route({ request, response, link });
    if (html !== undefined) response.writeHead(200, PAGE_HEADERS).end(html);
  };

  const issued = new Map<string, Promise<KeyPair>>();
  const plain = createServer(serve);
  const secure = createTlsServer(
    {
      ...(await issue(authority, 'lab.example', 'valid')),
      SNICallback(host, done) {
        const pair =
          issued.get(host) ?? issue(authority, host, sites.get(host)?.certificate ?? 'valid');
        issued.set(host, pair);
        pair.then((keys) => done(null, createSecureContext(keys)), done);
      },
    },
    serve,
  );
  ports['http:'] = await listenOn(plain, address);
  ports['https:'] = await listenOn(secure, address);
  const listeners = await Promise.all(
    further.flatMap((other) =>
      [plain, secure].map(async (server) => {
        const listener = createListener((socket) => server.emit('connection', socket));
        await once(listener.listen((server.address() as AddressInfo).port, other), 'listening');
        return listener;
      }),
    ),
  );
  return {
    link,
    requests,
    async close() {
      for (const listener of listeners) listener.close();
      await Promise.all([plain, secure].map(closeServer));
    },
  };
}
