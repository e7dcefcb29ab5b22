import { SEARCH_FIELD_NAMES, type SearchField } from '@phishdown/contract';

/** A run without spaces or brackets, but for those in quotes, which may still be open. */
const TERM = /(?:[^\s()"]|"(?:\\.|[^"\\])*"?)+/g;

/** The part of a query that is being typed. */
export interface Term {
  start: number;
  end: number;
  /** Null until a field's name and its colon are there. */
  field: SearchField | null;
  /** What there is of the value, or else of the name, up to the caret. */
  prefix: string;
}

export function termAt(text: string, caret: number): Term {
  const match = [...text.matchAll(TERM)].find(
    ({ index, 0: term }) => index <= caret && caret <= index + term.length,
  );
  if (!match) return { start: caret, end: caret, field: null, prefix: '' };
  // A sign that negates the term stays when the term is replaced.
  const start = match.index + (/^[-!]/.test(match[0]) ? 1 : 0);
  const end = match.index + match[0].length;
  const typed = text.slice(start, caret);
  const field = SEARCH_FIELD_NAMES.find((name) => typed.toLowerCase().startsWith(`${name}:`));
  if (field) {
    const value = typed.slice(field.length + 1);
    return { start, end, field, prefix: value.replace(/^"|"$/g, '').replace(/\\(.)/g, '$1') };
  }
  // Choosing another field keeps the value that follows.
  const name = /^[a-z]*:/i.exec(text.slice(start, end))?.[0];
  return { start, end: name ? start + name.length : end, field: null, prefix: typed };
}
