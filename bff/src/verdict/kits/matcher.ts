import { allOf, firstOf, satisfy } from './condition';
import { GramFilter } from './gram-filter';
import { findPattern } from './patterns';
import { requiredText } from './required-text';
import type { Comparison, FieldTest, KitCapture, KitRule, Selection, Sighting } from './types';

/** Where the value stands in the text, or -1. As in the upstream engine, a star is only a star. */
const OFFSET_OF: Record<Exclude<Comparison, 're'>, (value: string, text: string) => number> = {
  equals: (value, text) => (text === value ? 0 : -1),
  contains: (value, text) => text.indexOf(value),
  startswith: (value, text) => (text.startsWith(value) ? 0 : -1),
  endswith: (value, text) => (text.endsWith(value) ? text.length - value.length : -1),
};

/** Matches any number of rules against one page. */
export class KitMatcher {
  /** By list, so that two fields with the same list share a filter. */
  private readonly filters = new Map<string[], GramFilter>();

  constructor(private readonly capture: KitCapture) {}

  /** What made the rule match, or null if it does not. */
  match({ condition, selections }: KitRule): Sighting[] | null {
    const results = new Map<string, Sighting[] | null>();
    return satisfy(condition, (name) => {
      if (!results.has(name)) results.set(name, this.select(selections.get(name) ?? []));
      return results.get(name) ?? null;
    });
  }

  select(selection: Selection): Sighting[] | null {
    return firstOf(selection, (tests) =>
      allOf(tests, (test) =>
        (test.needsAll ? allOf : firstOf)(test.values, (value) => this.find(test, value)),
      ),
    );
  }

  /** The first sighting of one of a test's values. */
  find({ field, comparison }: FieldTest, value: string): [Sighting] | null {
    const texts = this.capture[field];
    const required = comparison === 're' ? requiredText(value) : value;
    if (!this.filterOf(texts).mayContain(required)) return null;
    for (const [item, text] of texts.entries()) {
      if (comparison === 're' && !text.includes(required)) continue;
      const found =
        comparison === 're'
          ? findPattern(value, text)
          : { offset: OFFSET_OF[comparison](value, text), text: value };
      if (found && found.offset >= 0) return [{ field, item, ...found }];
    }
    return null;
  }

  private filterOf(texts: string[]): GramFilter {
    const filter = this.filters.get(texts) ?? new GramFilter(texts);
    this.filters.set(texts, filter);
    return filter;
  }
}
