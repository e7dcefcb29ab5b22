// Reads a selection: a map such as `html|contains|all: [a, b]`, or a list of such maps.
import { BadRule } from './bad-rule';
import { checkPattern } from './patterns';
import { FIELDS, type Comparison, type FieldTest, type Selection } from './types';

const COMPARISONS: Comparison[] = ['contains', 'startswith', 'endswith', 're'];
const MODIFIERS = [...COMPARISONS, 'all', 'base64'];

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Throws `BadRule`. */
export function readSelection(name: string, written: unknown): Selection {
  const maps = [written].flat();
  if (maps.length === 0 || !maps.every(isMap) || maps.some((map) => Object.keys(map).length === 0))
    throw new BadRule(`The selection "${name}" must name a field, as in "html|contains: text".`);
  return maps.map((map) => Object.entries(map).map(([key, values]) => readTest(key, values)));
}

function readTest(key: string, written: unknown): FieldTest {
  const [name, ...modifiers] = key.split('|').map((part) => part.trim().toLowerCase());
  const field = FIELDS.find((known) => known === name);
  if (!field) throw new BadRule(`"${name}" is not a field. The fields are ${FIELDS.join(', ')}.`);
  const unknown = modifiers.find((modifier) => !MODIFIERS.includes(modifier));
  if (unknown !== undefined)
    throw new BadRule(`"${unknown}" is not a modifier. The modifiers are ${MODIFIERS.join(', ')}.`);
  const [comparison = 'equals', second] = COMPARISONS.filter((each) => modifiers.includes(each));
  if (second) throw new BadRule(`"${key}" cannot have both ${comparison} and ${second}.`);

  const values = [written].flat();
  if (!values.every((value) => typeof value === 'string'))
    throw new BadRule(`"${key}" takes a text or a list of texts. Put each in quotes.`);
  // An empty text is in every page. YAML gives one for an unquoted value that begins with #.
  if (values.length === 0 || (comparison !== 'equals' && values.includes('')))
    throw new BadRule(`"${key}" has an empty value.`);
  if (comparison === 're') values.forEach(checkPattern);
  return {
    field,
    comparison,
    needsAll: modifiers.includes('all'),
    values: modifiers.includes('base64')
      ? values.map((value) => Buffer.from(value).toString('base64'))
      : values,
  };
}
