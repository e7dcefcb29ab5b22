/** Flags, quoting, named classes and escapes of several characters, which the reading below would mistake. */
const UNREAD_SYNTAX = /\(\?[^:]|\[:|\\[QxpP\d]/;
const OPERATORS = '.^$()[]{}*+?|';

/**
 * A text that every match of this valid RE2 pattern contains, or an empty one. Looking for it first is far
 * cheaper than running the pattern. Only plain characters outside any brackets are considered.
 */
export function requiredText(source: string): string {
  if (UNREAD_SYNTAX.test(source)) return '';
  const chars = [...source];
  const runs: string[][] = [[]];
  let depth = 0;
  for (let at = 0; at < chars.length; at += 1) {
    const isEscaped = chars[at] === '\\';
    const char = chars[isEscaped ? ++at : at] as string;
    const run = runs.at(-1) as string[];
    const isPlain = isEscaped ? !/[a-z]/i.test(char) : !OPERATORS.includes(char);
    if (isPlain && depth === 0) run.push(char);
    if (isPlain) continue;
    runs.push([]);
    if (isEscaped) continue;
    if (char === '|' && depth === 0) return '';
    // What is repeated may not be there at all.
    if ('*+?{'.includes(char)) run.pop();
    if (char === '{') while (/[\d,]/.test(chars[at + 1] ?? '')) at += 1;
    if (char === '[') at = endOfClass(chars, at);
    if (char === '(') depth += 1;
    if (char === ')') depth -= 1;
  }
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest)).join('');
}

/** A bracket that comes first in a class is one of its members. */
function endOfClass(chars: string[], opening: number): number {
  let at = opening + (chars[opening + 1] === '^' ? 2 : 1);
  do at += chars[at] === '\\' ? 2 : 1;
  while (at < chars.length && chars[at] !== ']');
  return at;
}
