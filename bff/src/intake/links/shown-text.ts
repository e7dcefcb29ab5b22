import { baseDomainOf } from '../../urls/host';
import { MASK } from '../../urls/mask-strings';
import { InvalidTarget } from '../../urls/parse-target';
import { readLink } from '../../urls/pasted-link';
import { mayNameRecipient } from '../../urls/recipient';
import type { UnwrappedTarget } from '../../urls/wrappers';
import { linkWordsIn, withWholeWords } from './words';

export const LONGEST_SOURCE = 4096;
const LONGEST_SHOWN = 200;

export function targetOf(written: string): UnwrappedTarget | InvalidTarget {
  try {
    return readLink(written);
  } catch (error) {
    if (error instanceof InvalidTarget) return error;
    throw error;
  }
}

/** Words from the file, fit for the reply: on one line, with links unwrapped and e-mail addresses masked. */
export function shownText(text: string, longest = LONGEST_SHOWN): string {
  const words = withWholeWords(text.trim().slice(0, LONGEST_SOURCE))
    .replace(/\p{Cf}/gu, '')
    .split(/\s+/);
  const shown = words.map(shownWord).join(' ');
  return shown.length > longest ? `${shown.slice(0, longest)}…`.toWellFormed() : shown;
}

function shownWord(word: string): string {
  const link = linkWordsIn(word)[0]?.written;
  if (!link) return mayNameRecipient(word) ? MASK : word;
  const target = targetOf(link);
  if (target instanceof InvalidTarget) return mayNameRecipient(word) ? MASK : word;
  const shown = target.wrappers.length > 0 ? target.url.href : word;
  return mayNameRecipient(shown) ? `${target.url.origin}/…` : shown;
}

/** The site that a link's visible text names, if the link leads to another. */
export function otherSiteNamedIn(shown: string, url: URL): string | null {
  const sites = linkWordsIn(shown).flatMap(({ written }) => {
    const target = targetOf(written);
    return target instanceof InvalidTarget ? [] : baseDomainOf(target.url.hostname);
  });
  return sites.find((site) => site !== baseDomainOf(url.hostname)) ?? null;
}
