import { parseAllDocuments, type Document } from 'yaml';
import { BadRule } from './bad-rule';
import { parseCondition } from './condition';
import { isMap, readSelection } from './selection';
import type { KitRule, RuleOrigin } from './types';

const MOST = { aliases: 50, selections: 100, values: 1000, conditions: 10, nameChars: 100 };
const TENTATIVE_LEVELS = ['potentially_malicious', 'informational', 'low'];

/** Reads one Sigma file. `file` gives the rule its id, unless it has one. Throws `BadRule`. */
export function parseRule(file: string, text: string, origin: RuleOrigin): KitRule {
  const written = readYaml(text);
  if (!isMap(written) || !isMap(written.detection))
    throw new BadRule('It has no "detection" section.');
  const { condition, timeframe: _timeframe, ...named } = written.detection;
  const names = Object.keys(named);
  if (names.length === 0 || names.length > MOST.selections)
    throw new BadRule(`It must have from 1 to ${MOST.selections} selections.`);
  const selections = new Map(names.map((name) => [name, readSelection(name, named[name])]));
  if ([...selections.values()].flat(2).flatMap(({ values }) => values).length > MOST.values)
    throw new BadRule(`It has more than ${MOST.values} values.`);
  const conditions = textsOf(condition);
  if (conditions.length === 0) throw new BadRule('It has no condition.');
  if (conditions.length > MOST.conditions)
    throw new BadRule(`It has more than ${MOST.conditions} conditions.`);

  const id =
    nameOf(written.id) ??
    nameOf(
      file
        .split('/')
        .at(-1)
        ?.replace(/\.ya?ml$/i, ''),
    ) ??
    file;
  const tags = textsOf(written.tags)
    .flatMap((tag) => tag.toLowerCase().split(','))
    .map((tag) => tag.trim());
  return {
    id,
    title: nameOf(written.title) ?? id,
    origin,
    kind: kindOf(tags, origin),
    targets: tags.flatMap((tag) => nameOf(/^target\.(.+)/.exec(tag)?.[1]) ?? []),
    isTentative: TENTATIVE_LEVELS.includes(nameOf(written.level) ?? ''),
    selections,
    condition: { or: conditions.map((each) => parseCondition(each, names)) },
  };
}

function readYaml(text: string): unknown {
  try {
    // The failsafe schema reads every value as text, so that `0123` and `1e5` stay as they are written.
    const documents: Document[] = parseAllDocuments(text, { schema: 'failsafe', merge: true });
    const error = documents.find(({ errors }) => errors.length > 0)?.errors[0];
    if (error) throw error;
    const [first, second] = documents
      .map((document): unknown => document.toJS({ maxAliasCount: MOST.aliases }))
      .filter(Boolean);
    if (second) throw new Error('A file may hold only one rule');
    return first;
  } catch (cause) {
    const [reason = ''] = (cause as Error).message.split('\n');
    throw new BadRule(`Its YAML cannot be read. ${reason.replace(/[:.]$/, '')}.`, { cause });
  }
}

function textsOf(written: unknown): string[] {
  return [written].flat().filter((item): item is string => typeof item === 'string' && item !== '');
}

function nameOf(written: unknown): string | undefined {
  if (typeof written !== 'string') return undefined;
  return written.replace(/\s+/g, ' ').trim().slice(0, MOST.nameChars) || undefined;
}

function kindOf(tags: string[], origin: RuleOrigin): KitRule['kind'] {
  const has = (family: string): boolean => tags.some((tag) => tag.split('.')[0] === family);
  if (has('malware') || has('crypto_drainer')) return 'malware';
  const isPlainOwnRule = origin === 'own' && tags.length === 0;
  return has('kit') || has('target') || isPlainOwnRule ? 'kit' : 'technique';
}
