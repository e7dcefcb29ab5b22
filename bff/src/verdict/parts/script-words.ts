import { tokenizer, tokTypes, type Token } from 'acorn';

export interface Word {
  text: string;
  isString: boolean;
  type: Token['type'];
}

const UNWRITTEN = [tokTypes.semi, tokTypes.backQuote];

export function tokensOf(code: string): Word[] {
  const words: Word[] = [];
  try {
    for (const token of tokenizer(code, { ecmaVersion: 'latest' })) {
      const { type, start, end, value } = token as Token & { value?: string };
      const isString = type === tokTypes.string || type === tokTypes.template;
      if (!UNWRITTEN.includes(type))
        words.push({ type, isString, text: isString ? (value ?? '') : code.slice(start, end) });
    }
  } catch {
    // What came before the fault is all that can be read.
  }
  return words;
}
