import * as z from 'zod/mini';
import { replyEnum, timestamp } from './common';
import { listStatusSchema } from './listing';

const LIST_FORMATS = [
  'plain',
  'hosts',
  'adblock',
  'dnsmasq',
  'unbound',
  'rpz',
  'csv',
  'json',
  'jsonl',
  'stix',
] as const;
export type ListFormat = (typeof LIST_FORMATS)[number];

export const LIST_FORMAT_NAMES: Record<ListFormat | 'unknown', string> = {
  plain: 'plain text',
  hosts: 'a hosts file',
  adblock: 'Adblock rules',
  dnsmasq: 'dnsmasq rules',
  unbound: 'Unbound rules',
  rpz: 'a response policy zone (RPZ)',
  csv: 'a CSV table',
  json: 'JSON',
  jsonl: 'JSON Lines',
  stix: 'STIX',
  unknown: 'an unknown format',
};

/** The lines, rows or items that gave no entry for one reason. Comments and blank lines are not counted. */
const skippedLinesSchema = z.object({
  reason: z.string(),
  /** False if they are not valid in the list's format. A list in which most are not is refused. */
  isUnderstood: z.boolean(),
  count: z.int(),
  /** The first few. `position` is a line's number, or an item's in a JSON document. */
  examples: z.array(z.object({ position: z.int(), text: z.string() })),
});
export type SkippedLines = z.infer<typeof skippedLinesSchema>;

/** What was found in one copy of a list. */
const listReadingSchema = z.object({
  format: replyEnum(LIST_FORMATS),
  /** Distinct entries that may be listed. */
  entries: z.int(),
  repeats: z.int(),
  heldBack: z.int(),
  /** The first few entries. */
  samples: z.array(z.string()),
  heldSamples: z.array(z.object({ target: z.string(), reason: z.string() })),
  skipped: z.array(skippedLinesSchema),
});
export type ListReading = z.infer<typeof listReadingSchema>;

export function countNotUnderstood({ skipped }: ListReading): number {
  return skipped.reduce((sum, { isUnderstood, count }) => sum + (isUnderstood ? 0 : count), 0);
}

/** The last time that a list's content was read. A download that fails, or finds the list unchanged, leaves it as it is. */
const lastImportSchema = z.object({
  at: timestamp,
  /** Why this copy was not imported, if it was not. */
  refusal: z.nullable(z.string()),
  /** The command that imports a refused copy anyway, where one can. */
  command: z.optional(z.string()),
  /** Null if it was refused before its lines could be read. */
  reading: z.nullable(listReadingSchema),
});
export type LastImport = z.infer<typeof lastImportSchema>;

const listImportSchema = z.extend(listStatusSchema, { lastImport: z.nullable(lastImportSchema) });
export type ListImport = z.infer<typeof listImportSchema>;

/** `GET /api/operator/lists` */
export const listImportsSchema = z.object({ lists: z.array(listImportSchema) });

/** What a skipped line's `position` counts in this format. */
export function positionName(format: ListReading['format']): string {
  return format === 'json' || format === 'stix' ? 'item' : 'line';
}
