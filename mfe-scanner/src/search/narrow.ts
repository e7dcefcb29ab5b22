const QUOTED = /"(?:\\.|[^"\\])*"?/g;
const INNERMOST_BRACKETS = /\([^()]*\)/g;
const JOINT = ' AND ';

const blank = (text: string): string => '_'.repeat(text.length);

/** The query at the same length, with all that is in quotes or brackets blanked out. */
function outline(query: string): string {
  let text = query.replace(QUOTED, blank);
  for (let before = ''; before !== text;) {
    before = text;
    text = text.replace(INNERMOST_BRACKETS, blank);
  }
  return text;
}

/** The parts that must all hold. AND binds tighter than OR, so a choice is one part, in brackets. */
function conditionsOf(query: string): string[] {
  if (!query.trim()) return [];
  const outer = outline(query);
  if (/\bOR\b|\|\|/i.test(outer)) return [`(${query})`];
  let start = 0;
  return outer.split(JOINT).map(({ length }) => {
    const part = query.slice(start, start + length);
    start += length + JOINT.length;
    return part.trim();
  });
}

export function isNarrowedBy(query: string, condition: string): boolean {
  return conditionsOf(query).includes(condition);
}

/** The query with the condition added or, if it already has it, taken away. */
export function toggleCondition(query: string, condition: string): string {
  const conditions = conditionsOf(query);
  const others = conditions.filter((part) => part !== condition);
  return (others.length < conditions.length ? others : [...others, condition]).join(JOINT);
}
