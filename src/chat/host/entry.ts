// What is stored under a channel's key: its table, and any notes that must be written in one step
// with it. They go in a field that a chat ignores, so the value is still a table. This is a stored
// format.

import { GameError } from '../../core/error.js';
import { isList, isRecord } from '../../core/json.js';
import { checksum } from '../table/checksum.js';
import { readTable, writeTable } from '../table/table.js';
import type { FullResult, Table } from '../types.js';

export interface HostEntry {
  readonly table: Table | undefined;
  /** The results that `onResponse` has yet to take. */
  readonly unreported: readonly FullResult[];
  /** A table that is on its way here. It counts only if its old channel has `leftFor`. */
  readonly arriving?: { readonly from: string; readonly table: Table };
  readonly leftFor?: string;
}

type Notes = Omit<HostEntry, 'table'> & { readonly hasTable: boolean };

export const hasNotes = ({ unreported, arriving, leftFor }: HostEntry): boolean =>
  unreported.length > 0 || arriving !== undefined || leftFor !== undefined;

/** Whether the loss of a stored value would lose a lobby, a game or a result. */
export function holdsGame(stored: unknown): boolean {
  return (
    isRecord(stored) && Boolean(stored.host ?? (isRecord(stored.channel) && stored.channel.room))
  );
}

/** Whether a table holds nothing but the ids of messages. */
export function isBlank(table: Table): boolean {
  return Object.entries(readTable(table)).every(
    ([field, value]) => field === 'seen' || value === null || (isList(value) && value.length === 0),
  );
}

export function writeEntry(entry: HostEntry): unknown {
  const { table, ...rest } = entry;
  if (!hasNotes(entry)) return table ?? null;
  // As text, so that no store can reorder the keys of a result's state.
  const notes = JSON.stringify({ ...rest, hasTable: table !== undefined } satisfies Notes);
  const carrier = table ?? writeTable(readTable(undefined), 1);
  return { ...carrier, host: { notes, checksum: checksum(notes) } };
}

/** The chat checks the table itself. */
export function readEntry(stored: unknown): HostEntry {
  if (!isRecord(stored) || stored.host === undefined)
    return { table: (stored ?? undefined) as Table | undefined, unreported: [] };
  const { host, ...table } = stored;
  if (!isRecord(host) || typeof host.notes !== 'string' || host.checksum !== checksum(host.notes))
    throw new GameError('invalid-save', 'The table\'s "host" does not match its checksum.');
  const { hasTable, ...notes } = JSON.parse(host.notes) as Notes;
  return { ...notes, table: hasTable ? (table as unknown as Table) : undefined };
}
