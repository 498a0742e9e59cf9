// The stored form of a channel. It keeps a game's state and not its log, so that it stays small
// and quick however long the game runs. With no log to replay, a checksum is what finds damage.

import { isWhole, quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import type { BaseState } from '../../core/ruleset.js';
import { hashSeed } from '../../core/seed.js';
import { byteLength } from '../replies/platforms.js';
import type { Table } from '../types.js';
import type { Channel, Packed, Room } from './channel.js';
import { checksum } from './checksum.js';
import { fromFormat1 } from './migrate.js';

const FORMAT = 'roll-or-hold/table';
const VERSION = 2;
const MOST_BYTES = 64_000;
const NEW_CHANNEL: Channel = { seen: '', rng: null, counts: [], room: null };

export function pack(what: 'state' | 'options', data: unknown): Packed {
  const text = JSON.stringify(data ?? null);
  if (3 * text.length <= MOST_BYTES || byteLength(text) <= MOST_BYTES) return text;
  throw new GameError(
    'limit-exceeded',
    `A chat table holds at most ${MOST_BYTES} bytes of JSON for a game's ${what}, not ${byteLength(text)}.`,
  );
}

export function unpack(text: Packed): unknown {
  return JSON.parse(text);
}

export function publicState({ sight, state }: NonNullable<Room['game']>): BaseState {
  return unpack(sight ?? state) as BaseState;
}

export function hasSecrets({ room }: Channel): boolean {
  return room?.game?.sight !== undefined;
}

/** 62 bits as 12 characters, for ids that only have to differ. */
export function shortHash(text: string): string {
  const [, , high, low] = hashSeed(text);
  return [high, low].map((word) => (word >>> 1).toString(36).padStart(6, '0')).join('');
}

/** Of a message's id, `seen` keeps this much of the hash: a chance match is one in billions. */
export const SEEN_LENGTH = 8;

export function writeTable(channel: Channel, revision: number): Table {
  const table = {
    format: FORMAT,
    version: VERSION,
    revision,
    checksum: checksum([revision, channel, VERSION]),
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
  const { version, revision, channel } = table;
  if (!isWhole(version, 1, VERSION)) {
    throw refuse(
      `The table's "version" is ${quote(version)}, and this release of roll-or-hold reads versions 1 to ${VERSION}.`,
    );
  }
  const summed = version === 1 ? [revision, channel] : [revision, channel, version];
  if (!isWhole(revision, 1) || table.checksum !== checksum(summed)) {
    throw refuse(
      'The table is damaged: it does not match its checksum. Store it whole, nulls and empty lists too.',
    );
  }
  return version === 1 ? fromFormat1(channel) : (channel as Channel);
}
