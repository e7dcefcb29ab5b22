import { availableParallelism } from 'node:os';
import { page } from '../../lab/site';
import { BUSY_HOST, busySites } from '../../lab/sites/busy';
import { delayed, script } from '../../lab/sites/hiding/parts';
import { paypalLogin } from '../../lab/sites/phishing';
import { eventually } from '../../testing/eventually';
import { useStack } from '../../testing/stack';

/** A site that holds every answer back until `answer` is called. */
function serveHeld(stack, host) {
  let answer;
  const released = new Promise((resolve) => (answer = resolve));
  stack.serve(host, {
    '*': ({ response }) =>
      void released.then(() =>
        response.writeHead(200, { 'content-type': 'text/html' }).end(paypalLogin()),
      ),
  });
  const asked = () => new Set(stack.requestsTo(host).map(({ path }) => path)).size;
  const submit = (count) =>
    Promise.all(
      Array.from({ length: count }, (_none, at) =>
        stack.submit(stack.lab.link(`http://${host}/${at}`)),
      ),
    );
  return { answer, asked, submit };
}

describe('by default', () => {
  const stack = useStack(undefined, { captureMs: 90_000 });

  test('sites that keep us waiting hold no other scan up, and are all judged when they answer at once', async () => {
    const slow = serveHeld(stack, 'slow.example');
    const count = Math.min(8, availableParallelism() + 3);
    const waiting = await slow.submit(count);
    await eventually(() => slow.asked() === count);

    stack.serve('prompt.example', { '/': paypalLogin() });
    expect((await stack.visit('http://prompt.example/')).verdict).toBe('malicious');

    slow.answer();
    for (const scan of waiting)
      expect(await stack.finished(scan)).toMatchObject({ verdict: 'malicious', cause: null });
  });

  test('a page that never goes quiet is read whole in both views', async () => {
    for (const [host, site] of busySites()) stack.lab.sites.set(host, site);
    const { verdict, cloaking, capture } = await stack.visit(`http://${BUSY_HOST}/`);

    expect(verdict).toBe('clean');
    expect(cloaking.views.filter(({ screenshotUrl }) => screenshotUrl)).toHaveLength(2);
    expect(capture.notes).toEqual([]);
    expect(stack.requestsTo(BUSY_HOST).filter(({ path }) => path === '/poll')).toHaveLength(2);
  });

  test('a page that changes while a long poll holds its clock still is pictured every time', async () => {
    const draw = `fetch('/poll'); fetch('/login').then((reply) => reply.text()).then((html) => (document.documentElement.innerHTML = html))`;
    stack.serve('redrawn.example', {
      '/': page('Welcome', script(draw)),
      '/login': delayed(400, paypalLogin()),
      '/poll': () => {},
    });
    // A screenshot that hangs does so in about one view of three.
    const scans = await Promise.all(
      Array.from({ length: 4 }, () => stack.visit('http://redrawn.example/')),
    );

    for (const { cloaking } of scans)
      expect(cloaking.views.filter(({ screenshotUrl }) => screenshotUrl)).toHaveLength(2);
  });
});

describe('with SCAN_CONCURRENCY set', () => {
  const stack = useStack(() => ({ SCAN_CONCURRENCY: '2' }), { captureMs: 90_000 });

  test('no more scans than that are under way, even if they only wait', async () => {
    const slow = serveHeld(stack, 'slow.example');
    const waiting = await slow.submit(3);
    // The second views begin after some seconds, by when a third scan would long have been let in.
    await eventually(() => stack.requestsTo('slow.example').length >= 4);
    expect(slow.asked()).toBe(2);

    slow.answer();
    for (const scan of waiting) expect((await stack.finished(scan)).verdict).toBe('malicious');
  });
});
