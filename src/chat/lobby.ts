// The commands that open, fill, start and cancel a game.

import { quote } from '../core/check.js';
import { drawOrder } from '../core/game.js';
import { saveRng } from '../core/rng-json.js';
import type { PigRules } from '../games/pig/types.js';
import { pig } from '../games/pig/rules.js';
import type { RaceRules } from '../games/race/types.js';
import { race } from '../games/race/rules.js';
import { VARIANT_NAMES, type PigVariant } from '../games/pig/variants.js';
import { computerName, KEEPS_PACE, title } from '../games/describe.js';
import { readNumber, readWord } from '../kit/typed.js';
import {
  reading,
  Refusal,
  reply,
  safe,
  spell,
  type Command,
  type Draft,
  type Sender,
} from './draft.js';
import { Moves, report } from './match.js';
import { isMatch, nameAt, roomFor, rulesOf, seatFor, seatOf, setRoom } from './room.js';
import { isQuickToSolve } from '../games/pig/computer.js';
import { DEFAULT_OPPONENTS } from './settings.js';
import { showLobby } from './show.js';
import { shortHash, type Room } from './table.js';

/** Sorts a command's words, given in any order, by kind. Each kind may come once. */
function sortWords(
  draft: Draft,
  args: readonly string[],
  kinds: Record<string, readonly string[]>,
  usage: string,
): Map<string, string | number> {
  const found = new Map<string, string | number>();
  for (const arg of args) {
    const word = readNumber(readWord(arg));
    const kind = /^-?\d+$/.test(arg)
      ? 'target'
      : Object.keys(kinds).find((name) => kinds[name]!.includes(word as string));
    if (kind === undefined || found.has(kind))
      throw new Refusal(`${safe(draft, `Cannot use ${quote(arg)} there.`)}\n${usage}`);
    found.set(kind, word);
  }
  return found;
}

function newRoom(draft: Draft, sender: Sender, { id, options }: PigRules | RaceRules): Room {
  const { room, seen } = draft.channel;
  if (room) {
    const next = isMatch(room)
      ? `See it with ${spell(draft, 'score')}`
      : `Use ${spell(draft, 'join')}`;
    throw new Refusal(`There is already a game here. ${next}.`);
  }
  return {
    id: shortHash(JSON.stringify([draft.time, sender.id, seen])),
    rules: { id, options } as Room['rules'],
    opener: sender.id,
    players: [{ id: sender.id, name: sender.name, idle: 0 }],
    since: draft.time,
    game: null,
  };
}

function openLobby(draft: Draft, room: Room): void {
  setRoom(draft, room);
  showLobby(draft, room, [`${nameAt(draft, room, 0)} opens a game.`]);
}

function begin(draft: Draft, room: Room, notes: readonly string[] = []): void {
  const rules = rulesOf(room);
  const players = [...room.players];
  const drawn = rules.seats.order === 'random';
  const rng = drawn ? drawOrder(players, draft.settings.rng()) : draft.settings.rng();
  const game = { state: rules.start(players.length).state, moves: 0, rng: saveRng(rng) };
  new Moves(draft, { ...room, players, since: draft.time, game }).finish([
    `${title(rules)} begins${drawn ? ', in this drawn order' : ''}.`,
    ...notes,
  ]);
}

export const openPig: Command = (draft, sender, args) => {
  const { opponents } = draft.settings;
  const levels = [...opponents.keys()];
  const usage = `After ${spell(draft, 'pig')} can come a target, a variant (${VARIANT_NAMES.join(', ')})${levels.length > 0 ? `, or computer and a level (${levels.join(', ')})` : ''}.`;
  const words = sortWords(
    draft,
    args,
    { variant: VARIANT_NAMES, computer: levels.length > 0 ? ['computer'] : [], level: levels },
    usage,
  );
  const rules = reading(draft, () =>
    pig({ target: words.get('target') as number, variant: words.get('variant') as PigVariant }),
  );
  const room = newRoom(draft, sender, rules);
  if (!words.has('computer') && !words.has('level')) {
    openLobby(draft, room);
    return;
  }
  const level = String(words.get('level') ?? (opponents.has('normal') ? 'normal' : levels[0]));
  const inexact = opponents === DEFAULT_OPPONENTS && level === 'hard' && !isQuickToSolve(rules, 2);
  const players = [
    ...room.players,
    { id: `computer:${level}`, name: computerName(level), level, idle: 0 },
  ];
  begin(draft, { ...room, players }, inexact ? [KEEPS_PACE] : []);
};

export const openRace: Command = (draft, sender, args) => {
  const words = sortWords(
    draft,
    args,
    {},
    `After ${spell(draft, 'race')} can come a target, such as 30.`,
  );
  const rules = reading(draft, () => race({ target: words.get('target') as number }));
  openLobby(draft, newRoom(draft, sender, rules));
};

function lobbyFor(draft: Draft, args: readonly string[]): Room {
  const room = roomFor(draft, args);
  if (room.game) throw new Refusal('The game has already started.');
  return room;
}

export const join: Command = (draft, { id, name }, args) => {
  const room = lobbyFor(draft, args);
  const { max } = rulesOf(room).seats;
  if (seatOf(room, id) >= 0) throw new Refusal('You have already joined.');
  if (room.players.length === max) throw new Refusal(`The game is full: it takes ${max} players.`);
  const joined = { ...room, players: [...room.players, { id, name, idle: 0 }], since: draft.time };
  setRoom(draft, joined);
  showLobby(draft, joined, [`${nameAt(draft, joined, room.players.length)} joins.`]);
};

export const start: Command = (draft, sender, args) => {
  const room = lobbyFor(draft, args);
  seatFor(room, sender);
  if (room.players.length < rulesOf(room).seats.min)
    throw new Refusal(`It takes two to play. Someone else must ${spell(draft, 'join')} first.`);
  begin(draft, room);
};

export const cancel: Command = (draft, sender, args) => {
  const room = roomFor(draft, args);
  const name = nameAt(draft, room, seatOf(room, room.opener));
  if (sender.id !== room.opener) throw new Refusal(`Only ${name} can cancel this game.`);
  reply(draft, () => [`${name} cancels the game.`]);
  if (!isMatch(room)) {
    setRoom(draft, null);
    return;
  }
  // The opener ranks last, so that cancelling is no way out of a loss.
  const moves = new Moves(draft, room);
  moves.leave(seatOf(room, sender.id));
  report(draft, moves.room, 'cancelled');
};

export function leaveLobby(draft: Draft, room: Room, seat: number): void {
  const news = `${nameAt(draft, room, seat)} leaves.`;
  const players = room.players.filter((_, i) => i !== seat);
  const rest = players[0] ? { ...room, players, opener: players[0].id } : null;
  setRoom(draft, rest);
  if (rest) showLobby(draft, rest, [news]);
  else reply(draft, () => [`${news} The lobby is closed.`]);
}
