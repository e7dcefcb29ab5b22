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
  const { data, isPlaceholderData } = useSuggestions(isAtRest ? field : null, prefix);
  if (!term) return [];
  if (!field) return fieldsStarting(prefix);
  // Until the answer comes, the last one serves as far as it still fits.
  const stillFits = (query: string): boolean =>
    query.replace('"', '').toLowerCase().startsWith(typed.toLowerCase());
  return (data?.items ?? [])
    .filter(({ query }) => !isPlaceholderData || stillFits(query))
    .map(({ query }) => ({ text: query }));
}
