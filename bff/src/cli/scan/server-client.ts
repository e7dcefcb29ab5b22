import { setTimeout as sleep } from 'node:timers/promises';
import { problemSchema } from '@phishdown/contract';
import type * as z from 'zod/mini';
import { NamedOrigin } from '../../platform/egress/named-origin';
import type { Reply } from '../../platform/egress/request';
import { printable } from '../printable';

const REQUEST_MS = 60_000;
const LARGEST_REPLY = 64 * 1024 * 1024;
const RETRY_MS = 2000;
/** Long enough for the server to restart. */
const READ_PATIENCE_MS = 120_000;

/** The API of a running installation. */
export class ServerClient {
  readonly url: string;
  private readonly origin: NamedOrigin;

  constructor(
    address: string,
    private readonly key: string | undefined,
  ) {
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
      throw new Error('--server needs an address such as https://phishdown.example.');
    const { origin, pathname } = new URL(address);
    this.url = origin + pathname.replace(/\/(?:api\/?)?$/, '');
    this.origin = new NamedOrigin(this.url);
  }

  /** Waits out a restart or a rate limit. */
  async get<Body>(path: string, schema: z.ZodMiniType<Body>, signal: AbortSignal): Promise<Body> {
    const giveUpAt = Date.now() + READ_PATIENCE_MS;
    while (Date.now() < giveUpAt) {
      const reply = await this.send(path).catch(() => null);
      if (reply && reply.status !== 429 && reply.status < 500) return this.read(reply, schema);
      await sleep(RETRY_MS, undefined, { signal });
    }
    return this.read(await this.send(path), schema);
  }

  /** It is sent once, since a repeat could spend credits twice. */
  async post<Body>(path: string, schema: z.ZodMiniType<Body>, body: object): Promise<Body> {
    return this.read(await this.send(path, Buffer.from(JSON.stringify(body))), schema);
  }

  close(): Promise<void> {
    return this.origin.close();
  }

  private send(path: string, body?: Buffer): Promise<Reply> {
    const headers = {
      'content-type': 'application/json',
      ...(this.key && { 'api-key': this.key }),
    };
    const signal = AbortSignal.timeout(REQUEST_MS);
    return this.origin
      .send(path, { method: body ? 'POST' : 'GET', headers, body, signal, maxBytes: LARGEST_REPLY })
      .catch((error: Error & { cause?: Error }) => {
        throw new Error(`${this.url} could not be reached: ${(error.cause ?? error).message}`);
      });
  }

  private read<Body>({ status, bytes }: Reply, schema: z.ZodMiniType<Body>): Body {
    const json = jsonIn(bytes.toString());
    const reply = schema.safeParse(json);
    if (reply.success) return reply.data;
    const problem = problemSchema.safeParse(json).data;
    throw new Error(
      problem
        ? `The server refused: ${printable(problem.detail)}`
        : `${this.url} answered ${status}, and not as PhishDown does. Check --server.`,
    );
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
