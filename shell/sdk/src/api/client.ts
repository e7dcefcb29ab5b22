import { problemSchema, type Problem } from '@phishdown/contract';
import type { ZodMiniType } from 'zod/mini';

/** A reply that was not OK. Its message reads `status: detail`. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly detail: string,
    /** The problem's stable code; null when something other than the BFF answered. */
    readonly code: string | null,
    /** The characters of a query that are at fault. */
    readonly at?: Problem['at'],
  ) {
    super(`${status}: ${detail}`);
    this.name = 'ApiError';
  }
}

/** No reply came, or it broke off. */
export class ConnectionError extends Error {
  constructor(cause: unknown) {
    super('The server could not be reached.', { cause });
    this.name = 'ConnectionError';
  }
}

export function hasStatus(error: Error | null, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

export type ReplySchema<Reply> = ZodMiniType<Reply>;

export interface ApiClient {
  /** The address of an API path, for images, downloads and event streams. */
  url(path: string): string;
  get<Reply>(path: string, schema: ReplySchema<Reply>, init?: RequestInit): Promise<Reply>;
  post<Reply>(path: string, schema: ReplySchema<Reply>, body: unknown): Promise<Reply>;
  postBytes<Reply>(path: string, schema: ReplySchema<Reply>, body: BodyInit): Promise<Reply>;
  text(path: string, init?: RequestInit): Promise<string>;
  /** A download, byte for byte. */
  file(path: string): Promise<Blob>;
}

/** A proxy's error page can be of any length. */
const MAX_DETAIL_LENGTH = 300;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function readText(response: Response): Promise<string> {
  return response.text().catch((cause: unknown) => {
    // This is how `fetch` reports a body that was cut short.
    throw cause instanceof TypeError ? new ConnectionError(cause) : cause;
  });
}

async function send(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { credentials: 'include', ...init }).catch((cause: unknown) => {
    throw init?.signal?.aborted ? cause : new ConnectionError(cause);
  });
  if (response.ok) return response;
  const text = await readText(response);
  const problem = problemSchema.safeParse(parseJson(text)).data;
  const detail = problem?.detail ?? (text.slice(0, MAX_DETAIL_LENGTH) || response.statusText);
  throw new ApiError(response.status, detail, problem?.code ?? null, problem?.at);
}

async function request<Reply>(
  url: string,
  schema: ReplySchema<Reply>,
  init?: RequestInit,
): Promise<Reply> {
  const response = await send(url, init);
  const reply = schema.safeParse(parseJson(await readText(response)));
  if (reply.success) return reply.data;
  throw new Error('The server sent a reply that this page cannot read.', { cause: reply.error });
}

export function createApiClient(apiBase: string): ApiClient {
  const url = (path: string): string => apiBase.replace(/\/$/, '') + path;
  return {
    url,
    get: (path, schema, init) => request(url(path), schema, init),
    post: (path, schema, body) =>
      request(url(path), schema, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      }),
    postBytes: (path, schema, body) =>
      request(url(path), schema, {
        method: 'POST',
        headers: { 'Content-Type': 'application/octet-stream' },
        body,
      }),
    text: async (path, init) => readText(await send(url(path), init)),
    file: async (path) => (await send(url(path))).blob(),
  };
}
