import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { eventually } from '../../../bff/testing/eventually';
import { useLocalPostgres } from '.';

let folder;
beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), 'phishdown-db-'))));
afterEach(() => rmSync(folder, { recursive: true }));

async function ask(url) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query('select 1 as one')
    .then(({ rows }) => rows[0].one)
    .finally(() => client.end());
}

test('the last user out stops the server, which wants its password', async () => {
  const [first, second] = await Promise.all([useLocalPostgres(folder), useLocalPostgres(folder)]);
  expect(second.url).toBe(first.url);
  await expect(ask(first.url.replace(/:\w+@/, ':wrong@'))).rejects.toThrow(
    'password authentication failed',
  );
  await first.release();
  expect(await ask(second.url)).toBe(1);
  await second.release();
  await expect(ask(second.url)).rejects.toThrow('ECONNREFUSED');
});

test('data is never opened by another major version', async () => {
  await (await useLocalPostgres(folder)).release();
  const file = path.join(folder, 'postgres/PG_VERSION');
  expect(Number(readFileSync(file, 'utf8'))).toBeGreaterThan(12);
  writeFileSync(file, '10\n');
  await expect(useLocalPostgres(folder)).rejects.toThrow('made by Postgres 10');
});

test('a server that is stopped under its user comes back at the same address', async () => {
  const postgres = await useLocalPostgres(folder);
  const pid = () =>
    Number.parseInt(readFileSync(path.join(folder, 'postgres/postmaster.pid'), 'utf8'));
  const first = pid();
  process.kill(first, 'SIGQUIT');
  await eventually(() =>
    ask(postgres.url).then(
      () => pid() !== first,
      () => false,
    ),
  );
  await postgres.release();
  await expect(ask(postgres.url)).rejects.toThrow('ECONNREFUSED');
});
