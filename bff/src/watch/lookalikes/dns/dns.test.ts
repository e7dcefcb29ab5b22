import { startDnsServer } from '../../../../lab/dns-server';
import { createResolver } from '../../../platform/egress/dns';
import { findRegistered } from './find-registered';
import { Lookups } from './lookups';

let dns;
let turn = 0;
beforeAll(async () => {
  dns = await startDnsServer(({ name }) => {
    const at = (data) => ({ name, type: 'A', data });
    if (name === 'broken.test') return 'fail';
    if (name === 'mail-only.test') return [{ name, type: 'MX', data: { exchange: 'mx.test' } }];
    if (name === 'real.rotating') return [at('127.77.0.9'), { name, type: 'NS', data: 'ns.test' }];
    if (name.startsWith('real.')) return [at('127.77.0.9')];
    if (name.endsWith('.greedy')) return [at('127.77.0.2')];
    return name.endsWith('.rotating') ? [at(`127.77.1.${++turn}`)] : null;
  });
});
afterAll(() => dns.close());

async function find(names, perSecond = 10_000) {
  const lookups = new Lookups(createResolver({ servers: [dns.address], offline: true }), perSecond);
  const candidates = names.map((domain) => ({ domain }));
  const { registered, unanswered } = await findRegistered(
    lookups,
    candidates,
    new AbortController().signal,
  );
  return { names: registered.map(({ domain }) => domain), unanswered };
}

test('a name with any record is registered, and a failure is counted apart', async () => {
  expect(await find(['real.test', 'free.test', 'mail-only.test', 'broken.test'])).toEqual({
    names: ['real.test', 'mail-only.test'],
    unanswered: 1,
  });
});

test.each(['greedy', 'rotating'])(
  'under .%s, which answers every name, only the real one counts',
  async (tld) => {
    expect((await find([`free.${tld}`, `real.${tld}`, `other.${tld}`])).names).toEqual([
      `real.${tld}`,
    ]);
  },
);

test('look-ups are spread out to the rate', async () => {
  const beganAt = performance.now();
  await find(
    Array.from({ length: 21 }, (_none, at) => `free${at}.test`),
    100,
  );
  expect(performance.now() - beganAt).toBeGreaterThan(190);
});
