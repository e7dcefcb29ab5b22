import { stringify } from 'csv-stringify/sync';

/** A cell that a spreadsheet would run as a formula stays text. */
export function csvLine(cells: (string | number | null)[]): string {
  return stringify([cells], { escape_formulas: true, record_delimiter: 'windows' });
}
