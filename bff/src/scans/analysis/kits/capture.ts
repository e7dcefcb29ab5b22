// Lays a page out in the fields that kit rules name.
import { Parser } from 'htmlparser2';
import { BrandCatalogue } from '../../../brands/catalogue';
import type { Exchange, Traffic } from '../../../capture/traffic';
import type { CapturedPage, Header, Hop } from '../../../capture/types';
import { hostnameOf } from '../../../urls/host';
import type { KitCapture } from '../../../verdict/kits/types';

export type KitPage = Pick<CapturedPage, 'hop' | 'html' | 'frames'>;

/** The parts of a view that the rules read, apart from its pages. */
export interface KitVisit {
  hops: Pick<Hop, 'url' | 'headers'>[];
  exchanges: Pick<Exchange, 'hop' | 'url' | 'type' | 'body'>[];
  cookies: Traffic['cookies'];
}

type TextElements = Record<'script' | 'style' | 'title', string[]>;

export function kitCaptureOf(
  page: KitPage,
  { hops, exchanges, cookies }: KitVisit,
  catalogue: BrandCatalogue,
): KitCapture {
  const { url = '', headers = [] } = hops[page.hop] ?? {};
  const own = exchanges.filter(({ hop }) => hop === page.hop);
  const bodiesOf = (wanted: string): string[] =>
    own.flatMap(({ type, body }) => (type === wanted && typeof body === 'string' ? body : []));
  // A brand's real frame in an honest page would match the rule for a copy of that frame.
  const frames = page.frames.filter(
    (frame) => catalogue.ownersOf(hostnameOf(frame.url)).length === 0,
  );
  const documents = [{ url, html: page.html }, ...frames];
  const dom = documents.map(({ html }) => html);
  const served = documents.map((shown) => servedAt(shown.url, exchanges) ?? shown.html);
  const inline = textElementsIn(distinct(dom, served));
  const hopsSoFar = hops.slice(0, page.hop + 1);
  return {
    hostname: [hostnameOf(url)],
    title: distinct(inline.title.map(decodeTitle)),
    html: served.every((html, at) => html === dom[at]) ? dom : served,
    dom,
    js: distinct(inline.script, bodiesOf('script')),
    css: distinct(inline.style, bodiesOf('stylesheet')),
    cookies: distinct(
      hopsSoFar.flatMap((hop) => cookiesSetBy(hop.headers)),
      cookies.map(({ name, value = '' }) => `${name}=${value}`),
    ),
    headers: headers.flatMap(spellingsOf),
    requests: distinct([...hopsSoFar, ...own].map((request) => request.url)),
  };
}

function distinct(...lists: string[][]): string[] {
  return [...new Set(lists.flat())];
}

function servedAt(address: string, exchanges: KitVisit['exchanges']): string | undefined {
  const [requested] = address.split('#');
  const { body } =
    exchanges.findLast(
      ({ type, url, body }) => type === 'document' && url === requested && body !== null,
    ) ?? {};
  return typeof body === 'string' ? body : undefined;
}

/** These elements hold no markup, so finding them takes no parser, which would cost more than all the rules. */
function textElementsIn(documents: string[]): TextElements {
  const found: TextElements = { script: [], style: [], title: [] };
  for (const html of documents) {
    const opening = /<(script|style|title)[\s>]/gi;
    for (let tag = opening.exec(html); tag; tag = opening.exec(html)) {
      const name = (tag[1] as string).toLowerCase() as keyof TextElements;
      const start = html.indexOf('>', tag.index) + 1;
      if (start === 0) break;
      const closing = new RegExp(`</${name}`, 'gi');
      closing.lastIndex = start;
      opening.lastIndex = closing.exec(html)?.index ?? html.length;
      if (opening.lastIndex > start || name === 'title')
        found[name].push(html.slice(start, opening.lastIndex));
    }
  }
  return found;
}

function decodeTitle(markup: string): string {
  let title = '';
  new Parser({ ontext: (text) => (title += text) }).end(`<title>${markup}</title>`);
  return title.replace(/[ \t\r\n]+/g, ' ').trim();
}

function cookiesSetBy(headers: Header[]): string[] {
  return headers
    .filter(({ name }) => name === 'set-cookie')
    .flatMap(({ value }) => value.split('\n'))
    .map((cookie) => cookie.split(';', 1)[0] ?? '');
}

/** We keep a header's name in lower case, and rules usually spell it as in `X-Powered-By`. */
function spellingsOf({ name, value }: Header): string[] {
  const capitalised = name.replace(/\b[a-z]/g, (first) => first.toUpperCase());
  return [`${capitalised}: ${value}`, `${name}: ${value}`];
}
