import { Tokenizer } from 'htmlparser2';

export type Attributes = Map<string, string>;

/** Names are in lower case. In XML, those of elements come without their namespace's prefix. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Reports tags as they come. The library's parser keeps a stack, and takes quadratic time on deep nesting. */
export function walkMarkup(markup: string, xmlMode: boolean, visitor: Visitor): void {
  let tag = '';
  let attributes: Attributes = new Map();
  let attribute = '';
  let value = '';
  const nameAt = (start: number, end: number): string => {
    const name = markup.slice(start, end).toLowerCase();
    return xmlMode ? name.slice(name.indexOf(':') + 1) : name;
  };
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { xmlMode, decodeEntities: true },
    {
      onopentagname(start, end) {
        tag = nameAt(start, end);
        attributes = new Map();
      },
      onattribname: (start, end) => void (attribute = markup.slice(start, end).toLowerCase()),
      onattribdata: (start, end) => void (value += markup.slice(start, end)),
      onattribentity: (codePoint) => void (value += String.fromCodePoint(codePoint)),
      onattribend() {
        // A browser takes the first of two attributes with one name.
        if (!attributes.has(attribute)) attributes.set(attribute, value);
        value = '';
      },
      onopentagend: () => visitor.open?.(tag, attributes),
      onselfclosingtag() {
        visitor.open?.(tag, attributes);
        if (xmlMode) visitor.close?.(tag);
      },
      onclosetag: (start, end) => visitor.close?.(nameAt(start, end)),
      ontext: (start, end) => visitor.text?.(markup.slice(start, end)),
      ontextentity: (codePoint) => visitor.text?.(String.fromCodePoint(codePoint)),
      oncdata: (start, end, offset) => visitor.text?.(markup.slice(start, end - offset)),
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(markup);
  tokenizer.end();
}
