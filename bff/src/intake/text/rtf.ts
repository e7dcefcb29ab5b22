const FIELD_LINK = /HYPERLINK\s+"([^"]{1,8192})"/g;
const LINE_BREAK = /\\(?:par|line)\b/g;
const MARKUP = /\\[a-z]{1,32}-?\d{0,10} ?|\\'[\da-f]{2}|\\\*|[{}\r]/g;

/** Enough of a rich text's words to find its links. */
export function textOfRtf(rtf: string): string {
  return rtf
    .replaceAll('\n', '')
    .replace(/\{\\\*\\xmlns\d{0,3} [^{}]{0,200}\}/g, '')
    .replace(FIELD_LINK, ' <$1> ')
    .replace(LINE_BREAK, '\n\n')
    .replace(MARKUP, '');
}
