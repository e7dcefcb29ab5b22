import { useSearchParams } from 'react-router-dom';

const SECTIONS = ['cases', 'appeals', 'held', 'lists', 'actions'] as const;
export type Section = (typeof SECTIONS)[number];

/** Where the operator is. It lives in the address, so that Back and Reload work. */
export interface Place {
  section: Section;
  view: 'waiting' | 'all';
  offset: number;
  /** The open case; 0 for none. */
  case: number;
}

const wholeNumber = (text: string | null): number =>
  /^\d{1,9}$/.test(text ?? '') ? Number(text) : 0;

export function usePlace(): Place {
  const [query] = useSearchParams();
  return {
    section: SECTIONS.find((section) => section === query.get('section')) ?? 'cases',
    view: query.get('view') === 'all' ? 'all' : 'waiting',
    offset: wholeNumber(query.get('offset')),
    case: wholeNumber(query.get('case')),
  };
}

export function linkTo(place: Partial<Place>): { search: string } {
  const given = Object.entries(place).filter(([, value]) => value);
  return { search: `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` };
}
