import { targetsIn } from '../target';

const COMMENT = /^(?:[#!;]|\/\/|@@|\[adblock)/i;
const SINKHOLE =
  /^(?:0\.0\.0\.0|127\.\d+\.\d+\.\d+|255\.255\.255\.255|0|[\da-f]*::[\da-f]*(?:%\w+)?)$/i;
/** Every hosts file begins with these. */
const OWN_NAMES = /^(?:localhost(?:\.localdomain)?|local|broadcasthost|ip6-\w+|0\.0\.0\.0)$/i;

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

/** One address a line, a hosts file, or Adblock's rules for whole domains. */
export function* readLineList(text: string): Generator<string> {
  let isFirst = true;
  for (const [raw] of text.matchAll(/[^\r\n]+/g)) {
    const line = raw.trim();
    if (line === '' || isComment(line)) continue;
    yield* itemsOn(line, isFirst);
    isFirst = false;
  }
}

function itemsOn(line: string, mayBeTitle: boolean): string[] {
  const blocked = /^\|\|([^^$*]+)\^?(?:\$(?:all|important|doc(?:ument)?))?$/.exec(line)?.[1];
  if (blocked) return [blocked];
  const words = line
    .replace(/\s(?:#|\/\/|;\s).*/, '')
    .split(/\s+/)
    .map((word) => word.replace(/[,;]+$/, ''))
    .filter((word) => word !== '' && !/^(?:[-*•]|\d+[.)])$/.test(word));
  const [first = '', ...rest] = words;
  if (rest.length === 0) return words;
  if (SINKHOLE.test(first)) return rest.filter((name) => !OWN_NAMES.test(name));
  if (words.every((word) => targetsIn(word).length > 0)) return words;
  // What follows an address is a note on it, but a title such as "example.com blocklist" lists nothing.
  return [mayBeTitle && /list|feed|export|report/i.test(rest.join(' ')) ? '' : first];
}
