import type { IncomingMessage } from 'node:http';
import { bodyParser } from '@koa/bodyparser';
import type { Middleware } from 'koa';
import { HttpProblem } from './problem';

const USUAL_LIMIT_KB = 64;

/** Reads a JSON body. Insisting on the media type also keeps other sites' forms from posting. */
export function jsonBody(limitKb = USUAL_LIMIT_KB): Middleware {
  const parse = bodyParser({
    enableTypes: ['json'],
    jsonLimit: `${limitKb}kb`,
    onError(error: Error & { status?: number }) {
      throw error.status === 413
        ? tooLarge(limitKb)
        : new HttpProblem(400, 'invalid_json', 'The body is not a valid JSON object.');
    },
  });
  return async (ctx, next) => {
    if (ctx.is('application/json') === false) {
      throw new HttpProblem(415, 'not_json', 'Send JSON, with Content-Type: application/json.');
    }
    await parse(ctx, next);
  };
}

/** Passes on a body of any type as it arrives, so that the handler can refuse it before it is all in memory. */
export function bytesBody(limitKb = USUAL_LIMIT_KB): Middleware {
  return async (ctx, next) => {
    if (ctx.request.length > limitKb * 1024) throw tooLarge(limitKb);
    ctx.request.body = chunksOf(ctx.req, limitKb);
    await next();
  };
}

async function* chunksOf(request: IncomingMessage, limitKb: number): AsyncGenerator<Buffer> {
  let length = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      if ((length += (chunk as Buffer).length) > limitKb * 1024) throw tooLarge(limitKb);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof HttpProblem) throw error;
    throw new HttpProblem(400, 'body_cut_off', 'The body did not arrive in full.');
  } finally {
    // The rest is thrown away, since many clients read no answer until they have sent it all.
    request.resume();
  }
}

function tooLarge(limitKb: number): HttpProblem {
  const limit = limitKb < 1024 ? `${limitKb} kB` : `${limitKb / 1024} MB`;
  return new HttpProblem(413, 'body_too_large', `The body is larger than ${limit}.`);
}
