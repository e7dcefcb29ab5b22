import type { FileKind } from '@phishdown/contract';
import { readCodesDrawnInText } from '../drawn/drawn-codes';
import { forwardedMailsIn } from '../mail/facts';
import { readHtmlFile } from '../markup/html';
import type { Part } from '../part';
import { decodeText } from './decode';
import { isList, readList } from './list';
import { linesOf, readProse } from './prose';
import { textOfRtf } from './rtf';
import { delimiterOf, readTable } from './table';

const HTML_INSIDE = /<(?:html|body|script|iframe|form|meta|a\s+href)\b/i;

/** Reads pasted text or a text file, which may be a table, a list or a message. */
export async function readTextFile(bytes: Buffer, part: Part): Promise<FileKind> {
  const text = plainTextOf(decodeText(bytes));
  const delimiter = delimiterOf(text);
  if (delimiter) {
    readTable(text, delimiter, part);
    return 'spreadsheet';
  }
  const lines = linesOf(text);
  if (isList(lines)) readList(lines, part);
  else if (HTML_INSIDE.test(text)) return readHtmlFile(bytes, part);
  else {
    part.findings.mails.push(...forwardedMailsIn(lines, part));
    const place = part.name ?? 'the text';
    readProse(text, place, part);
    await readCodesDrawnInText(text, place, part);
  }
  return 'text';
}

function plainTextOf(text: string): string {
  if (text.startsWith('{\\rtf')) return textOfRtf(text);
  if (!/^BEGIN:V(?:CALENDAR|CARD)/.test(text)) return text;
  // Invitations and contact cards fold long lines, and escape their own punctuation.
  return text
    .replace(/\r?\n[ \t]/g, '')
    .replace(/\\n|\r?\n/gi, '\n\n')
    .replace(/\\([,;])/g, '$1')
    .replace(/^(?:UID|PRODID|ORGANIZER|ATTENDEE)\b.*/gm, '');
}
