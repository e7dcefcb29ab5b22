import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { constants } from 'node:zlib';
import { Router } from '@koa/router';
import Koa from 'koa';
import compress from 'koa-compress';
import { appealRoutes } from '../listing/appeals/routes';
import { listingRoutes } from '../listing/routes';
import { operatorToken } from '../operator/access';
import { operatorRoutes } from '../operator/routes';
import { within } from '../platform/deadline';
import { createResolver } from '../platform/egress/dns';
import { openToAnyOrigin } from '../platform/http/open-routes';
import { HttpProblem, problemReplies } from '../platform/http/problem';
import { RateLimits } from '../platform/http/rate-limits';
import { securityHeaders } from '../platform/http/security-headers';
import { scanDesk } from '../scans/desk';
import { ProgressStreams } from '../scans/progress';
import { scanRoutes } from '../scans/routes';
import { statsRoutes } from '../stats/routes';
import { reportRoutes } from '../takedown/reports/routes';
import { updateRoutes } from '../takedown/updates/routes';
import { pages, shellConfig } from './pages';
import type { Runtime } from './runtime';
import { PUBLIC_SERVICES, type Settings } from './settings';
import { updateChannels } from './takedown-services';

const DRAIN_MS = 2000;

/** Starts serving pages and API, and returns the address that it listens on. */
export async function startWeb(runtime: Runtime): Promise<string> {
  const { settings, lifetime, db, databaseUrl } = runtime;
  const progress = new ProgressStreams(db, databaseUrl);
  const token = await operatorToken(db, settings.OPERATOR_TOKEN);
  const server = createApp(runtime, progress, token).listen(settings.PORT, settings.HOST);
  lifetime.onStop(() => Promise.all([progress.close(), drain(server)]));
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new Error(listenFailure(cause, settings), { cause });
  });
  const { address, family, port } = server.address() as AddressInfo;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

function createApp(runtime: Runtime, progress: ProgressStreams, token: string): Koa {
  const { settings, log, db } = runtime;
  const app = new Koa({ proxy: settings.TRUST_PROXY > 0, maxIpsCount: settings.TRUST_PROXY });
  // What is left after `problemReplies` is clients that hang up.
  app.on('error', (err: unknown) => log.debug({ err }, 'Reply was cut short'));

  const remoteOrigins = Object.values(shellConfig(settings).remotes).flatMap((url) =>
    URL.canParse(url) ? new URL(url).origin : [],
  );
  app.use(
    securityHeaders(
      remoteOrigins,
      new URL(settings.URLSCAN_URL ?? PUBLIC_SERVICES.URLSCAN_URL).origin,
    ),
  );
  app.use(openToAnyOrigin());
  app.use(compress({ br: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } } }));
  app.use(problemReplies(log));
  app.use((ctx, next) => {
    ctx.set('Cache-Control', 'no-store');
    return next();
  });
  const limits = new RateLimits(db, settings.RATE_LIMIT_EXEMPT_CIDRS);
  const filing = { db, scans: scanDesk(db), channels: updateChannels(settings) };
  const resolver = createResolver({ servers: settings.DNS_SERVERS, offline: settings.OFFLINE });
  const routers = [
    systemRoutes(runtime),
    listingRoutes(db),
    statsRoutes(db),
    reportRoutes(filing, limits),
    updateRoutes(filing, limits),
    appealRoutes(db, resolver, limits),
    operatorRoutes({ db, token, limits, canSendMail: filing.channels.email }),
    scanRoutes({
      db,
      progress,
      dailyCredits: settings.SCAN_CREDITS,
      location: settings.SCAN_LOCATION,
      examples: settings.EXAMPLE_URLS,
    }),
  ];
  for (const router of routers) app.use(router.routes()).use(router.allowedMethods());
  return app.use(pages());
}

function systemRoutes({ settings, db }: Runtime): Router {
  const router = new Router();
  router.get('/config.json', (ctx) => {
    ctx.body = shellConfig(settings);
  });
  router.get('/api/health', async (ctx) => {
    if (
      !(await within(
        2000,
        db.raw('select 1').then(() => true),
      ))
    ) {
      throw new HttpProblem(503, 'database_down', 'The database is not answering.');
    }
    ctx.body = { status: 'ok' };
  });
  return router;
}

async function drain(server: Server): Promise<void> {
  await within(DRAIN_MS, new Promise((resolve) => server.close(resolve)));
  server.closeAllConnections();
}

function listenFailure({ code, message }: NodeJS.ErrnoException, { HOST, PORT }: Settings): string {
  return code === 'EADDRINUSE'
    ? `Port ${PORT} is already in use on ${HOST}. Stop what uses it, or set PORT to another.`
    : `Cannot listen on HOST ${HOST}, PORT ${PORT}: ${message}`;
}
