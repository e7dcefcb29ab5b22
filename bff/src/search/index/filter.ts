// A query as the index answers it.
import type { SearchField } from '@phishdown/contract';
import { audienceOf } from '../../access/audience';
import type { Member } from '../../access/member';
import { GRAM_LENGTH, gramsOf, startingWith, TERMS, type TermRange } from './terms';

export type Filter =
  /** The scans that have any of these terms. */
  | { type: 'terms'; ranges: TermRange[] }
  /** The scans whose text holds `piece`. Those that have all of the `clues` are read to find out. */
  | { type: 'text'; field: SearchField; piece: string; clues: string[] }
  | { type: 'and' | 'or'; parts: Filter[] }
  | { type: 'not'; part: Filter };

/** How many clues are used. More would cost more to read than the scans that they rule out. */
const CLUES = { usual: 4, most: 8, oneIn: 4 };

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
  const count = Math.min(
    clues.length,
    CLUES.most,
    Math.max(CLUES.usual, Math.ceil(clues.length / CLUES.oneIn)),
  );
  const spread = Array.from(
    { length: count },
    (_none, at) => clues[Math.round((at * (clues.length - 1)) / Math.max(count - 1, 1))] as string,
  );
  return { type: 'text', field, piece, clues: spread };
}

/** The terms of the scans that this reader may find. A visitor's private scan is not in the index at all. */
export function visibleTermsFor(reader: Member | null): string[] {
  const { seesAll, keyId } = audienceOf(reader);
  if (seesAll) return [TERMS.everyScan];
  return keyId ? [TERMS.publicScan, TERMS.madeByKey(keyId)] : [TERMS.publicScan];
}
