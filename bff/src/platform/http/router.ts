import { Router, type RouterMiddleware } from '@koa/router';
import { ROUTES, type Route, type RouteName } from '@phishdown/contract/routes';
import type { Middleware } from 'koa';
import type { Handlers, RouteRequest } from './handlers';
import { bytesBody, jsonBody } from './body';
import { parseInput } from './problem';
import { RateLimits } from './rate-limits';

export interface RouteGuards {
  limits: RateLimits;
  /** Lets only those pass who may call this route. */
  admit(this: void, route: Route): Middleware;
}

type AnyHandler = (request: Record<keyof RouteRequest<RouteName>, unknown>) => unknown;

/** Serves these handlers as the contract's table describes them: who may call, how often, and what goes in and out. */
export function routerFor(
  handlers: Partial<Handlers<RouteName>>,
  { limits, admit }: RouteGuards,
): Router {
  const router = new Router();
  for (const route of ROUTES) {
    const handler = handlers[route.name] as AnyHandler | undefined;
    if (!handler) continue;
    router.register(
      route.path.replace(/\{(\w+)\}/g, ':$1'),
      [route.method],
      [
        admit(route),
        ...(route.rateLimit ? [limits.middleware(route.rateLimit)] : []),
        ...(route.body ? [(route.body === 'bytes' ? bytesBody : jsonBody)(route.bodyKb)] : []),
        answerWith(route, handler),
      ],
    );
  }
  return router;
}

function answerWith(
  { name, query, body, status, reply, isStreamed }: Route,
  handler: AnyHandler,
): RouterMiddleware {
  return async (ctx) => {
    // A request that was refused while Postgres was frozen must not take effect once it thaws.
    if (ctx.headerSent) return;
    const answer = await handler({
      ctx,
      params: ctx.params,
      query: query && parseInput(query, ctx.query),
      body: typeof body === 'object' ? parseInput(body, ctx.request.body) : ctx.request.body,
    });
    if (answer === undefined) return;
    if (status) ctx.status = status;

    if (typeof reply === 'string') ctx.type = reply;
    if (typeof reply !== 'object' || isStreamed) {
      ctx.body = answer;
      return;
    }
    // Parsing drops every field that the contract does not name, so none can leave by accident.
    const checked = reply.safeParse(answer);
    if (!checked.success) {
      const fields = checked.error.issues.map(({ path }) => path.join('.'));
      throw new Error(`The reply to ${name} breaks the contract at: ${fields.join(', ')}`);
    }
    ctx.body = checked.data;
  };
}
