export const NEARBY_CHARACTERS = 120;
const SENTENCE_END = /[.!?]\s|[|•·。]/;

/** The rest of the sentence that a link stands in. */
export function sentenceAround(before: string, after: string): string {
  const opening = before.slice(-NEARBY_CHARACTERS).split(SENTENCE_END).at(-1);
  const [closing] = after.slice(0, NEARBY_CHARACTERS).split(SENTENCE_END, 1);
  return `${opening} ${closing}`;
}
