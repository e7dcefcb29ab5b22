import { Router } from '@koa/router';
import { countOf, type Database } from '@phishdown/db';
import type { Middleware } from 'koa';
import { collectDefaultMetrics, Gauge, register } from 'prom-client';
import { caseList } from '../operator/cases';
import { within } from '../platform/deadline';
import { DATABASE_DOWN, HttpProblem } from '../platform/http/problem';
import { countLiveRunners } from '../platform/job-runner';
import type { Runtime } from './runtime';

const DATABASE_PATIENCE_MS = 2000;

/** These describe the whole installation, so every process gives the same. */
const GAUGES = {
  jobs: new Gauge({
    name: 'phishdown_jobs_due',
    help: 'Jobs that are due and not yet taken',
    labelNames: ['task'],
  }),
  lists: new Gauge({
    name: 'phishdown_list_age_seconds',
    help: 'Time since a list was last confirmed current',
    labelNames: ['list'],
  }),
  cases: new Gauge({ name: 'phishdown_cases_waiting', help: 'Cases that need the operator' }),
  runners: new Gauge({
    name: 'phishdown_job_runners',
    help: 'Job runners with a recent heartbeat: two for each worker',
  }),
};

export function statusRoutes(
  { db, lifetime }: Pick<Runtime, 'db' | 'lifetime'>,
  gate: Middleware,
): Router {
  const router = new Router();
  collectDefaultMetrics();

  router.get('/api/live', (ctx) => {
    ctx.body = { status: 'ok' };
  });
  router.get('/api/health', async (ctx) => {
    if (lifetime.signal.aborted)
      throw new HttpProblem(503, 'stopping', 'This process is stopping.', { 'Retry-After': '5' });
    if (
      !(await within(
        DATABASE_PATIENCE_MS,
        db.raw('select 1').then(() => true),
      ))
    )
      throw DATABASE_DOWN;
    ctx.body = { status: 'ok' };
  });
  router.get('/metrics', gate, async (ctx) => {
    await readGauges(db);
    ctx.type = register.contentType;
    ctx.body = await register.metrics();
  });
  return router;
}

async function readGauges(db: Database): Promise<void> {
  type Rows = { rows: { label: string; value: number }[] };
  const jobs = await db.raw<Rows>(
    `select task_identifier as label, count(*)::int as value from graphile_worker.jobs
     where run_at <= now() and locked_at is null and attempts < max_attempts group by 1`,
  );
  const lists = await db.raw<Rows>(
    'select name as label, extract(epoch from now() - current_at)::int as value from list_sources where current_at is not null',
  );
  GAUGES.cases.set(await countOf(caseList(db, 'waiting')));
  GAUGES.runners.set(await countLiveRunners(db));
  GAUGES.jobs.reset();
  GAUGES.lists.reset();
  for (const { label, value } of jobs.rows) GAUGES.jobs.set({ task: label }, value);
  for (const { label, value } of lists.rows) GAUGES.lists.set({ list: label }, value);
}
