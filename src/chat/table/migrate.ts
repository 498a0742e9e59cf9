// Format 1 tables, which held Pig or the race, with states and options as they are.

import type { SavedRng } from '../../core/rng.js';
import type { Channel, TablePlayer, Room } from './channel.js';

interface Room1 extends Pick<Room, 'id' | 'opener' | 'players' | 'since'> {
  readonly rules: { readonly id: 'pig' | 'race'; readonly options: unknown };
  readonly game: {
    readonly state: { readonly left: readonly number[] };
    readonly moves: number;
    readonly rng: SavedRng;
  } | null;
}

interface Channel1 {
  readonly seen: string;
  readonly dice: {
    readonly throws: number;
    readonly counts: readonly number[];
    readonly rng: SavedRng | null;
  };
  readonly room: Room1 | null;
}

function roomFrom({ id, rules, opener, players, since, game }: Room1): Room {
  const mark = (player: TablePlayer, seat: number): TablePlayer =>
    game?.state.left.includes(seat) ? { ...player, gone: true } : player;
  return {
    id,
    rules: { name: rules.id, id: rules.id, version: 1, options: JSON.stringify(rules.options) },
    opener,
    players: players.map(mark),
    since: Math.floor(since),
    clock: Math.floor(since),
    game: game && { ...game, state: JSON.stringify(game.state) },
  };
}

/** The channel must have passed its checksum. */
export function fromFormat1(channel: unknown): Channel {
  const { seen, dice, room } = channel as Channel1;
  return {
    // Each hash had 12 characters and a space, and now has its last 8.
    seen: seen.replace(/\w{4}(\w{8}) /g, '$1'),
    rng: dice.rng,
    counts: [],
    ...(dice.throws > 0 && { mixed: { throws: dice.throws, counts: dice.counts.join() } }),
    room: room && roomFrom(room),
  };
}
