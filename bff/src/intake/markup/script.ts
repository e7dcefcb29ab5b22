// Scripts are never run. This follows only the plain ways in which one names an address or hides a page.
import { unescape } from 'node:querystring';

export interface ScriptFindings {
  addresses: string[];
  /** Markup and scripts that it holds in encoded form. */
  decoded: string[];
}

/** Comments are tokens too, since an apostrophe in one begins no string. */
const TOKEN = /\/\/.*|"[^"\n]*"?|'[^'\n]*'?|`[^`]*`?|[\w$]+|[=+(;]/g;
const SENDS_TO =
  /^(?:location|href|replace|assign|open|navigate|launchURL|fetch|post|url|action|src)$/;
const DECODES = /^(?:atob|unescape|decodeURI|decodeURIComponent)$/;
const ABSOLUTE = /^(?:https?:)?\/\/[^\s/]/i;
/** How `http` begins in base64. */
const ENCODED_LINK = /^aHR0c[\w+/=-]+$/;
const LOOKS_LIKE_CODE = /<[a-z]|location|atob\(/i;
const LONGEST_VALUE = 8192;

export function readScript(script: string): ScriptFindings {
  const tokens = script.match(TOKEN) ?? [];
  const variables = new Map<string, string>();
  const addresses = new Set<string>();
  const decoded = new Set<string>();

  const literalAt = (at: number): string | undefined => {
    const token = tokens[at] ?? '';
    return /^["'`]/.test(token) ? unquoted(token) : variables.get(token);
  };
  /** A string, a known variable or a decoding call, and the index of the token after it. */
  const termAt = (at: number): [string | undefined, number] => {
    const name = tokens[at] === 'window' ? tokens[++at] : tokens[at];
    if (!DECODES.test(name ?? '') || tokens[at + 1] !== '(') return [literalAt(at), at + 1];
    const argument = literalAt(at + 2);
    // A variable is decoded once, however often it is used.
    if (argument && argument.length > LONGEST_VALUE) variables.delete(tokens[at + 2] ?? '');
    const plain = argument && (name === 'atob' ? fromBase64(argument) : unescape(argument));
    if (plain && LOOKS_LIKE_CODE.test(plain) && !ABSOLUTE.test(plain)) decoded.add(plain);
    return [plain, at + 3];
  };

  for (let at = 0; at < tokens.length;) {
    let [value, next] = termAt(at);
    if (value === undefined) {
      at++;
      continue;
    }
    while (tokens[next] === '+' && value.length < LONGEST_VALUE) {
      const [more, after] = termAt(next + 1);
      if (more === undefined) break;
      [value, next] = [value + more, after];
    }
    const hasOperator = tokens[at - 1] === '=' || tokens[at - 1] === '(';
    const receiver = tokens[at - (hasOperator ? 2 : 1)] ?? '';
    const wasHidden = DECODES.test(tokens[at] ?? '');
    if (tokens[at - 1] === '=') variables.set(receiver, value);
    if (value.length <= LONGEST_VALUE && ENCODED_LINK.test(value)) addresses.add(fromBase64(value));
    else if (ABSOLUTE.test(value) && (wasHidden || SENDS_TO.test(receiver))) addresses.add(value);
    else if (/^write(?:ln)?$|^innerHTML$/.test(receiver)) decoded.add(value);
    at = next;
  }
  return { addresses: [...addresses], decoded: [...decoded] };
}

function unquoted(literal: string): string {
  const [text = ''] = literal.slice(1, -1).split('${', 1);
  return text
    .replace(/\\(?:x([\da-f]{2})|u([\da-f]{4}))/gi, (_all, byte?: string, unit?: string) =>
      String.fromCharCode(Number.parseInt(byte ?? unit ?? '', 16)),
    )
    .replaceAll('\\/', '/');
}

function fromBase64(encoded: string): string {
  return Buffer.from(encoded, 'base64').toString();
}
