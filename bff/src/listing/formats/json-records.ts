import { parseJson } from '../../platform/json';
import { hasAddressHeading, rowReaderFor, type Row } from './columns';
import { block, invalid, type LineReader, type Meaning } from './meaning';
import { isStixObject, readStixObject } from './stix';
import { isComment } from './syntax';

export type JsonRecord = Record<string, unknown>;

export const SAMPLE_RECORDS = 200;

export function isRecord(value: unknown): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Decides from a sample how to read a sequence of JSON values: addresses, records with an address, or STIX objects. */
export function valueReaderFor(sample: unknown[]): (value: unknown) => Meaning[] {
  const records = sample.filter(isRecord).filter((record) => !isStixObject(record));
  const keys = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const rowOf = (record: JsonRecord): Row =>
    keys.map((key) => {
      const value = record[key];
      return value === undefined || (value !== null && typeof value === 'object')
        ? undefined
        : String((value as string | null) ?? '');
    });
  const readRow = hasAddressHeading(keys) ? rowReaderFor(keys, records.map(rowOf)) : null;
  const now = new Date();

  return (value) => {
    if (typeof value === 'string') return isComment(value) ? [] : [block(value)];
    if (!isRecord(value)) return [invalid('It is neither an address nor a record.')];
    if (isStixObject(value)) return readStixObject(value, now);
    return [readRow?.(rowOf(value)) ?? invalid('It has no field such as "url" or "domain".')];
  };
}

/** Reads one JSON value on each line. */
export function jsonLinesReader(firstLines: string[]): LineReader {
  const readValue = valueReaderFor(firstLines.map(parseJson));
  return (line) => {
    const value = parseJson(line);
    return value === undefined ? [invalid('It is not valid JSON.')] : readValue(value);
  };
}
