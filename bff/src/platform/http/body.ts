import { bodyParser } from '@koa/bodyparser';
import type { Middleware } from 'koa';
import getRawBody from 'raw-body';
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

/** Reads a body of any type, as it is. */
export function bytesBody(limitKb = USUAL_LIMIT_KB): Middleware {
  return async (ctx, next) => {
    ctx.request.body = await getRawBody(ctx.req, {
      limit: limitKb * 1024,
      length: ctx.request.length,
    }).catch((error: Error & { status?: number }) => {
      throw error.status === 413 ? tooLarge(limitKb) : error;
    });
    await next();
  };
}

function tooLarge(limitKb: number): HttpProblem {
  const limit = limitKb < 1024 ? `${limitKb} kB` : `${limitKb / 1024} MB`;
  return new HttpProblem(413, 'body_too_large', `The body is larger than ${limit}.`);
}
