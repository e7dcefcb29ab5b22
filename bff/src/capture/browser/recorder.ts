import { createHash } from 'node:crypto';
import type { Protocol } from 'devtools-protocol/types/protocol';
import iconv from 'iconv-lite';
import { within } from '../../platform/deadline';
import { LIMITS } from '../limits';
import type { Exchange, Traffic } from '../traffic';
import type { Header, Trace } from '../types';
import type { Session } from './devtools';
import type { Tab } from './tab';

const KEPT_TYPES = ['document', 'script', 'stylesheet'];
const MOST = {
  headers: 30,
  headerChars: 300,
  urlChars: 2048,
  cookies: 100,
  errors: 50,
  errorChars: 500,
};
/** These open the visit's session, and are never kept. */
const SECRET_HEADER = /cookie|auth|token|secret|session|csrf|xsrf|api-?key/i;
const LAST_BODIES_MS = 500;

interface OpenRequest {
  exchange: Exchange;
  /** On DevTools' clock, in seconds. */
  sentAt: number;
  receivedBytes: number;
  charset: string;
}

/** Writes down each request of a page and its workers, with the hash of its body. */
export class Recorder {
  private readonly exchanges: Exchange[] = [];
  private readonly consoleErrors = new Set<string>();
  private readonly readings: Promise<void>[] = [];
  private keptChars = 0;

  constructor(
    private readonly trace: Trace,
    private readonly onRequest: (url: string) => void,
  ) {}

  listenTo(session: Session): Promise<unknown> {
    const open = new Map<string, OpenRequest>();
    const close = (id: string, timestamp: number): OpenRequest | undefined => {
      const request = open.get(id);
      open.delete(id);
      if (request)
        request.exchange.durationMs = Math.max(0, Math.round((timestamp - request.sentAt) * 1000));
      return request;
    };
    const begin = (id: string, sentAt: number, facts: Parameters<Recorder['add']>[0]): void => {
      const exchange = this.add(facts);
      if (exchange) open.set(id, { exchange, sentAt, receivedBytes: 0, charset: '' });
    };

    session.on(
      'Network.requestWillBeSent',
      ({ requestId, request, timestamp, redirectResponse, initiator, type }) => {
        const redirected = redirectResponse && close(requestId, timestamp);
        if (redirected) noteAnswer(redirected, redirectResponse);
        const startedBy = redirected
          ? { type: 'redirect', url: redirected.exchange.url }
          : { type: initiator.type, url: initiator.url ?? initiator.stack?.callFrames[0]?.url };
        begin(requestId, timestamp, {
          ...request,
          type: type?.toLowerCase() ?? 'other',
          startedBy,
        });
      },
    );
    session.on('Network.webSocketCreated', ({ url, initiator }) => {
      const startedBy = { type: 'script', url: initiator?.stack?.callFrames[0]?.url };
      this.add({ url, method: 'GET', headers: {}, type: 'websocket', startedBy });
    });
    session.on('Network.responseReceived', ({ requestId, response }) => {
      const request = open.get(requestId);
      if (request) noteAnswer(request, response);
    });
    session.on('Network.dataReceived', ({ requestId, dataLength }) => {
      const request = open.get(requestId);
      if (request) request.receivedBytes += dataLength;
    });
    session.on('Network.loadingFailed', ({ requestId, timestamp, errorText }) => {
      const request = close(requestId, timestamp);
      if (request) request.exchange.error = errorText;
    });
    session.on('Network.loadingFinished', ({ requestId, timestamp }) => {
      const request = close(requestId, timestamp);
      // The browser forgets a body when its page has gone.
      if (request) this.readings.push(this.readBody(session, requestId, request).catch(() => {}));
    });
    return session.send('Network.enable', {
      maxResourceBufferSize: LIMITS.hashedBytes,
      maxPostDataSize: 1,
    });
  }

  noteError(message: string): void {
    if (this.consoleErrors.size < MOST.errors)
      this.consoleErrors.add(message.slice(0, MOST.errorChars));
  }

  async finish(tab: Tab): Promise<Traffic> {
    const [cookies = []] = await Promise.all([
      within(LAST_BODIES_MS, tab.cookies()).catch(() => []),
      within(LAST_BODIES_MS, Promise.all(this.readings)),
    ]);
    const { faviconUrl } = this.trace;
    const favicon = this.exchanges.findLast(
      ({ url, status, mediaType }) =>
        url === faviconUrl && status === 200 && mediaType?.startsWith('image/'),
    );
    return {
      exchanges: this.exchanges,
      cookies: cookies
        .slice(0, MOST.cookies)
        .map(({ name, domain, value }) => ({ name: name.slice(0, 100), domain, value })),
      consoleErrors: [...this.consoleErrors],
      faviconSha256: favicon?.sha256 ?? null,
    };
  }

  private add(facts: {
    url: string;
    method: string;
    type: string;
    headers: Record<string, string>;
    startedBy: { type: string; url: string | undefined };
  }): Exchange | null {
    const { url, method, type, headers, startedBy } = facts;
    if (!/^(?:http|ws)s?:/.test(url)) return null;
    this.onRequest(url);
    if (this.exchanges.length >= LIMITS.requests) return null;
    const exchange: Exchange = {
      hop: Math.max(0, this.trace.hops.length - 1),
      method: method.slice(0, 20),
      url: url.slice(0, MOST.urlChars),
      type,
      initiator: { type: startedBy.type, url: startedBy.url?.slice(0, MOST.urlChars) || null },
      startedAt: new Date().toISOString(),
      requestHeaders: headersOf(headers),
      responseHeaders: [],
      durationMs: null,
      status: null,
      protocol: null,
      error: null,
      mediaType: null,
      bytes: null,
      sha256: null,
      ip: null,
      body: null,
    };
    this.exchanges.push(exchange);
    return exchange;
  }

  private async readBody(session: Session, requestId: string, request: OpenRequest): Promise<void> {
    const { exchange, receivedBytes } = request;
    exchange.bytes = receivedBytes;
    if (receivedBytes > LIMITS.hashedBytes) return;
    const { body, base64Encoded } = await session.send('Network.getResponseBody', { requestId });
    const bytes = base64Encoded ? Buffer.from(body, 'base64') : asServed(body, request);
    if (bytes) {
      exchange.bytes = bytes.length;
      exchange.sha256 = createHash('sha256').update(bytes).digest('hex');
    }
    if (exchange.url === this.trace.faviconUrl && bytes && bytes.length <= LIMITS.faviconBytes)
      exchange.body = bytes;
    if (!KEPT_TYPES.includes(exchange.type)) return;
    const text = base64Encoded ? String(bytes) : body;
    if (text.length > LIMITS.bodyChars || this.keptChars + text.length > LIMITS.bodiesChars) return;
    this.keptChars += text.length;
    exchange.body = text;
  }
}

function noteAnswer(
  request: OpenRequest,
  { status, mimeType, charset, protocol, headers }: Protocol.Network.Response,
): void {
  request.charset = charset;
  Object.assign(request.exchange, {
    status,
    protocol: protocol ?? null,
    mediaType: mimeType.slice(0, 100) || null,
    responseHeaders: headersOf(headers),
  });
}

/** DevTools gives text already decoded. The bytes that were served are its encoding of the right length, if any is. */
function asServed(text: string, { charset, receivedBytes }: OpenRequest): Buffer | undefined {
  const plain = Buffer.from(text);
  if (plain.length === receivedBytes) return plain;
  const legacy = iconv.encodingExists(charset) ? charset : 'windows-1252';
  return [iconv.encode(text, legacy), iconv.encode(text, 'utf-8', { addBOM: true })].find(
    ({ length }) => length === receivedBytes,
  );
}

function headersOf(headers: Record<string, string>): Header[] {
  return Object.entries(headers)
    .filter(([name]) => !SECRET_HEADER.test(name))
    .slice(0, MOST.headers)
    .map(([name, value]) => ({
      name: name.slice(0, 100).toLowerCase(),
      value: value.slice(0, MOST.headerChars),
    }));
}
