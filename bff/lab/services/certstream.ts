import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

export interface Certstream {
  /** Add `/domains-only` for the short messages. */
  url: string;
  pings: number;
  clients(): number;
  /** Announces a certificate to each client, in the format of the path that it asked for. */
  issue(names: unknown[], secondsAgo?: number): void;
  sendText(text: string): void;
  dropClients(): void;
  close(): Promise<void>;
}

/** Plays certstream-server-go. */
export async function startCertstream(): Promise<Certstream> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const wantsNamesOnly = new WeakSet<object>();
  server.on('connection', (client, { url }) => {
    if (url === '/domains-only') wantsNamesOnly.add(client);
    client.on('ping', () => (stream.pings += 1));
    client.on('error', () => client.terminate());
  });
  await once(server, 'listening');
  const stream: Certstream = {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    pings: 0,
    clients: () => server.clients.size,
    issue(names, secondsAgo = 0) {
      const data = { leaf_cert: { all_domains: names }, seen: Date.now() / 1000 - secondsAgo };
      for (const client of server.clients) {
        const message = wantsNamesOnly.has(client)
          ? { message_type: 'dns_entries', data: names }
          : { message_type: 'certificate_update', data };
        client.send(JSON.stringify(message));
      }
    },
    sendText: (text) => server.clients.forEach((client) => client.send(text)),
    dropClients: () => server.clients.forEach((client) => client.terminate()),
    close() {
      stream.dropClients();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
  return stream;
}
