// Sigma's conditions, such as `form and (1 of script*) and not official`.
import { BadRule } from './bad-rule';

const MAX_CHARS = 4000;
const MAX_DEPTH = 20;
const KEYWORDS = ['and', 'or', 'not', 'of', 'them', '(', ')'];

/** A string is a selection's name. */
export type Condition = string | { not: Condition } | { and: Condition[] } | { or: Condition[] };

/** `names` are the rule's selections. `not` binds tightest, and then `and`. Throws `BadRule`. */
export function parseCondition(text: string, names: string[]): Condition {
  if (text.length > MAX_CHARS)
    throw new BadRule(`Its condition is longer than ${MAX_CHARS} characters.`);
  const tokens = text.match(/[()]|[^\s()]+/g) ?? [];
  let at = 0;

  function accept(...words: string[]): boolean {
    const isNext = words.every((word, ahead) => tokens[at + ahead]?.toLowerCase() === word);
    if (isNext) at += words.length;
    return isNext;
  }

  function unexpected(wanted: string): BadRule {
    const found = at < tokens.length ? `has "${tokens[at]}"` : 'ends';
    return new BadRule(`Its condition ${found} where ${wanted} should be.`);
  }

  function series(operator: 'and' | 'or', readPart: () => Condition): Condition {
    const parts = [readPart()];
    while (accept(operator)) parts.push(readPart());
    if (parts.length === 1) return parts[0] as Condition;
    return operator === 'and' ? { and: parts } : { or: parts };
  }

  function expression(depth: number): Condition {
    return series('or', () => series('and', () => operand(depth)));
  }

  function operand(depth: number): Condition {
    if (depth > MAX_DEPTH) throw new BadRule(`Its condition nests more than ${MAX_DEPTH} deep.`);
    if (accept('not')) return { not: operand(depth + 1) };
    if (accept('all', 'of')) return { and: accept('them') ? names : selections(fitsPattern) };
    if (accept('1', 'of')) return { or: accept('them') ? names : selections(fitsPattern) };
    if (!accept('(')) return selections((name, word) => name === word)[0] as string;
    const inner = expression(depth + 1);
    if (!accept(')')) throw unexpected('a closing bracket');
    return inner;
  }

  function selections(fits: (name: string, word: string) => boolean): string[] {
    const word = tokens[at];
    if (!word || KEYWORDS.includes(word.toLowerCase())) throw unexpected("a selection's name");
    const named = names.filter((name) => fits(name, word));
    if (named.length === 0)
      throw new BadRule(`Its condition names "${word}", but there is no such selection.`);
    at += 1;
    return named;
  }

  const condition = expression(0);
  if (at < tokens.length) throw unexpected('"and" or "or"');
  return condition;
}

/** A star stands for any characters. */
function fitsPattern(name: string, pattern: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return name === pattern;
  if (!name.startsWith(first)) return false;
  let from = first.length;
  for (const part of middle) {
    const at = name.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return name.slice(from).endsWith(last);
}

/** Null if the condition does not hold. Otherwise, what the selections that make it hold have found. */
export function satisfy<Found>(
  condition: Condition,
  select: (name: string) => Found[] | null,
): Found[] | null {
  if (typeof condition === 'string') return select(condition);
  if ('not' in condition) return satisfy(condition.not, select) ? null : [];
  const satisfyPart = (part: Condition): Found[] | null => satisfy(part, select);
  return 'and' in condition
    ? allOf(condition.and, satisfyPart)
    : firstOf(condition.or, satisfyPart);
}

export function allOf<Part, Found>(
  parts: Part[],
  find: (part: Part) => Found[] | null,
): Found[] | null {
  const all: Found[][] = [];
  for (const part of parts) {
    const found = find(part);
    if (!found) return null;
    all.push(found);
  }
  // A condition may name one selection many times.
  return [...new Set(all.flat())];
}

export function firstOf<Part, Found>(
  parts: Part[],
  find: (part: Part) => Found[] | null,
): Found[] | null {
  for (const part of parts) {
    const found = find(part);
    if (found) return found;
  }
  return null;
}
