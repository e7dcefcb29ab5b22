import { queryFor, VERDICTS, type SearchField, type Suggestions } from '@phishdown/contract';
import type { StoredFact } from '@phishdown/db';
import { refang } from '../urls/parse-target';
import { bitsOfRow, BLOCK_SIZE } from './index/bitmaps';
import { visibleTermsFor } from './index/filter';
import { VISIBLE } from './index/find';
import { keyOf, partKeyOf, SCHEME } from './index/keys';
import { startingWith, TERMS } from './index/terms';
import type { Search } from './searches';

const MOST = 10;
const FIXED: Partial<Record<SearchField, readonly string[]>> = {
  verdict: VERDICTS,
  score: ['>=75', '>=50', '>=10', '<10'],
  date: ['>now-1h', '>now-1d', '>now-7d', '>now-30d'],
};

/** Steps from one term to the next that a visible scan has, and gives that scan's facts for the spelling. */
const NEXT_TERMS = `
  with recursive ${VISIBLE}, step (term, scan_id, number) as (
    select ?::text collate "C", 0, 0
    union all
    select next.*, number + 1 from step, lateral (
      select term, block * ${BLOCK_SIZE} + position(B'1' in shared) - 1 from (
        select term, block, ${bitsOfRow('search_terms')} &
          (select bits from visible where visible.block = search_terms.block) as shared
        from search_terms where term >= step.term and term <= ? and (number = 0 or term > step.term)
        order by term offset 0
      ) rows where bit_count(shared) > 0 limit 1
    ) next where number < ${MOST}
  )
  select term, facts from step join search_scans using (scan_id) where number > 0 order by number`;

export async function suggest(
  search: Search,
  field: SearchField,
  prefix: string,
): Promise<Suggestions> {
  const fixed = FIXED[field]?.filter((value) => value.startsWith(prefix.trim().toLowerCase()));
  if (fixed) return { items: fixed.map((label) => ({ label, query: `${field}:${label}` })) };

  const typed = refang(prefix.trim()).replace(field === 'asn' ? /^as?/i : SCHEME, '');
  const rows = await search.rows<{ term: string; facts: StoredFact[] }>(NEXT_TERMS, [
    visibleTermsFor(search.reader),
    ...startingWith(TERMS.whole(field, partKeyOf(field, typed))),
  ]);
  const labels = rows.flatMap(
    ({ term, facts }) =>
      facts.find(
        (fact) => fact.field === field && TERMS.whole(field, keyOf(field, fact.value)) === term,
      )?.value ?? [],
  );
  return { items: labels.map((label) => ({ label, query: queryFor(field, label) })) };
}
