// Finds the brands that a name imitates. Keys are looked up, so its cost hardly grows with their number.
import type { LookalikeKind } from '@phishdown/contract';
import type { OwnBrandRow } from '@phishdown/db';
import { isOnDomains } from '../../../urls/host';
import { ADDED_WORDS } from './alphabet';
import { splitName } from './host-name';
import { isOneSlipFrom, latinOf, shapeOf } from './spellings';

export type WatchedBrand = Pick<OwnBrandRow, 'id' | 'names' | 'domains'>;

export interface Hit {
  brandId: number;
  domain: string;
  kind: LookalikeKind;
}

interface Key {
  brandId: number;
  text: string;
  shape: string;
  /** Short keys and ordinary words occur in honest names, so they count there only beside a lure. */
  isCommon: boolean;
}

/** The fewest letters that a key needs: at all, to have typos, and to count inside another word. */
const SHORTEST = { key: 3, misspelt: 5, inside: 6 };
const LURE = new RegExp(ADDED_WORDS.filter(({ length }) => length > 3).join('|'));

const squash = (text: string): string => text.replace(/[^\p{L}\d]/gu, '');

function withOneLeftOut(text: string): string[] {
  const texts = [text];
  for (let at = 0; at < text.length; at += 1) texts.push(text.slice(0, at) + text.slice(at + 1));
  return texts;
}

function keysOf({ id, names, domains }: WatchedBrand): Key[] {
  const spell = (text: string): string => squash(latinOf(text.toLowerCase()));
  const ordinary = names.filter(({ isOrdinary }) => isOrdinary).map(({ text }) => spell(text));
  const labels = domains.flatMap((domain) => splitName(domain)?.label ?? []);
  return [...new Set([...labels, ...names.map(({ text }) => text)].map(spell))]
    .filter(({ length }) => length >= SHORTEST.key)
    .map((text) => ({
      brandId: id,
      text,
      shape: shapeOf(text),
      isCommon: text.length === SHORTEST.key || ordinary.includes(text),
    }));
}

function file(index: Map<string, Key[]>, under: string, key: Key): void {
  index.set(under, [...(index.get(under) ?? []), key]);
}

export class NameMatcher {
  private readonly ownDomains: Set<string>;
  private readonly byShape = new Map<string, Key[]>();
  private readonly byStart = new Map<string, Key[]>();
  private readonly bySlip = new Map<string, Key[]>();

  constructor(brands: WatchedBrand[]) {
    this.ownDomains = new Set(brands.flatMap(({ domains }) => domains));
    for (const key of brands.flatMap(keysOf)) {
      file(this.byShape, key.shape, key);
      file(this.byStart, key.shape.slice(0, SHORTEST.key), key);
      if (key.text.length < SHORTEST.misspelt) continue;
      for (const text of withOneLeftOut(key.text)) file(this.bySlip, text, key);
    }
  }

  /** At most one hit a brand. `domain` must have passed `readName`. */
  match(domain: string): Hit[] {
    const parts = splitName(domain);
    if (!parts || isOnDomains(domain, this.ownDomains)) return [];
    const kinds = new Map<number, LookalikeKind>();
    const note = ({ brandId }: Key, kind: LookalikeKind): void => {
      if (!kinds.has(brandId)) kinds.set(brandId, kind);
    };

    const latin = latinOf(parts.label);
    const label = squash(latin);
    for (const key of this.spelling(label)) {
      const isExact = key.text === label && latin === parts.label;
      note(key, !isExact ? 'homoglyph' : latin === label ? 'tld' : 'hyphenation');
    }
    for (const key of this.misspelling(label)) note(key, 'typo');

    const words = `${latinOf(parts.subdomain)}.${latin}`.split(/[.-]/).filter(Boolean);
    const whole = words.join('');
    const isLure = (key: Key): boolean => LURE.test(whole.replace(key.text, '.'));
    for (const word of words) {
      for (const key of this.spelling(word)) if (!key.isCommon || isLure(key)) note(key, 'words');
      for (const key of this.misspelling(word))
        if ((key.text.length > SHORTEST.inside && !key.isCommon) || isLure(key)) note(key, 'typo');
    }
    for (const key of this.within(shapeOf(whole))) {
      const isDistinct = key.text.length >= SHORTEST.inside && !key.isCommon;
      const isBesideLure = (word: string): boolean =>
        ADDED_WORDS.some((lure) => word === key.text + lure || word === lure + key.text);
      if (isDistinct || words.some(isBesideLure)) note(key, 'words');
    }
    return [...kinds].map(([brandId, kind]) => ({ brandId, domain, kind }));
  }

  private spelling(word: string): Key[] {
    return this.byShape.get(shapeOf(word)) ?? [];
  }

  private misspelling(word: string): Key[] {
    return withOneLeftOut(word)
      .flatMap((text) => this.bySlip.get(text) ?? [])
      .filter(({ text }) => text !== word && isOneSlipFrom(word, text));
  }

  private *within(shape: string): Generator<Key> {
    for (let at = 0; at + SHORTEST.key <= shape.length; at += 1)
      for (const key of this.byStart.get(shape.slice(at, at + SHORTEST.key)) ?? [])
        if (shape.startsWith(key.shape, at)) yield key;
  }
}
