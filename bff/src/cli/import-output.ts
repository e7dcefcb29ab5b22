import {
  countNotUnderstood,
  formatNumber,
  LIST_FORMAT_NAMES,
  positionName,
  type ListReading,
  type SkippedLines,
} from '@phishdown/contract';
import type { ImportResult } from '../listing/import/import-list';
import { printable } from './printable';

/** One line on what an import did. A list that was refused for its lines is followed by the first of them. */
export function describeImport(result: ImportResult): string {
  const faults = result.outcome === 'failed' && result.reading ? faultsIn(result.reading) : [];
  return [`${result.name}: ${outcomeOf(result)}`, ...faults].map(printable).join('\n');
}

function outcomeOf(result: ImportResult): string {
  if (result.outcome === 'unchanged')
    return `unchanged, with ${formatNumber(result.entries)} entries.`;
  if (result.outcome === 'dropped')
    return `removed, with its ${formatNumber(result.removed)} entries.`;
  if (result.outcome === 'failed') return `not imported. ${result.error}`;
  const { reading, added, removed } = result;
  const counts = {
    entries: reading.entries,
    added,
    removed,
    'skipped as junk': countNotUnderstood(reading),
    'held back': reading.heldBack,
  };
  const parts = Object.entries(counts).map(([what, count]) => `${formatNumber(count)} ${what}`);
  return `${parts.join(', ')}. It was read as ${LIST_FORMAT_NAMES[reading.format]}.`;
}

function faultsIn({ skipped, format }: ListReading): string[] {
  return skipped
    .filter(({ isUnderstood }) => !isUnderstood)
    .flatMap((group) => describeSkipped(group, format));
}

/** Everything that was found in a list. */
export function describeReading(reading: ListReading): string {
  const { format, entries, repeats, heldBack, samples, heldSamples, skipped } = reading;
  const skippedCount = skipped.reduce((sum, { count }) => sum + count, 0);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', title, ...lines] : [];
  return [
    `Format      ${LIST_FORMAT_NAMES[format]}`,
    `Entries     ${formatNumber(entries)}`,
    `Repeats     ${formatNumber(repeats)}`,
    `Held back   ${formatNumber(heldBack)}`,
    `Skipped     ${formatNumber(skippedCount)}, of which ${formatNumber(countNotUnderstood(reading))} not understood`,
    ...section(
      entries > samples.length ? 'First entries' : 'Entries',
      samples.map((target) => `  ${target}`),
    ),
    ...section(
      'Held back',
      heldSamples.map(({ target, reason }) => `  ${target}: ${reason}`),
    ),
    ...section(
      'Skipped',
      skipped.flatMap((group) => describeSkipped(group, format)),
    ),
  ]
    .map(printable)
    .join('\n');
}

function describeSkipped(
  { reason, count, examples }: SkippedLines,
  format: ListReading['format'],
): string[] {
  return [
    `  ${reason} (${formatNumber(count)})`,
    ...examples.map(
      ({ position, text }) =>
        `    ${positionName(format)} ${position}: ${text.replaceAll('\t', '  ')}`,
    ),
  ];
}
