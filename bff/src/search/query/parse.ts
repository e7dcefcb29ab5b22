// Reads a query's structure. NOT binds tightest, then AND, then OR.
import { formatNumber, SEARCH_LIMITS } from '@phishdown/contract';
import { addressIn } from '../index/keys';
import { QueryFault, type Place } from './fault';
import { fieldNamed, unknownField, type NamedField } from './field-names';

export interface Value extends Place {
  /** Without its quotes, escapes and wildcards. */
  text: string;
  /** Whether a `*` stands before it, and after it. */
  isOpenAtStart: boolean;
  isOpenAtEnd: boolean;
}

/** Null is no bound. */
export type Bound = { value: Value; isIncluded: boolean } | null;

export type Query =
  | { type: 'and' | 'or'; parts: Query[] }
  | { type: 'not'; part: Query }
  | { type: 'value'; named: NamedField | null; value: Value }
  | { type: 'range'; named: NamedField; from: Bound; to: Bound; at: Place };

const MOST_TERMS = 100;
const DEEPEST = 10;
const NO_WILDCARD =
  'A ? is not a wildcard. Use a * at the start or the end of the value, or put a real ? in quotes.';

const AND = /(?:and(?![^\s("])|&&)/iy;
const OR = /(?:or(?![^\s("])|\|\|)/iy;
const NOT = /(?:not(?![^\s("])|[-!](?=\S))/iy;
const FIELD = /([a-z][\w.]*):/iy;
/** Such a field with a number, as in `page.status:200`, looks like a host with a port. */
const URLSCAN_FIELD = /^(?:page|task|stats|verdicts|files)\.\w+$/i;
const QUOTED = /(\*?)(?:"((?:\\[^]|[^"\\])*)"|[“„]([^“”]*)[”“])(\*?)/y;
const DEFANGED = String.raw`(?: (?=[[({] ?(?:\.|dot)))?[[({] ?(?:\.|dot|:|://|/|@|s) ?[\])}](?:(?<= [[({](?:\.|dot)[\])}]) )?`;
/** Brackets belong to a word where they defang it, or where they are paired inside a link's path. */
const WORD = new RegExp(
  String.raw`(?:\\[^]|${DEFANGED}|[^\s()"/])*(?:/(?:\\[^]|${DEFANGED}|\([^\s()]*\)|[^\s()"])*)?`,
  'iy',
);
const BOUND = /[^\s\]}]+/y;
const PHONE = /^\+?(?:\d{1,3}[ .-]?)?\(?\d{1,4}\)?(?:[ .-]\d{2,8}){1,5}$/;

export function parseQuery(text: string): Query | null {
  if (text.length > SEARCH_LIMITS.queryLength) {
    const most = SEARCH_LIMITS.queryLength;
    const sentence = `A query may have ${formatNumber(most)} characters at most.`;
    throw new QueryFault(sentence, { start: most, end: text.length });
  }
  const bare = text.trim();
  if (bare === '') return null;
  // A phone number is pasted with its spaces and brackets.
  if (PHONE.test(bare) && bare.replace(/\D/g, '').length >= 10 && bare.includes(' '))
    return new Parser(`"${bare}"`).whole();
  return new Parser(text).whole();
}

class Parser {
  private at = 0;
  private terms = 0;

  constructor(private readonly text: string) {}

  whole(): Query {
    const query = this.either(null, 0);
    if (this.at < this.text.length) throw this.fault('This bracket closes nothing.');
    return query;
  }

  private either(named: NamedField | null, depth: number): Query {
    const parts = [this.all(named, depth)];
    while (this.takeOperator(OR)) parts.push(this.all(named, depth));
    return parts.length === 1 ? (parts[0] as Query) : { type: 'or', parts };
  }

  private all(named: NamedField | null, depth: number): Query {
    const parts = [this.one(named, depth)];
    while (!this.isAtEnd() && !this.peek(OR)) {
      this.takeOperator(AND);
      parts.push(this.one(named, depth));
    }
    return parts.length === 1 ? (parts[0] as Query) : { type: 'and', parts };
  }

  private one(named: NamedField | null, depth: number): Query {
    if (depth > DEEPEST) throw this.fault(`Brackets and NOT may be ${DEEPEST} deep at most.`);
    const operator = this.peek(AND) ?? this.peek(OR);
    if (operator)
      throw this.fault(`${operator.toUpperCase()} needs something before it.`, operator);
    if (this.isAtEnd()) throw this.fault('Something to search for is missing here.');
    if (this.takeOperator(NOT)) return { type: 'not', part: this.one(named, depth + 1) };
    this.take(/\+(?=[a-z("])/iy);
    return this.operand(this.field(named) ?? named, depth);
  }

  private operand(named: NamedField | null, depth: number): Query {
    const start = this.at;
    if (this.take(/\(/y)) {
      const group = this.either(named, depth + 1);
      if (this.take(/\)/y)) return group;
      throw new QueryFault('This bracket is never closed.', { start, end: start + 1 });
    }
    if (++this.terms > MOST_TERMS)
      throw this.fault(`A query may have ${MOST_TERMS} values at most.`);
    return (named && this.range(named)) ?? { type: 'value', named, value: this.value(WORD) };
  }

  /** A colon also stands in links, IPv6 addresses, fingerprints and bots' tokens. */
  private field(outer: NamedField | null): NamedField | undefined {
    const start = this.at;
    const name = this.peek(FIELD)?.slice(0, -1);
    if (name === undefined) return undefined;
    const named = fieldNamed(name);
    if (!named) {
      const word = this.peek(WORD) ?? '';
      const isValue =
        /^(?:h..ps?:|mailto:|tel:|bot\d+:|[^:.]+\.[^:]+:\d+(?:\/|$)|(?:[\da-f]{2}:){31})/i.test(
          word,
        );
      if (outer || (isValue && !URLSCAN_FIELD.test(name)) || addressIn(word.replace(/\/\d+$/, '')))
        return undefined;
      throw unknownField(name, { start, end: start + name.length });
    }
    this.take(FIELD);
    if (
      this.isAtEnd() ||
      (/^\s/.test(this.text.slice(start + name.length + 1)) && (this.peek(AND) ?? this.peek(OR)))
    )
      throw new QueryFault(`${name}: needs a value.`, { start, end: start + name.length + 1 });
    return named;
  }

  private range(named: NamedField): Query | undefined {
    const start = this.at;
    const sign = this.take(/[<>]=?/y);
    if (sign) {
      if (this.isAtEnd()) throw this.fault(`${sign} needs a value after it.`);
      const bound = { value: this.value(WORD), isIncluded: sign.endsWith('=') };
      const [from, to] = sign.startsWith('>') ? [bound, null] : [null, bound];
      return { type: 'range', named, from, to, at: { start, end: this.at } };
    }
    // An IPv6 address may stand in brackets too.
    const opener = this.peek(/\[[\da-f.]*:[\da-f:.]*\]/iy) ? undefined : this.take(/[[{]/y);
    if (!opener) return undefined;
    const from = this.peek(BOUND) && this.value(BOUND);
    const to = this.take(/to\s/iy) && this.peek(BOUND) && this.value(BOUND);
    const closer = this.take(/[\]}]/y);
    const at = { start, end: this.at };
    if (!from || !to || !closer) throw new QueryFault('Write a range as [10 TO 50].', at);
    const boundAt = (value: Value, isIncluded: boolean): Bound =>
      value.text === '' ? null : { value, isIncluded };
    const bounds = { from: boundAt(from, opener === '['), to: boundAt(to, closer === ']') };
    return { type: 'range', named, ...bounds, at };
  }

  private value(word: RegExp): Value {
    const quoted = this.match(QUOTED);
    const start = this.at;
    if (quoted) {
      const [all, before, straight, curly, after] = quoted;
      this.at += all.length;
      const text = curly ?? unescaped(straight ?? '');
      const [isOpenAtStart, isOpenAtEnd] = [before === '*', after === '*'];
      return { text, isOpenAtStart, isOpenAtEnd, start, end: this.at };
    }
    const raw = this.take(word);
    if (!raw) throw new QueryFault('This quote is never closed.', { start, end: this.text.length });
    return plainValue(raw, { start, end: this.at });
  }

  private takeOperator(operator: RegExp): boolean {
    const taken = this.take(operator);
    if (taken === undefined) return false;
    const place = { start: this.at - taken.length, end: this.at };
    if (this.isAtEnd())
      throw new QueryFault(`${taken.toUpperCase()} needs something after it.`, place);
    return true;
  }

  /** The end of the query, or of a group. */
  private isAtEnd(): boolean {
    return this.peek(/\)|$/y) !== undefined;
  }

  /** Skips spaces first. */
  private match(pattern: RegExp): RegExpExecArray | null {
    while (/[\s\u200b]/.test(this.text.charAt(this.at))) this.at += 1;
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  private peek(pattern: RegExp): string | undefined {
    return this.match(pattern)?.[0];
  }

  private take(pattern: RegExp): string | undefined {
    const text = this.peek(pattern);
    this.at += text?.length ?? 0;
    return text;
  }

  private fault(sentence: string, found = ' '): QueryFault {
    const end = Math.min(this.at + found.length, this.text.length);
    return new QueryFault(sentence, { start: Math.min(this.at, end - 1), end });
  }
}

/** A comma after it is a list's. Stars are no wildcards in `h**p`, or as the `***` of a masked link. */
function plainValue(raw: string, place: Place): Value {
  const word = raw.replace(/(?<=[^\\]),$/, '');
  const marks = word.replace(/\\[^]|^h\*\*p|(?<=[=/:])\*{3}/gi, (kept) => ' '.repeat(kept.length));
  const from = marks.search(/[^*]|$/);
  const to = Math.max(from, marks.split('').findLastIndex((mark) => mark !== '*') + 1);
  const star = marks.slice(0, to).indexOf('*', from);
  if (star >= 0) {
    const at = { start: place.start + star, end: place.start + star + 1 };
    throw new QueryFault('A * may stand only at the start or the end of a value.', at);
  }
  const question = isLink(marks) ? -1 : marks.indexOf('?');
  if (question >= 0) {
    const at = { start: place.start + question, end: place.start + question + 1 };
    throw new QueryFault(NO_WILDCARD, at);
  }
  const ends = { isOpenAtStart: from > 0, isOpenAtEnd: to < word.length };
  return { text: unescaped(word.slice(from, to)), ...ends, ...place };
}

/** A `?` begins a link's query when a `/` stands before it, or a `=` after it. */
function isLink(word: string): boolean {
  const [before = '', ...after] = word.split('?');
  return before.includes('/') || after.join('').includes('=');
}

function unescaped(text: string): string {
  return text.replace(/\\([^])/g, '$1');
}
