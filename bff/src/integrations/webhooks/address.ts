// A receiver's address. A chat's is itself a secret, so none is shown whole.
import { HostBlocked, type Guard } from '../../platform/egress/guard';
import { HttpProblem } from '../../platform/http/problem';
import { MASK } from '../../urls/mask-strings';
import { hasOverlongHost } from '../../urls/overlong-host';

const SHOWN_END = { characters: 4, ofAtLeast: 24 };
const SHORTEST_SECRET = 8;

/** A name that DNS does not know yet is accepted. The guard judges it again at every try. */
export async function readAddress(typed: string, guard: Guard): Promise<string> {
  const isWeb = /^https?:\/\/\S+$/i.test(typed) && !hasOverlongHost(typed) && URL.canParse(typed);
  if (!isWeb)
    throw new HttpProblem(400, 'invalid_url', 'url must be a whole http or https address.');
  const url = new URL(typed);
  url.hash = '';
  try {
    await guard.admit(url.hostname);
  } catch (error) {
    if (!(error instanceof HostBlocked)) throw error;
    if (error.code === 'refused') throw new HttpProblem(400, 'refused_url', whyBlocked(error));
  }
  return url.href;
}

export function whyBlocked({ code, message }: HostBlocked): string {
  return code === 'refused'
    ? `${message} To let webhooks reach it, add its range to WEBHOOK_ALLOW_CIDRS.`
    : message;
}

export function shownAddress(address: string): string {
  const { origin, pathname, search } = new URL(address);
  const rest = pathname + search;
  if (rest === '/') return `${origin}/`;
  return `${origin}/…${rest.length >= SHOWN_END.ofAtLeast ? rest.slice(-SHOWN_END.characters) : ''}`;
}

/** An error page often repeats the path that was asked for. */
export function withoutAddress(text: string, address: string): string {
  const { pathname, search, password } = new URL(address);
  return [...(pathname + search).split(/[/?&=]/), password]
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .reduce((masked, part) => masked.replaceAll(part, MASK), text);
}
