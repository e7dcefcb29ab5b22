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

const FIXED_PATHS = new Set(ROUTES.map(({ path }) => path).filter((path) => !path.includes('{')));

/** The router tries every route's pattern on each request. For a path with no parameter, once is enough. */
class QuickRouter extends Router {
  private readonly known = new Map<string, ReturnType<Router['match']>>();

  override match(path: string, method: string): ReturnType<Router['match']> {
    if (!FIXED_PATHS.has(path)) return super.match(path, method);
    const name = `${method} ${path}`;
    const found = this.known.get(name) ?? super.match(path, method);
    this.known.set(name, found);
    // The next router adds to this list.
    return { ...found, path: [...found.path] };
  }
}

/** Serves these handlers as the contract's table describes them: who may call, how often, and what goes in and out. */
export function routerFor(
  handlers: Partial<Handlers<RouteName>>,
  { limits, admit }: RouteGuards,
): Router {
  const router = new QuickRouter();
  for (const route of ROUTES) {
    const handler = handlers[route.name] as AnyHandler | undefined;
    if (!handler) continue;
    router.register(
      route.path.replace(/\{(\w+)\}/g, ':$1'),
      [route.method],
      [
        // Looking a key up costs a query, so the limit comes first.
        ...(route.rateLimit ? [limits.middleware(route.rateLimit)] : []),
        admit(route),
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
    // Given an object, Koa would write its JSON once more for each middleware that asks for the length.
    ctx.type ||= 'json';
    ctx.body = JSON.stringify(checked.data);
  };
}
