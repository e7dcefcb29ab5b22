import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { LAB_ADDRESS } from '../../../lab/lab';
import { answer } from '../../../lab/site';
import { BAKERY } from '../../../lab/sites/honest';
import { closeServer, listenOn } from '../../../lab/web-server';
import { useStack } from '../../../testing/stack';

// The lab's address is allowed. This one is loopback too, and is not.
const DENIED = '127.0.0.1';
const forbidden = createServer((_request, response) => response.end('secret'));
const stun = createSocket('udp4');
let contacts = 0;
let port;

beforeAll(async () => {
  forbidden.on('connection', () => (contacts += 1));
  port = await listenOn(forbidden, DENIED);
  await once(stun.on('message', () => (contacts += 1)).bind(0, DENIED), 'listening');
});
beforeEach(() => (contacts = 0));
afterAll(() => Promise.all([closeServer(forbidden), stun.close()]));

test('the forbidden server notices a contact', async () => {
  await fetch(`http://${DENIED}:${port}/`);
  expect(contacts).toBe(1);
});

describe.each([
  ['a browser', {}],
  ['no browser', { CHROMIUM_PATH: '/no/such/browser' }],
])('with %s', (_name, settings) => {
  const stack = useStack(() => settings);
  beforeAll(() => stack.serve('inside.example', {}, { address: () => DENIED }));

  test.each([
    DENIED,
    'localhost',
    'app.localhost',
    '2130706433',
    '0x7f.1',
    '[::ffff:127.0.0.1]',
    'inside.example',
  ])('a scan of %s fails, with the cause', async (host) => {
    const scan = await stack.scan(`http://${host}:${port}/`);
    expect(scan).toMatchObject({ status: 'failed', verdict: null, cause: { code: 'refused' } });
    expect(scan.cause.message).toContain('never visited');
    expect(contacts).toBe(0);
  });

  test.each(['http://127.0.0.1', 'http://inside.example', 'https://inside.example'])(
    'a redirect to %s is not followed',
    async (origin) => {
      stack.serve('bounce.example', { '/': answer(302, { location: `${origin}:${port}/` }, '') });
      expect(await stack.visit('http://bounce.example/')).toMatchObject({
        verdict: 'inconclusive',
        cause: { code: 'refused' },
      });
      expect(contacts).toBe(0);
    },
  );

  test('a name that changes its address is dialled where it was judged', async () => {
    let lookUps = 0;
    stack.serve('rebind.example', {}, { address: () => (lookUps++ === 0 ? LAB_ADDRESS : DENIED) });
    const scan = await stack.scan(`https://rebind.example:${port}/`);
    expect(scan.cause.code).toBe('unreachable');
    expect(contacts).toBe(0);
  });
});

describe('inside a page', () => {
  const stack = useStack();

  const probes = (origin) => `${BAKERY}
    <img src="http://${origin}/image"><iframe src="http://${origin}/frame"></iframe>
    <link rel="prefetch" href="http://${origin}/prefetch"><script async src="http://${origin}/script"></script>
    <script>
      fetch('http://${origin}/fetch', { mode: 'no-cors' });
      navigator.sendBeacon('http://${origin}/beacon');
      new WebSocket('ws://${origin}/socket');
      new EventSource('http://${origin}/events');
      new Worker(URL.createObjectURL(new Blob(["fetch('http://${origin}/worker', { mode: 'no-cors' })"])));
    </script><img src="/wait">`;
  const wait = ({ response }) => void setTimeout(() => response.end(), 1500);

  test('the probes reach a host that is allowed', async () => {
    stack.serve('open.example', { '*': '' });
    stack.serve('prober.example', {
      '/': probes(new URL(stack.lab.link('http://open.example')).host),
      '/wait': wait,
    });
    await stack.visit('http://prober.example/');
    const paths = stack.requestsTo('open.example').map(({ path }) => path);
    expect(paths).toEqual(
      expect.arrayContaining([
        '/image',
        '/frame',
        '/script',
        '/fetch',
        '/beacon',
        '/socket',
        '/events',
        '/worker',
      ]),
    );
  });

  test.each([DENIED, 'localhost', 'inside.example'])(
    'no probe reaches %s, and the report shows the attempt',
    async (host) => {
      stack.serve('inside.example', {}, { address: () => DENIED });
      stack.serve('prober.example', { '/': probes(`${host}:${port}`), '/wait': wait });
      const scan = await stack.visit('http://prober.example/');
      expect(contacts).toBe(0);
      expect(scan.capture.contactedHosts).toContainEqual(
        expect.objectContaining({
          host: expect.objectContaining({ name: host }),
          ip: null,
          blocked: expect.stringContaining('loopback'),
        }),
      );
    },
  );

  test('WebRTC sends nothing around the guard', async () => {
    const servers = [
      `stun:${DENIED}:${stun.address().port}`,
      `turn:${DENIED}:${port}?transport=tcp`,
    ];
    stack.serve('rtc.example', {
      '/': `${BAKERY}<script>
        const peer = new RTCPeerConnection({ iceServers: [{ urls: ${JSON.stringify(servers)}, username: 'a', credential: 'b' }] });
        peer.createDataChannel('x');
        peer.setLocalDescription().then(() => fetch('/offered'));
      </script><img src="/wait">`,
      '/wait': wait,
    });
    await stack.visit('http://rtc.example/');
    expect(stack.requestsTo('rtc.example').map(({ path }) => path)).toContain('/offered');
    expect(contacts).toBe(0);
  });
});

describe('offline with no DNS server named', () => {
  const stack = useStack(() => ({ DNS_SERVERS: '' }));

  test('no name is looked up', async () => {
    const scan = await stack.visit('http://bakery.example/');
    expect(scan).toMatchObject({
      status: 'failed',
      cause: { message: expect.stringContaining('offline') },
    });
    expect(stack.lab.dns.questions).toEqual([]);
  });
});
