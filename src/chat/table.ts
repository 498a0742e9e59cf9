// The stored form of a channel. It keeps a game's state and not its log, so that it stays small
// and quick however long the game runs. With no log to replay, a checksum is what finds damage.

import { isWhole, quote } from '../core/check.js';
import { GameError } from '../core/error.js';
import { isList, isRecord } from '../core/json.js';
import type { SavedRng } from '../core/rng.js';
import { hashSeed, mix } from '../core/seed.js';
import type { PigRules, PigState } from '../games/pig/types.js';
import type { RaceRules, RaceState } from '../games/race/types.js';
import type { Table } from './types.js';

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Set for the computer. */
  readonly level?: string;
  /** Turns in a row that were played for them. */
  readonly idle: number;
}

/** A lobby, or the game that it became. */
export interface Room {
  readonly id: string;
  readonly rules: Pick<PigRules, 'id' | 'options'> | Pick<RaceRules, 'id' | 'options'>;
  /** The user who may cancel it. */
  readonly opener: string;
  /** In seat order, once the game has started. */
  readonly players: readonly Player[];
  /** When the wait for the next player began. */
  readonly since: number;
  readonly game: {
    readonly state: PigState | RaceState;
    readonly moves: number;
    readonly rng: SavedRng;
  } | null;
}

export interface Channel {
  /** Short hashes of the latest message ids. One string is much quicker to store than a list. */
  readonly seen: string;
  /** What `dice` has thrown. */
  readonly dice: {
    readonly throws: number;
    readonly counts: readonly number[];
    readonly rng: SavedRng | null;
  };
  readonly room: Room | null;
}

const FORMAT = 'roll-or-hold/table';
const VERSION = 1;
const DEEPEST = 10;
const NEW_CHANNEL: Channel = { seen: '', dice: { throws: 0, counts: [], rng: null }, room: null };

/** 62 bits as 12 characters, for ids that only have to differ. */
export function shortHash(text: string): string {
  const [, , high, low] = hashSeed(text);
  return [high, low].map((word) => (word >>> 1).toString(36).padStart(6, '0')).join('');
}

function textSum(text: string, sum: number): number {
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return mix(sum);
}

/** It ignores the order of keys, which stores such as `jsonb` change. */
function checksum(value: unknown, depth = 0): number {
  if (depth > DEEPEST) return 0;
  if (isList(value))
    return value.reduce<number>((sum, item) => mix((sum + checksum(item, depth + 1)) | 0), 1);
  if (!isRecord(value)) return textSum(String(value), typeof value === 'string' ? 2 : 3);
  return Object.keys(value).reduce(
    (sum, key) => (sum + textSum(key, checksum(value[key], depth + 1))) | 0,
    4,
  );
}

export function writeTable(channel: Channel, revision: number): Table {
  const table = {
    format: FORMAT,
    version: VERSION,
    revision,
    checksum: checksum([revision, channel]),
    channel,
  };
  return table;
}

export function readTable(table: unknown): Channel {
  if (table === undefined || table === null) return NEW_CHANNEL;
  const refuse = (why: string): GameError => new GameError('invalid-save', why);
  if (typeof table === 'string')
    throw refuse('A table must be an object, not text. Pass it through JSON.parse.');
  if (!isRecord(table) || table.format !== FORMAT)
    throw refuse(`This is not a chat table: its "format" is not "${FORMAT}".`);
  if (table.version !== VERSION) {
    throw refuse(
      `The table's "version" is ${quote(table.version)}, and this release of roll-or-hold reads version ${VERSION}.`,
    );
  }
  if (!isWhole(table.revision, 1) || table.checksum !== checksum([table.revision, table.channel])) {
    throw refuse(
      'The table is damaged: it does not match its checksum. Store it whole, nulls and empty lists too.',
    );
  }
  return table.channel as Channel;
}
