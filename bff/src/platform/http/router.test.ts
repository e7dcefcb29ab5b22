import { createServer } from 'node:http';
import Koa from 'koa';
import { closeServer, listenOn } from '../../../lab/web-server';
import { problemReplies } from './problem';
import { routerFor } from './router';

let server;
const log = { error: jest.fn() };

async function ask(path, handlers) {
  const app = new Koa()
    .use(problemReplies(log))
    .use(routerFor(handlers, { admit: () => (_ctx, next) => next() }).routes());
  server = createServer(app.callback());
  return (await fetch(`http://127.0.0.1:${await listenOn(server, '127.0.0.1')}${path}`)).json();
}

afterEach(() => closeServer(server));

test('a field that the contract does not name never leaves', async () => {
  const handlers = { 'GET /api/live': () => ({ status: 'ok', token: 'secret' }) };

  expect(await ask('/api/live', handlers)).toEqual({ status: 'ok' });
});

test('a reply that breaks the contract is our own error, logged without its values', async () => {
  const handlers = { 'GET /api/live': () => ({ status: 'secret' }) };

  expect(await ask('/api/live', handlers)).toMatchObject({ status: 500, code: 'internal_error' });
  expect(log.error.mock.lastCall[0].err.message).toBe(
    'The reply to GET /api/live breaks the contract at: status',
  );
});

test('a handler is not called with a query that breaks the contract', async () => {
  const handler = jest.fn();

  expect(await ask('/api/domains?limit=none', { 'GET /api/domains': handler })).toMatchObject({
    status: 400,
    detail: 'limit must be a whole number from 1.',
  });
  expect(handler).not.toHaveBeenCalled();
});
