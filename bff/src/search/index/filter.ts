// A query as the index answers it.
import { hasRole, type SearchField } from '@phishdown/contract';
import type { Member } from '../../access/member';
import { GRAM_LENGTH, gramsOf, startingWith, TERMS, type TermRange } from './terms';

export type Filter =
  /** The scans that have any of these terms. */
  | { type: 'terms'; ranges: TermRange[] }
  /** The scans whose text holds `piece`. Terms only narrow them down to `candidates`, which are then read. */
  | { type: 'text'; field: SearchField; piece: string; candidates: Filter }
  | { type: 'and' | 'or'; parts: Filter[] }
  | { type: 'not'; part: Filter };

/** More terms would cost more to read than the candidates that they rule out. */
const MOST_CLUES = 7;

export function anyTerm(...terms: string[]): Filter {
  return { type: 'terms', ranges: terms.map((term) => [term, term]) };
}

export function anyOf(parts: Filter[]): Filter {
  return parts.length === 1 ? (parts[0] as Filter) : { type: 'or', parts };
}

export function allOf(parts: Filter[]): Filter {
  return parts.length === 1 ? (parts[0] as Filter) : { type: 'and', parts };
}

/** `clues` are terms that every match has. */
export function holdingText(
  field: SearchField,
  piece: string,
  clues = gramsOf(piece).map((gram) => TERMS.gram(field, gram)),
): Filter {
  if ([...piece].length <= GRAM_LENGTH)
    return { type: 'terms', ranges: [startingWith(TERMS.gram(field, piece))] };
  const count = Math.min(clues.length, MOST_CLUES);
  const spread = Array.from(
    { length: count },
    (_none, at) => clues[Math.round((at * (clues.length - 1)) / Math.max(count - 1, 1))] as string,
  );
  return { type: 'text', field, piece, candidates: allOf(spread.map((clue) => anyTerm(clue))) };
}

/** The terms of the scans that this reader may find. A visitor's private scan is not in the index at all. */
export function audienceOf(reader: Member | null): string[] {
  if (hasRole(reader, 'analyst')) return [TERMS.everyScan];
  return reader?.keyId ? [TERMS.publicScan, TERMS.madeByKey(reader.keyId)] : [TERMS.publicScan];
}
