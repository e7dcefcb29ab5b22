import { setTimeout as sleep } from 'node:timers/promises';
import type { Lifetime } from '../../src/platform/lifetime';
import type { Fleet } from './fleet';

export const OPERATOR_TOKEN = 'token-of-the-benchmark';
export const AS_OPERATOR = { authorization: `Bearer ${OPERATOR_TOKEN}` };
const PATIENCE_MS = 120_000;

/** Calls the API. As a real client would, it tries again on another web process while the fault is the server's. */
export class Client {
  private turn = 0;

  constructor(
    private readonly fleet: Fleet,
    private readonly lifetime: Lifetime,
  ) {}

  async get<Reply>(route: string): Promise<Reply> {
    return JSON.parse((await this.send(route)).toString()) as Reply;
  }

  /** Text is sent as a file, and anything else as JSON. */
  async post<Reply>(route: string, body: object | string): Promise<Reply> {
    const reply = await (typeof body === 'string'
      ? this.send(route, body, 'text/plain')
      : this.send(route, JSON.stringify(body)));
    return JSON.parse(reply.toString()) as Reply;
  }

  /** One try, for a check that must not wait a fault out. Null unless it succeeds. */
  async tryOnce(route: string): Promise<Buffer | null> {
    const response = await fetch(this.urlOf(route));
    const bytes = Buffer.from(await response.arrayBuffer());
    return response.ok ? bytes : null;
  }

  private urlOf(route: string): string {
    const { webUrls } = this.fleet;
    return `${webUrls[this.turn++ % webUrls.length]}${route}`;
  }

  private async send(route: string, body?: string, type = 'application/json'): Promise<Buffer> {
    const headers = { 'content-type': type, ...(route.startsWith('/api/operator') && AS_OPERATOR) };
    const init = { method: body === undefined ? 'GET' : 'POST', headers, body };
    for (const giveUpAt = Date.now() + PATIENCE_MS; ;) {
      const { status, bytes } = await fetch(this.urlOf(route), init)
        .then(async (response) => ({
          status: response.status,
          bytes: Buffer.from(await response.arrayBuffer()),
        }))
        .catch((error: Error) => ({ status: 599, bytes: Buffer.from(error.message) }));
      if (status < 300) return bytes;
      if (status < 500 || Date.now() > giveUpAt)
        throw new Error(`${route} answered ${status}: ${bytes.toString()}`);
      await sleep(200, undefined, this.lifetime);
    }
  }
}
