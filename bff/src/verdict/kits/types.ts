// Rules and matches are plain data, so that they can be sent to the analysis pool and stored with a scan.
import type { Condition } from './condition';

export const FIELDS = [
  'hostname',
  'title',
  'html',
  'dom',
  'js',
  'css',
  'cookies',
  'headers',
  'requests',
] as const;
export type Field = (typeof FIELDS)[number];

/** One page as the rules see it. A value matches a field if it matches any of the field's texts. */
export type KitCapture = Record<Field, string[]>;

export type Comparison = 'equals' | 'contains' | 'startswith' | 'endswith' | 're';

export interface FieldTest {
  field: Field;
  comparison: Comparison;
  values: string[];
  needsAll: boolean;
}

/** It matches if all the tests of any one of its lists pass. */
export type Selection = FieldTest[][];

/** The Indicator of Kit set, or the operator's own folder. */
export type RuleOrigin = 'public' | 'own';

export interface KitRule {
  id: string;
  title: string;
  origin: RuleOrigin;
  /** What a match means. A technique is something that honest sites use too. */
  kind: 'kit' | 'malware' | 'technique';
  /** The brands of its `target.` tags, as they are written there. */
  targets: string[];
  /** Its author says that a match is only possibly malicious. */
  isTentative: boolean;
  selections: Map<string, Selection>;
  condition: Condition;
}

/** Where a value was found. */
export interface Sighting {
  field: Field;
  /** Which of the field's texts holds it. */
  item: number;
  offset: number;
  text: string;
}

export interface Quote {
  field: Field;
  /** Masked and shortened. */
  text: string;
  /** The scanned link holds it too, so whoever wrote the link may have put it there. */
  isInLink: boolean;
  /** A visitor can read it on the page. */
  isInText: boolean;
}

/** All that a verdict needs of a rule that matched, so that a replay does not need the rule. */
export interface KitMatch extends Omit<KitRule, 'selections' | 'condition'> {
  quotes: Quote[];
}

/** A match on the page at this step of a view. */
export interface PageKitMatch extends KitMatch {
  step: number;
}
