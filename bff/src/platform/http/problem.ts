import { STATUS_CODES } from 'node:http';
import type { Problem } from '@phishdown/contract';
import { isDiskFull, isOutage } from '@phishdown/db';
import type { Middleware } from 'koa';
import type * as z from 'zod/mini';
import type { Logger } from '../log';

/** An error that the client caused or can act on. Its message is shown to the visitor. */
export class HttpProblem extends Error {
  /** The characters of a query that are at fault. */
  readonly at?: Problem['at'];

  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
  }
}

export const DATABASE_DOWN = new HttpProblem(
  503,
  'database_down',
  'The database is not answering. Try again shortly.',
  { 'Retry-After': '5' },
);

const DISK_FULL = new HttpProblem(503, 'disk_full', 'Our storage is full. Try again later.', {
  'Retry-After': '60',
});

/** Checks input against its schema, and names everything that is wrong with it. */
export function parseInput<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { issues } = result.error;
  const detail = issues.map(({ path, message }) => `${path.join('.') || 'The body'} ${message}.`);
  const code = issues.some(({ path }) => path[0] === 'url') ? 'invalid_url' : 'invalid_request';
  throw new HttpProblem(400, code, detail.join(' '));
}

/** Answers every error as RFC 9457 problem details. */
export function problemReplies(log: Logger): Middleware {
  return async (ctx, next) => {
    try {
      await next();
      if (ctx.status >= 400 && !ctx.body) throw plainProblem(ctx.status);
    } catch (error) {
      const problem = toProblem(error);
      if (problem.status === 500)
        log.error({ err: error, requestId: ctx.response.get('X-Request-Id') }, 'Request failed');
      ctx.status = problem.status;
      ctx.set({ ...problem.headers, 'Cache-Control': 'no-store' });
      ctx.body = {
        type: 'about:blank',
        title: STATUS_CODES[problem.status] ?? 'Error',
        status: problem.status,
        detail: problem.message,
        code: problem.code,
        at: problem.at,
      } satisfies Problem;
      ctx.type = 'application/problem+json';
    }
  };
}

function toProblem(error: unknown): HttpProblem {
  if (error instanceof HttpProblem) return error;
  if (isOutage(error)) return DATABASE_DOWN;
  if (isDiskFull(error)) return DISK_FULL;
  const { status } = error as { status?: number };
  if (status && status >= 400 && status < 500) return plainProblem(status);
  return new HttpProblem(500, 'internal_error', 'Something went wrong on our side. Try again.');
}

function plainProblem(status: number): HttpProblem {
  const title = STATUS_CODES[status] ?? 'Error';
  const detail = status === 404 ? 'There is nothing at this address.' : `${title}.`;
  return new HttpProblem(status, title.toLowerCase().replace(/\W+/g, '_'), detail);
}
