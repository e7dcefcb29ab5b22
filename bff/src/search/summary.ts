import {
  queryFor,
  type FoundScan,
  type SearchCount,
  type SearchResults,
  type SearchSummary,
} from '@phishdown/contract';
import { keyOf } from './index/keys';

const MOST_LINES = 10;

type Line = Omit<SearchCount, 'count'>;

export function summarise({ items, nextCursor }: SearchResults): SearchSummary {
  const brands = [...new Set(items.flatMap(({ brand }) => brand ?? []))];
  const brandLines = new Map(brands.map((brand) => [brand, brandLine(brand, brands)]));
  return {
    total: items.length,
    isTotalCapped: nextCursor !== null,
    verdicts: commonest(items.map(({ verdict }) => lineFor('verdict', verdict))),
    brands: commonest(items.flatMap(({ brand }) => brandLines.get(brand ?? '') ?? [])),
    networks: commonest(items.flatMap(networkLine)),
    days: tally(items.map(({ scannedAt }) => lineFor('date', scannedAt.slice(0, 10)))).sort(
      (a, b) => a.label.localeCompare(b.label),
    ),
  };
}

function lineFor(field: Parameters<typeof queryFor>[0], label: string): Line {
  return { label, query: queryFor(field, label) };
}

/** A brand is found by its words, so "Orange" must leave out "Orange Money". */
function brandLine(label: string, brands: string[]): Line {
  const wordsOf = (brand: string): string => ` ${keyOf('brand', brand)} `;
  const words = wordsOf(label);
  const longer = brands.filter(
    (other) => wordsOf(other) !== words && wordsOf(other).includes(words),
  );
  return { label, query: [label, ...longer].map((brand) => queryFor('brand', brand)).join(' -') };
}

function networkLine({ asn, network }: FoundScan): Line[] {
  if (asn) return [{ label: network ?? `AS${asn}`, query: queryFor('asn', `AS${asn}`) }];
  return network ? [{ label: network, query: `${queryFor('network', network)} -asn:*` }] : [];
}

function commonest(lines: Line[]): SearchCount[] {
  return tally(lines)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_LINES);
}

function tally(lines: Line[]): SearchCount[] {
  const counts = new Map<string, SearchCount>();
  for (const line of lines)
    counts.set(line.query, { ...line, count: (counts.get(line.query)?.count ?? 0) + 1 });
  return [...counts.values()];
}
