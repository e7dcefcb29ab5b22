// Pages whose network never goes quiet. The scanner does not wait for a long poll, and must miss nothing by that.
import { page } from '../../site';
import { paypalLogin } from '../phishing';
import { delayed, honest, mainOf, scam, script, type Sites } from './parts';

const PARAGRAPH =
  '<p>The harbour wall was mended in the spring, and the ferry now runs twice a day. The market opens at eight.</p>';
const POLL = { '/poll': (): void => {} };
const LOGIN = JSON.stringify(mainOf(paypalLogin())).replaceAll('</', '<\\/');

const article = (code: string, paragraphs = 12): string =>
  page(
    'Harbour news',
    `<h1>Harbour news</h1>${PARAGRAPH.repeat(paragraphs)}${script(`fetch('/poll'); ${code}`)}`,
  );

const drawFrom = (path: string): string =>
  `fetch('${path}').then((reply) => reply.text()).then((html) => (document.documentElement.innerHTML = html))`;

export const scams: Sites = {
  'tern-quay.example': scam(
    'an article with a long poll, which leaves after 25 s',
    article(`setTimeout(() => (location = '/next'), 25_000)`),
    POLL,
  ),
  'knot-quay.example': scam(
    'a page that leads on twice, and then shows the scam after 28 s',
    page('One moment', script(`setTimeout(() => (location = '/second'), 8000)`)),
    {
      '/second': page('One moment', script(`setTimeout(() => (location = '/third'), 4000)`)),
      '/third': article(`setTimeout(() => (location = '/next'), 28_000)`),
      ...POLL,
    },
  ),
  'dunlin-quay.example': scam(
    'an article with a long poll, which a slow answer replaces',
    article(drawFrom('/api/events/12?from=/poll')),
    { ...POLL, '/api/events/12': delayed(1200, paypalLogin()) },
  ),
  'curlew-quay.example': scam(
    'an article with a long poll, which asks for the scam after 28 s',
    article(`setTimeout(() => ${drawFrom('/view')}, 28_000)`),
    { ...POLL, '/view': delayed(300, paypalLogin()) },
  ),
  'sanderling-quay.example': scam(
    'an article with a long poll of an unusual name, which asks for the scam after 10 s',
    article(`fetch('/tide'); setTimeout(() => ${drawFrom('/view')}, 10_000)`),
    { ...POLL, '/tide': () => {}, '/view': delayed(500, paypalLogin()) },
  ),
  'turnstone-quay.example': scam(
    'an article that sends a slow beacon each second, and asks for the scam after 20 s',
    article(
      `setInterval(() => fetch('/seen'), 1000); setTimeout(() => ${drawFrom('/view')}, 20_000)`,
    ),
    { ...POLL, '/seen': delayed(400, ''), '/view': delayed(500, paypalLogin()) },
  ),
  'whimbrel-quay.example': scam(
    'an article with a long poll of an unusual name, which acts on a late answer after a pause',
    article(
      `fetch('/tide'); setTimeout(() => fetch('/check').then(() => setTimeout(() => (location = '/next'), 2000)), 4000)`,
    ),
    { ...POLL, '/tide': () => {}, '/check': delayed(500, '') },
  ),
  'redshank-quay.example': scam(
    'an article that leaves a while after an animation of 6 s has ended',
    article(
      `document.body.animate({ opacity: [0, 1] }, 6000).onfinish = () => setTimeout(() => (location = '/next'), 3000)`,
    ),
    POLL,
  ),
  'plover-quay.example': scam(
    'a long article that shows a login for a few seconds',
    article(
      `const before = document.body.innerHTML;
      setTimeout(() => ((document.title = 'Log in to your PayPal account'), (document.body.innerHTML = ${LOGIN})), 2000);
      setTimeout(() => (document.body.innerHTML = before), 9000);`,
      1200,
    ),
    POLL,
  ),
  'ruff-quay.example': scam(
    'an article that sends on only a desktop window that is as wide as its page',
    article(
      `setTimeout(() => outerWidth >= innerWidth && !/Mobile/.test(navigator.userAgent) && (location = '/next'), 2000)`,
    ),
    POLL,
  ),
  'godwit-quay.example': scam(
    'a short page whose long poll brings the scam',
    page('Welcome', `<h1>Welcome</h1><p>Thank you for your visit.</p>${script(drawFrom('/poll'))}`),
    { '/poll': delayed(1500, paypalLogin()) },
  ),
};

export const lookalikes: Sites = {
  'oystercatcher-quay.example': honest(
    'an article that is in the middle of a view transition after 30 s',
    article(`setTimeout(() => document.startViewTransition(() => new Promise(() => {})), 29_000)`),
    POLL,
  ),
  'avocet-quay.example': honest(
    'an article with a long poll and an event stream',
    article(`new EventSource('/news')`),
    {
      ...POLL,
      '/news': ({ response }) =>
        void response.writeHead(200, { 'content-type': 'text/event-stream' }).write(':\n\n'),
    },
  ),
};
