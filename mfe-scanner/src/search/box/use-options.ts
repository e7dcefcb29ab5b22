import { SEARCH_FIELD_NAMES, SEARCH_FIELDS } from '@phishdown/contract';
import { useSettled } from '@phishdown/sdk';
import { useSuggestions } from '../../api/search';
import type { Term } from './term';

const TYPING_PAUSE_MS = 150;
const OPERATOR = /^(?:AND|OR|NOT)$/;

export interface Option {
  /** What takes the term's place. */
  text: string;
  hint?: string;
}

const RECENT_DATES: Option[] = [
  { text: 'date:>now-1d', hint: 'The last 24 hours' },
  { text: 'date:>now-7d', hint: 'The last week' },
  { text: 'date:>now-30d', hint: 'The last 30 days' },
];

function fieldsStarting(prefix: string): Option[] {
  if (OPERATOR.test(prefix)) return [];
  return SEARCH_FIELD_NAMES.filter((name) => name.startsWith(prefix.toLowerCase())).map((name) => ({
    text: `${name}:`,
    hint: SEARCH_FIELDS[name].means,
  }));
}

/** What the term could become. Suggestions are an aid, so a failure to get them shows none. */
export function useOptions(term: Term | null): Option[] {
  const { field = null, prefix = '' } = term ?? {};
  const typed = `${field}:${prefix}`;
  const isAtRest = useSettled(typed, TYPING_PAUSE_MS) === typed;
  const { data } = useSuggestions(isAtRest && field !== 'date' ? field : null, prefix);
  if (!term) return [];
  if (!field) return fieldsStarting(prefix);
  if (field === 'date') return RECENT_DATES.filter(({ text }) => text.startsWith(typed));
  // The answer may still be that to an earlier keystroke.
  return (data?.items ?? [])
    .filter(({ query }) => query.startsWith(`${field}:`))
    .filter(({ label, query }) => `${label} ${query}`.toLowerCase().includes(prefix.toLowerCase()))
    .map(({ label, query }) => ({ text: query, hint: query.includes(label) ? undefined : label }));
}
