import { problemSchema } from '@phishdown/contract';
import type { ZodMiniType } from 'zod/mini';

/** A reply that was not OK. Its message reads `status: detail`. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly detail: string,
    /** The problem's stable code; null when something other than the BFF answered. */
    readonly code: string | null,
  ) {
    super(`${status}: ${detail}`);
    this.name = 'ApiError';
  }
}

export interface ApiClient {
  /** The address of an API path, for images, downloads and event streams. */
  url(path: string): string;
  get<Reply>(path: string, schema: ZodMiniType<Reply>, init?: RequestInit): Promise<Reply>;
  post<Reply>(path: string, schema: ZodMiniType<Reply>, body: unknown): Promise<Reply>;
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

async function request<Reply>(
  url: string,
  schema: ZodMiniType<Reply>,
  init?: RequestInit,
): Promise<Reply> {
  const response = await fetch(url, { credentials: 'include', ...init }).catch((cause: unknown) => {
    throw init?.signal?.aborted ? cause : new Error('The server could not be reached.', { cause });
  });
  const text = await response.text();
  const body = parseJson(text);
  if (!response.ok) {
    const problem = problemSchema.safeParse(body).data;
    const detail = problem?.detail ?? (text.slice(0, MAX_DETAIL_LENGTH) || response.statusText);
    throw new ApiError(response.status, detail, problem?.code ?? null);
  }
  const reply = schema.safeParse(body);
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
  };
}
