import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { closeServer, listenOn } from '../web-server';

/** Not in `SCAN_ALLOW_CIDRS`, so only what a setting names can reach a service here. */
const NAMED_ADDRESS = '127.0.0.1';

export interface Call {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** Aborts once the caller has gone. */
  hungUp: AbortSignal;
}

/** A string body is sent as it is, and anything else as JSON. */
export interface Reply {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

/** An HTTP status, no answer at all, or a web page where JSON belongs. */
export type Fault = number | 'silent' | 'garbage';

export interface Service {
  url: string;
  calls: Call[];
  /** While set, every call fails so. */
  fault: Fault | null;
  close(): Promise<void>;
}

export const GARBAGE: Reply = {
  status: 200,
  body: '<html><body>Sign in to continue</body></html>',
};

export function send(response: ServerResponse, { status, body, headers }: Reply): void {
  const isText = typeof body === 'string';
  response
    .writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers })
    .end(isText ? body : JSON.stringify(body));
}

/** An outside service on an origin of its own. `errorFor` words an error as that service does. */
export async function startService(
  replyTo: (call: Call, url: string) => Reply | Promise<Reply>,
  errorFor: (status: number) => Reply,
): Promise<Service> {
  const server = createServer((request, response) => {
    const caller = new AbortController();
    response.on('close', () => caller.abort());
    const serve = async (body: string): Promise<void> => {
      const { method = '', url: path = '', headers } = request;
      const call = { method, path, headers, body, hungUp: caller.signal };
      const { fault, calls, url } = service;
      calls.push(call);
      if (fault === 'silent') return;
      if (fault === 'garbage') return send(response, GARBAGE);
      send(response, fault ? errorFor(fault) : await replyTo(call, url));
    };
    text(request)
      .then(serve)
      .catch(() => response.destroy());
  });
  const service: Service = {
    url: `http://${NAMED_ADDRESS}:${await listenOn(server, NAMED_ADDRESS)}`,
    calls: [],
    fault: null,
    close: () => closeServer(server),
  };
  return service;
}
