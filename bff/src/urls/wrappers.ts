// Mail filters and large sites replace a link with one of their own. Visiting that would tell them, and it may name
// the mail's recipient, so the real link is read out of it instead.
import { unescape } from 'node:querystring';
import type { Wrapper } from '@phishdown/contract';
import { InvalidTarget, readTarget, type Target } from './parse-target';

const DEEPEST_WRAPPING = 12;
const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export interface UnwrappedTarget extends Target {
  /** Outermost first. */
  wrappers: Wrapper[];
}

interface WrapperFormat {
  name: string;
  host: RegExp;
  path: RegExp;
  /** Empty if the real link is missing. */
  linkIn(url: URL): string;
}

const PROOFPOINT = /^urldefense\.(?:proofpoint\.com|com|us)$/;
/** Google's own country domains. A pattern for any ending would let whoever buys one hide a scam behind it. */
const GOOGLE =
  /^(?:www\.)?google\.(?:com|ae|at|be|bg|ca|ch|cl|cz|de|dk|es|fi|fr|gr|hr|hu|ie|it|lt|nl|no|pl|pt|ro|rs|ru|se|sk|co\.(?:id|il|in|jp|kr|nz|th|uk|za)|com\.(?:ar|au|br|co|eg|hk|mx|my|ng|pe|ph|pk|sa|sg|tr|tw|ua|vn))$/;

const FORMATS: WrapperFormat[] = [
  {
    name: 'Microsoft Safe Links',
    host: /(?:^|\.)safelinks\.protection\.(?:outlook\.com|office365\.us)$/,
    path: /^/,
    linkIn: (url) => parameter(url, 'url'),
  },
  {
    name: 'Proofpoint',
    host: PROOFPOINT,
    path: /^\/v1\/url$/,
    linkIn: (url) => parameter(url, 'u'),
  },
  {
    name: 'Proofpoint',
    host: PROOFPOINT,
    path: /^\/v2\/url$/,
    linkIn: (url) => unescape(parameter(url, 'u').replaceAll('-', '%').replaceAll('_', '/')),
  },
  { name: 'Proofpoint', host: PROOFPOINT, path: /^\/v3\/__/, linkIn: proofpointV3 },
  {
    name: 'Google',
    host: GOOGLE,
    path: /^\/url$/,
    linkIn: (url) => parameter(url, 'url') || parameter(url, 'q'),
  },
  {
    name: 'Google AMP',
    host: GOOGLE,
    path: /^\/amp\/./,
    linkIn: ({ pathname, search, hash }) => {
      const [, isSecure, rest = ''] = /^\/amp\/(s\/)?(.*)/.exec(pathname) ?? [];
      const address = rest.includes('/') ? rest : unescape(rest);
      return address && `${isSecure ? 'https' : 'http'}://${address}${search}${hash}`;
    },
  },
  {
    name: 'Facebook',
    host: /^(?:lm?|m|www)\.facebook\.com$/,
    path: /^\/l\.php$/,
    linkIn: (url) => parameter(url, 'u'),
  },
  {
    name: 'Barracuda',
    host: /^linkprotect\.cudasvc\.com$/,
    path: /^\/url$/,
    linkIn: (url) => parameter(url, 'a'),
  },
];

/** The real link inside any number of wrappers. Throws `InvalidTarget` if a wrapper holds none. */
export function unwrapTarget(given: Target): UnwrappedTarget {
  const wrappers: Wrapper[] = [];
  let target = given;
  for (;;) {
    const { url } = target;
    const format = FORMATS.find(
      ({ host, path }) => host.test(url.hostname) && path.test(url.pathname),
    );
    if (!format) return { ...target, wrappers };
    if (wrappers.length === DEEPEST_WRAPPING)
      throw new InvalidTarget(`That link is wrapped more than ${DEEPEST_WRAPPING} times.`);
    wrappers.push({ name: format.name, host: url.hostname });
    target = innerTarget(format, url);
  }
}

function innerTarget(format: WrapperFormat, wrapper: URL): Target {
  const link = format.linkIn(wrapper);
  const wrapped = `That link is wrapped by ${format.name}`;
  if (!link) throw new InvalidTarget(`${wrapped}, and the real link is missing or cut off.`);
  try {
    return readTarget(link);
  } catch (error) {
    if (!(error instanceof InvalidTarget)) throw error;
    throw new InvalidTarget(`${wrapped}, and the real link cannot be scanned. ${error.message}`);
  }
}

/** A `+` stays, since wrappers write a space as `%20`. A browser carries the fragment through the redirect. */
function parameter({ search, hash }: URL, name: string): string {
  const pair = search
    .slice(1)
    .split('&')
    .find((each) => each.toLowerCase().startsWith(`${name}=`));
  const link = unescape(pair?.slice(name.length + 1) ?? '');
  return link && !link.includes('#') ? link + hash : link;
}

/** Characters that mail would mangle are moved to the end. A `*` marks one of them, and `**X` a run of bytes. */
function proofpointV3({ href }: URL): string {
  const body = href.slice(href.indexOf('/v3/__') + '/v3/__'.length);
  const end = body.lastIndexOf('__;');
  if (end < 0) return '';
  const [moved = ''] = body.slice(end + '__;'.length).split(/[!$%]/, 1);
  const characters = [...Buffer.from(moved, 'base64url').toString()].reverse();
  let isCutOff = false;
  const link = body.slice(0, end).replace(/\*(?:\*([\w-]))?/g, (_mark, run?: string) => {
    // A run ends before a character that it would cut in two.
    let room = run ? BASE64URL.indexOf(run) + 2 : 0;
    let text = '';
    do {
      isCutOff ||= characters.length === 0;
      const character = characters.pop() ?? '';
      text += character;
      room -= Buffer.byteLength(character);
    } while (characters.length > 0 && Buffer.byteLength(characters.at(-1) ?? '') <= room);
    return text;
  });
  return isCutOff ? '' : link;
}
