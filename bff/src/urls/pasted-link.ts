import { linksIn } from '@phishdown/contract';
import { defang } from './defang';
import { InvalidTarget, readTarget } from './parse-target';
import { unwrapTarget, type UnwrappedTarget } from './wrappers';

/** As HTML, JSON and scripts write it, however many times over. `%26` is left, since it means something else. */
const ESCAPED_AMPERSAND = /(?:&|\\u0026|\\x26)(?:amp;|#0*38;|#x0*26;)*/gi;
const NAMED = { links: 3, characters: 80 };

/** The link that a person means by this text, which may be a whole message. Throws `InvalidTarget`. */
export function readPastedLink(pasted: string): UnwrappedTarget {
  const links = writtenLinksIn(pasted);
  // A mail's plain text gives a link as it was shown, and again as it was wrapped.
  const distinct = [...new Set(links.map(realLinkOf))];
  if (distinct.length > 1)
    throw new InvalidTarget(
      `That holds ${distinct.length} links: ${listOf(distinct)}. Give just one.`,
    );
  return links.map(readLink).reduce((a, b) => (b.wrappers.length > a.wrappers.length ? b : a));
}

/** Each link in the text as it was written, or the whole text if there is none. */
export function writtenLinksIn(pasted: string): string[] {
  const text = pasted.trim();
  // The form drops the full stop after a lone link. A program sends exactly the link that it means.
  return /\s/.test(text) ? linksIn(text) : [text];
}

/** One link, however it is spelt or wrapped. Throws `InvalidTarget`. */
export function readLink(written: string): UnwrappedTarget {
  return unwrapTarget(readTarget(written.replace(ESCAPED_AMPERSAND, '&')));
}

function realLinkOf(written: string): string {
  try {
    const { url, isSchemeAssumed } = readLink(written);
    const bare = url.host + (url.pathname + url.search + url.hash).replace(/^\/$/, '');
    return isSchemeAssumed ? bare : url.href;
  } catch (error) {
    if (error instanceof InvalidTarget) return written;
    throw error;
  }
}

function listOf(links: string[]): string {
  const named = links
    .slice(0, NAMED.links)
    .map((link) =>
      defang(link.length > NAMED.characters ? `${link.slice(0, NAMED.characters)}…` : link),
    );
  const more = links.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
