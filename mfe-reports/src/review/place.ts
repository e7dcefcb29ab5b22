import { useSearchParams } from 'react-router-dom';

const SECTIONS = [
  'queue',
  'cases',
  'appeals',
  'held',
  'verdicts',
  'times',
  'lists',
  'actions',
] as const;
export type Section = (typeof SECTIONS)[number];

/** Where the operator is. It lives in the address, so that Back and Reload work. */
export interface Place {
  section: Section;
  view: 'waiting' | 'all';
  offset: number;
  /** The open case; 0 for none. */
  case: number;
  /** The row that takes the focus, as `itemKey` names it. */
  item: string;
  /** The cases that are ticked in the queue. */
  selected: number[];
  /** The column by which a table is sorted. */
  sort: string;
}

const wholeNumber = (text: string | null): number =>
  /^\d{1,9}$/.test(text ?? '') ? Number(text) : 0;

export function usePlace(): Place {
  const [query] = useSearchParams();
  // Links from before there was a queue mean Cases when they name no section.
  const isOfCases = ['view', 'offset', 'case'].some((name) => query.has(name));
  return {
    section:
      SECTIONS.find((section) => section === query.get('section')) ??
      (isOfCases ? 'cases' : 'queue'),
    view: query.get('view') === 'all' ? 'all' : 'waiting',
    offset: wholeNumber(query.get('offset')),
    case: wholeNumber(query.get('case')),
    item: query.get('item') ?? '',
    selected: (query.get('selected') ?? '').split(',').map(wholeNumber).filter(Boolean),
    sort: query.get('sort') ?? '',
  };
}

export function linkTo(place: Partial<Place>): { search: string } {
  const given = Object.entries(place)
    .map(([name, value]) => [name, String(value || '')])
    .filter(([, text]) => text);
  return { search: `?${new URLSearchParams(given)}` };
}

export function itemKey(kind: string, id: string | number): string {
  return `${kind}-${id}`;
}
