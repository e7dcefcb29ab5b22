import { byDevice, page, redirect } from '../../../lab/site';
import { BAKERY } from '../../../lab/sites/honest';
import { paypalLogin } from '../../../lab/sites/phishing';
import { listingOf, withList } from '../../../testing/lists';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN } from '../../../testing/takedown';

// The least memory that may be set is enough for ordinary pages, and too little for this one.
const stack = useStack((lab) => ({
  OPERATOR_TOKEN,
  ANALYSIS_MEMORY_MB: '48',
  ...withList(lab, ['listed-heavy.example']),
}));
const HEAVY = page(
  'Heavy',
  `<p>Hello</p><template><div ${Array.from({ length: 220_000 }, (_none, at) => `a${at.toString(36)}`).join(' ')}></template>`,
);
beforeAll(listingOf(stack).imported);

test('a page that once froze every worker is judged, and its echo of an address is masked', async () => {
  stack.serve('padded.example', {
    '/': redirect('http://padded.example/p?email=pat@mail.example'),
    '/p': paypalLogin('/', `<p>pat@mail.example</p><!-- ${'<input '.repeat(60_000)} -->`),
  });
  const scan = await stack.visit('http://padded.example/');
  const dom = await (await stack.get(scan.capture.domUrl)).text();

  expect(scan).toMatchObject({ verdict: 'malicious', cause: null, screenshotUrl: null });
  expect([dom.includes('<p>***</p>'), dom.includes('pat@')]).toEqual([true, false]);
});

test('a page that breaks a limit cannot be assessed, is counted, and harms no other scan', async () => {
  stack.serve('heavy.example', { '/': HEAVY });
  const [heavy, other] = await Promise.all([
    stack.visit('http://heavy.example/'),
    stack.visit('https://bakery.example/'),
  ]);
  const metrics = await stack.get('/metrics', {
    headers: { authorization: `Bearer ${OPERATOR_TOKEN}` },
  });

  expect(heavy).toMatchObject({
    status: 'completed',
    verdict: 'inconclusive',
    cause: { code: 'too_complex' },
  });
  expect(other.verdict).toBe('clean');
  expect(await metrics.text()).toMatch(/^phishdown_analysis_limits_total\{.*"memory"\} [1-9]/m);
});

test.each([
  [
    'a harmless page in the other view does not clear it',
    'half.example',
    byDevice(HEAVY, BAKERY),
    'inconclusive',
  ],
  [
    'a scam in the other view is still found',
    'scam.example',
    byDevice(paypalLogin(), HEAVY),
    'malicious',
  ],
  ['a list still counts', 'listed-heavy.example', HEAVY, 'malicious'],
])('when a page breaks a limit, %s', async (_what, host, route, verdict) => {
  stack.serve(host, { '/': route });
  const scan = await stack.visit(`http://${host}/`);

  expect(scan.cloaking.views.map(({ cause }) => cause?.code)).toContain('too_complex');
  expect(scan.verdict).toBe(verdict);
});
