import { stringify } from 'csv-stringify/sync';
import { oneLine } from '../../kit/safe-text.js';

export type CsvRow = readonly (readonly [column: string, value: unknown])[];

/** A spreadsheet skips blanks before it looks for a formula, and the CSV writer does not. */
const cellOf = (text: string): string =>
  oneLine(text).replace(/^[\s\p{Default_Ignorable_Code_Point}]+/u, '');

/** Every row has the same columns. */
export function csvOf(rows: readonly CsvRow[], hasHead = true): string {
  const lines = [
    ...(hasHead ? [rows[0]!.map(([column]) => column)] : []),
    ...rows.map((row) => row.map(([, cell]) => cell)),
  ];
  return stringify(lines, {
    escape_formulas: true,
    cast: { string: cellOf, boolean: String },
  }).trimEnd();
}
