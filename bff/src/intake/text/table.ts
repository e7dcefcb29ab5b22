import { parse, type Options } from 'csv-parse/sync';
import { isLoneLink, linkWordsIn, withWholeWords } from '../links/words';
import type { Part } from '../part';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE = { characters: 256_000, rows: 100 };
const LEAST_REGULAR_SHARE = 0.7;
const COLUMN_NAME = /^(?:\w{1,20}[ _])?(?:urls?|links?|domains?|indicator|ioc)$/i;
const LENIENT: Options = {
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

/** The delimiter, if this text is a table and not a message or a list whose links hold commas. */
export function delimiterOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE.characters);
  return DELIMITERS.find((delimiter) => {
    if (!sample.includes(delimiter)) return false;
    const rows = parse(sample, {
      ...LENIENT,
      delimiter,
      to: SAMPLE.rows,
      skip_records_with_error: true,
      skip_records_with_empty_values: true,
    });
    return isTable(
      rows.map((row) => row.map((cell) => withWholeWords(cell.trim()))),
      delimiter,
    );
  });
}

function isTable(allRows: string[][], delimiter: string): boolean {
  // Title rows have one cell.
  const top = allRows.findIndex((row) => row.filter(Boolean).length > 1);
  const rows = allRows.slice(top);
  const [first] = rows;
  if (top < 0 || !first) return false;
  if (rows.some(isHeader)) return true;
  if (!rows.some((row) => row.some(isLoneLink))) return false;

  const width = rows.at(-1)?.length ?? 0;
  const regular = rows.filter((row) => row.length === width);
  if (width < 2 || regular.length < Math.max(2, rows.length * LEAST_REGULAR_SHARE)) return false;
  if (delimiter === '\t' || !isLoneLink(first[0] ?? '')) return true;
  // With no header, each comma might as well be inside a link.
  const hasWholeLine = allRows.some((row) => row.length === 1 && row.some(isLoneLink));
  return !hasWholeLine && !rows.every(([cell = '']) => /[?@]/.test(cell));
}

function isHeader(row: string[]): boolean {
  return row.length > 1 && row.some((cell) => COLUMN_NAME.test(cell)) && !row.some(isLoneLink);
}

export function readTable(text: string, delimiter: string, part: Part): void {
  let row = 0;
  const readRow = (cells: string[]): null => {
    row++;
    for (const cell of cells) {
      for (const { written } of linkWordsIn(withWholeWords(cell.trim())))
        part.findings.links.add({ written, place: part.place(`row ${row}`) });
    }
    return null;
  };
  try {
    parse(text, { ...LENIENT, delimiter, on_record: readRow });
  } catch (error) {
    if ((error as { code?: string }).code !== 'CSV_QUOTE_NOT_CLOSED') throw error;
    part.findings.note(
      `A quotation mark in ${part.place(`row ${row + 1}`)} is never closed, so we read the rest as if it had none.`,
    );
    const from = row + 1;
    parse(text, { ...LENIENT, delimiter, quote: false, from, on_record: readRow });
  }
}
