import { spawn } from 'node:child_process';
import { connect, countOf } from '@phishdown/db';
import autocannon from 'autocannon';
import { untilReady } from '../lab/product';
import { builtFile } from '../src/platform/paths';
import type { LoadedFeed } from './feed';
import { median } from './measure';

const SCANS = 100_000;
const CONNECTIONS = 20;
/** So many that each client's requests are counted, and none is refused. */
const CLIENTS_PER_CONNECTION = 100;
const TURNS = { warmUp: 3, measured: 9 };

export interface Throughput {
  /** Requests a second. */
  baseline: number;
  ours: number;
}

/** Each route's median beside the baseline's. They take turns of one second, since the machine's speed drifts. */
export async function measureReads(
  { product, names }: LoadedFeed,
  databaseUrl: string,
  routes: string[],
): Promise<Record<string, Throughput>> {
  if (routes.some((route) => route !== '/api/check')) await addScans(databaseUrl);
  const bare = await untilReady(
    spawn(process.execPath, [builtFile('bff', 'bare-koa.mjs')], {
      env: { DATABASE_URL: databaseUrl },
    }),
  );
  const sides = [
    { url: bare.url, route: '/api/check' },
    ...routes.map((route) => ({ url: product.url, route })),
  ].map((side) => ({ ...side, rates: [] as number[] }));
  try {
    for (let turn = 0; turn < TURNS.warmUp + TURNS.measured; turn += 1)
      for (const { url, route, rates } of sides) rates.push(await perSecond(url, route, names));
  } finally {
    await bare.stop();
  }
  await checkClientsWereCounted(databaseUrl);
  const [baseline = NaN, ...ours] = sides.map(({ rates }) => median(rates.slice(TURNS.warmUp)));
  return Object.fromEntries(
    routes.map((route, at) => [route, { baseline, ours: ours[at] ?? NaN }]),
  );
}

async function checkClientsWereCounted(databaseUrl: string): Promise<void> {
  const db = connect(databaseUrl);
  const clients = await countOf(db('rate_limits')).finally(() => db.destroy());
  if (clients < CONNECTIONS) throw new Error(`The rate limit counted only ${clients} clients.`);
}

/** A month of scans, of which one in three is a detection. */
async function addScans(databaseUrl: string): Promise<void> {
  const db = connect(databaseUrl);
  await db.raw(
    `insert into scans (url, host, status, stage, verdict, created_at, completed_at)
       select 'https://' || host, host, 'completed', 'done', case when n % 3 = 0 then 'malicious' else 'clean' end, at, at
       from generate_series(1, ${SCANS}) n, format('site%s.example', n % 40000) host,
         lateral (select now() - interval '25 seconds' * (${SCANS} - n) as at) moment;
       insert into detections select id, host, url, 'Brand ' || id % 200, 90, completed_at from scans where verdict = 'malicious';
       analyze`,
  );
  await db.destroy();
}

async function perSecond(url: string, route: string, names: string[]): Promise<number> {
  let connection = 0;
  const { requests, duration, non2xx, errors } = await autocannon({
    url,
    duration: 1,
    sampleInt: 100,
    connections: CONNECTIONS,
    setupClient: (client) => client.setRequests(requestsOf(connection++, route, names)),
  });
  if (non2xx + errors > 0) throw new Error(`${route} failed ${non2xx + errors} times.`);
  return requests.total / duration;
}

/** No two connections share a client or a name. */
function requestsOf(connection: number, route: string, names: string[]): autocannon.Request[] {
  return Array.from({ length: CLIENTS_PER_CONNECTION }, (_none, at) => ({
    path:
      route === '/api/check'
        ? `${route}?url=${names[connection * CLIENTS_PER_CONNECTION + at]}`
        : route,
    headers: { 'X-Forwarded-For': `198.18.${connection}.${at}` },
  }));
}
