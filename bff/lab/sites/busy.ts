import { crc32, deflateSync } from 'node:zlib';
import { answer, page, type Handler, type Site } from '../site';

// A news site as heavy as a real one: 100 resources on 10 hosts, 1.5 MB of script, a DOM of 490 kB,
// animations, and a long poll that never answers.
export const BUSY_HOST = 'busy.example';

const HOSTS = [BUSY_HOST, ...count(9).map((at) => `static-${at}.example`)];
const FILES = { js: 30, css: 10, png: 60 };
const SCRIPT_CHARS = 50_000;
const STORY_CHARS = 480_000;
const IMAGE = { width: 160, height: 90 };
const WORDS =
  'harbour council weather market garden railway season museum bridge festival river school orchard library'.split(
    ' ',
  );

const LIVE_SCRIPT = `
  const poll = () => fetch('/poll').then(poll);
  poll();
  setInterval(() => (document.getElementById('clock').textContent = new Date().toISOString()), 1000);
  const slide = (ms) => {
    document.getElementById('ticker').style.transform = 'translateX(' + ((ms / 20) % 200) + 'px)';
    requestAnimationFrame(slide);
  };
  requestAnimationFrame(slide);`;

const LIVE_STYLE = `main{max-width:1100px!important}img{margin:2px}@keyframes spin{to{rotate:1turn}}
  #spinner{width:24px;height:24px;border:4px dotted #c33;border-radius:50%;animation:spin 1s linear infinite}`;

function count(length: number): number[] {
  return Array.from({ length }, (_none, at) => at);
}

function repeated(chars: number, part: (at: number) => string): string {
  let text = '';
  for (let at = 0; text.length < chars; at += 1) text += part(at);
  return text;
}

function words(seed: number, length: number): string {
  return count(length)
    .map((at) => WORDS[crc32(`${seed} ${at}`) % WORDS.length])
    .join(' ');
}

function script(file: number): string {
  const part = (at: number): string =>
    `m.push(function(e,t){for(var n=${crc32(`${file} ${at}`)},r=0;r<e.length;r++)n=(n*31+e.charCodeAt(r))%${at + 7};return t?{id:n,name:"${words(at, 2)}"}:n});`;
  return `(function(){var m=[];${repeated(SCRIPT_CHARS, part)}window.module${file}=m.map(function(f){return f("news")})})()`;
}

function style(file: number): string {
  return repeated(5000, (at) => `.s${file}-${at}{margin:${at % 9}px;line-height:1.${at % 7}}`);
}

function image(file: number): Buffer {
  const chunk = (type: string, data: Buffer): Buffer => {
    const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    framed.writeUInt32BE(data.length);
    framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
    return framed;
  };
  const { width, height } = IMAGE;
  const rows = count(height).flatMap((y) => [0, ...count(width).map((x) => (x * y) / (file + 9))]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, width, 0, 0, 0, height, 8, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function busyPage(): Handler {
  const stories = repeated(
    STORY_CHARS,
    (at) =>
      `<article class="s${at % FILES.css}-${at % 90}"><h2><a href="/story/${at}">${words(at, 5)}</a></h2><p>${words(-at, 40)}.</p></article>`,
  );
  return ({ link }) => {
    const tags = (kind: keyof typeof FILES, tag: (url: string) => string): string =>
      count(FILES[kind])
        .map((at) => tag(link(`http://${HOSTS[at % HOSTS.length]}/${at}.${kind}`)))
        .join('');
    return page(
      'The Harbour Gazette',
      `<h1>The Harbour Gazette</h1><div id="spinner"></div><p id="ticker">Latest news</p><p id="clock"></p>
      ${tags('png', (url) => `<img src="${url}" alt="" width="80" height="45">`)}${stories}
      ${tags('js', (url) => `<script src="${url}"></script>`)}<script>${LIVE_SCRIPT}</script>`,
      {
        head: `${tags('css', (url) => `<link rel="stylesheet" href="${url}">`)}<style>${LIVE_STYLE}</style>`,
      },
    );
  };
}

/** Made on demand, since few runs need these megabytes. */
export function busySites(): [string, Site][] {
  const files = (
    kind: keyof typeof FILES,
    type: string,
    body: (at: number) => string | Buffer,
  ): [string, Handler][] =>
    count(FILES[kind]).map((at) => [
      `/${at}.${kind}`,
      answer(200, { 'content-type': type }, body(at)),
    ]);
  const routes = Object.fromEntries([
    ...files('js', 'text/javascript', script),
    ...files('css', 'text/css', style),
    ...files('png', 'image/png', image),
    ['/', busyPage()],
    ['/poll', () => {}],
  ]);
  return HOSTS.map((host) => [host, { routes }]);
}
