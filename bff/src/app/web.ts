import type { RouteName } from '@phishdown/contract/routes';
import Koa from 'koa';
import compress from 'koa-compress';
import { constants } from 'node:zlib';
import { Doorkeeper } from '../access/doorkeeper';
import { operatorToken } from '../access/operator-token';
import { FrontEnd } from '../front-end/serve';
import { urlscanErrors } from '../integrations/urlscan/errors';
import { monitoringHandlers } from '../monitoring/routes';
import { FreezeWatch } from '../platform/http/freeze-watch';
import type { Handlers } from '../platform/http/handlers';
import { serveApp } from '../platform/http/listen';
import { observed } from '../platform/http/observe';
import { openToAnyOrigin } from '../platform/http/open-routes';
import { problemReplies } from '../platform/http/problem';
import { RateLimits } from '../platform/http/rate-limits';
import { routerFor, type RouteGuards } from '../platform/http/router';
import { sameOriginWrites } from '../platform/http/same-origin';
import { securityHeaders } from '../platform/http/security-headers';
import { ProgressStreams } from '../scans/progress';
import { botUrlOf } from '../takedown/updates/bot-name';
import { webHandlers } from './handlers';
import type { Runtime } from './runtime';
import { PUBLIC_SERVICES } from './settings';
import { shellConfigOf } from './shell-config';
import { updateChannels } from './takedown-services';

const SAFE_TOKEN_LENGTH = 16;
const CLIENT_FAULT = /^(?:ECONNRESET|EPIPE|ERR_STREAM_|ERR_HTTP_|HPE_)/;
/** Small replies cost more to compress than to send. */
const COMPRESSION = { threshold: 4096, br: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } } };

/** Starts serving the pages and the API, and returns the address that it listens on. */
export async function startWeb(runtime: Runtime): Promise<string> {
  const { settings, lifetime, log, db, databaseUrl } = runtime;
  const { app, guards, doorkeeper } = await baseApp(runtime);
  const { limits } = guards;
  const progress = new ProgressStreams(db, databaseUrl);
  lifetime.onStop(() => progress.close());
  // Open streams would keep the server from closing.
  void lifetime.interrupted.then(() => progress.endAll());
  const frontEnd = new FrontEnd({
    db,
    log,
    config: shellConfigOf(settings),
    imageOrigin: new URL(settings.URLSCAN_URL ?? PUBLIC_SERVICES.URLSCAN_URL).origin,
    ownBotUrl: () => botUrlOf(db, updateChannels(settings)),
  });

  app.use(sameOriginWrites(settings.PUBLIC_URL));
  // These come before the rate limit, so that a busy load balancer is never refused.
  mount(app, monitoringHandlers(runtime, lifetime.signal, log), guards);
  app.use(limits.forApi());
  mount(
    app,
    webHandlers(runtime, { progress, limits, doorkeeper, frontEnd, ownUrl: () => url }),
    guards,
  );
  app.use(frontEnd.files());
  const url = await serveApp(app, lifetime, {
    host: settings.HOST,
    port: settings.PORT,
    setting: 'PORT',
  });
  return url;
}

/** Serves a worker's health and metrics. */
export async function startStatusServer(runtime: Runtime, port: number): Promise<string> {
  const { settings, lifetime, log } = runtime;
  const { app, guards } = await baseApp(runtime);
  mount(app, monitoringHandlers(runtime, lifetime.signal, log), guards);
  return serveApp(app, lifetime, { host: settings.HOST, port, setting: 'WORKER_PORT' });
}

async function baseApp(
  runtime: Runtime,
): Promise<{ app: Koa; guards: RouteGuards; doorkeeper: Doorkeeper }> {
  const { settings, lifetime, log, db, databaseUrl } = runtime;
  const freezeWatch = new FreezeWatch(db, databaseUrl);
  lifetime.onStop(() => freezeWatch.close());
  const app = new Koa({ proxy: settings.TRUST_PROXY > 0, maxIpsCount: settings.TRUST_PROXY });
  // What is left after `problemReplies` is replies that had already begun.
  app.on('error', (err: NodeJS.ErrnoException) =>
    log[CLIENT_FAULT.test(err.code ?? '') ? 'debug' : 'warn']({ err }, 'Reply was cut short'),
  );
  app
    .use(observed(log))
    .use(securityHeaders())
    .use(openToAnyOrigin())
    .use(compress(COMPRESSION))
    .use(urlscanErrors())
    .use(problemReplies(log))
    .use(freezeWatch.middleware());
  if (settings.OPERATOR_TOKEN && settings.OPERATOR_TOKEN.length < SAFE_TOKEN_LENGTH)
    log.warn(
      `OPERATOR_TOKEN is easy to guess. Use ${SAFE_TOKEN_LENGTH} characters or more, or leave it unset.`,
    );
  const limits = new RateLimits(db, settings.RATE_LIMIT_EXEMPT_CIDRS);

  const token = await operatorToken(db, settings.OPERATOR_TOKEN);
  const doorkeeper = new Doorkeeper(db, token, limits);
  return { app, doorkeeper, guards: { limits, admit: (route) => doorkeeper.admit(route) } };
}

function mount(app: Koa, handlers: Partial<Handlers<RouteName>>, guards: RouteGuards): void {
  const router = routerFor(handlers, guards);
  app.use(router.routes()).use(router.allowedMethods());
}
