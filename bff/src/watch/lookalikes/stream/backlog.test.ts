import { Backlog } from './backlog';

test('a full backlog counts what it drops, and has room again once it is taken', () => {
  const backlog = new Backlog(2);
  backlog.add(['x'.repeat(300), 'a.test', 'b.test', 'c.test']);
  expect([backlog.takeAll(), backlog.dropped]).toEqual([['a.test', 'b.test'], 1]);
  backlog.add(['d.test']);
  expect(backlog.takeAll()).toEqual(['d.test']);
});
