import type { Lab } from '../../lab/lab';
import { answer, page } from '../../lab/site';
import { BUSY_HOST, busySites } from '../../lab/sites/busy';
import { delayed, HTML } from '../../lab/sites/hiding/parts';

const SMALL_HOST = 'bench.example';
const AWKWARD_HOST = 'awkward.example';
const SLOW_MS = 5000;

export interface BenchLinks {
  small: string;
  busy: string;
  /** It takes the request, and never answers. */
  hanging: string;
  slowAndDead: string[];
}

export function serveBenchSites({ sites, link }: Lab): BenchLinks {
  const images = Array.from(
    { length: 10 },
    (_none, at) => `<img src="/${at}.svg" alt="" width="40">`,
  );
  const image =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>';
  const bakery = page(
    'Bench Bakery',
    `<h1>Bench Bakery</h1><p>Bread and buns, baked each morning.</p>${images.join('')}`,
  );
  const routes = { '/': bakery, '*': answer(200, { 'content-type': 'image/svg+xml' }, image) };
  sites.set(SMALL_HOST, { routes });
  sites.set(AWKWARD_HOST, {
    routes: {
      ...routes,
      '/hanging': () => {},
      '/slow': delayed(SLOW_MS, bakery),
      '/unfinished': ({ response }) => void response.writeHead(200, HTML).write(bakery),
      '/reset': ({ request }) => void request.socket.destroy(),
    },
  });
  for (const [host, site] of busySites()) sites.set(host, site);
  const awkward = (path: string): string => link(`http://${AWKWARD_HOST}/${path}`);
  return {
    small: link(`http://${SMALL_HOST}/`),
    busy: link(`http://${BUSY_HOST}/`),
    hanging: awkward('hanging'),
    slowAndDead: [
      ...['slow', 'unfinished', 'reset'].map(awkward),
      link('http://no-such-name.example/'),
      link('http://dns-silent.example/'),
    ],
  };
}
