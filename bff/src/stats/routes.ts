import { Router } from '@koa/router';
import type { Database } from '@phishdown/db';
import { sharedRead } from '../platform/shared-read';
import { countStats } from './count';
import { latestDetections } from './detections';

export function statsRoutes(db: Database): Router {
  const router = new Router({ prefix: '/api' });
  const stats = sharedRead(() => countStats(db));
  const detections = sharedRead(() => latestDetections(db));
  router.get('/stats', async (ctx) => {
    ctx.body = await stats();
  });
  router.get('/threat-feed', async (ctx) => {
    ctx.body = await detections();
  });
  return router;
}
