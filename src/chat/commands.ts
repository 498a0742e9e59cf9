// Every command, by its word.

import { loadRng, saveRng } from '../core/rng-json.js';
import { step } from '../core/step.js';
import { hint, isQuickToSolve } from '../games/pig/computer.js';
import { formatDice, parseDice } from '../dice/plain.js';
import type { PigState } from '../games/pig/types.js';
import { pig } from '../games/pig/rules.js';
import { race } from '../games/race/rules.js';
import { roller } from '../games/roller/rules.js';
import { statistics } from '../games/roller/statistics.js';
import { hintText, rulesText, statisticsText, title } from '../games/describe.js';
import { sentence } from '../games/narrate.js';
import { reading, Refusal, reply, safe, spell, type Command } from './draft.js';
import { cancel, join, leaveLobby, openPig, openRace, start } from './lobby.js';
import { Moves } from './match.js';
import { isMatch, matchFor, nameAt, roomFor, rulesOf, seatFor } from './room.js';
import { showLobby, showMatch } from './show.js';

function move(action: 'roll' | 'hold'): Command {
  return (draft, sender, args) => {
    const room = matchFor(draft, args);
    const seat = seatFor(room, sender);
    const turn = room.game.state.turn!;
    if (seat !== turn)
      throw new Refusal(`It is not your turn. It is ${nameAt(draft, room, turn)}'s.`);
    if (action === 'hold' && room.rules.id === 'race')
      throw new Refusal(`There is no holding in this game. Use ${spell(draft, 'roll')}.`);
    const moves = new Moves(draft, room);
    moves.setIdle(seat, 0);
    moves.play(action);
    moves.finish();
  };
}

const leave: Command = (draft, sender, args) => {
  const room = roomFor(draft, args);
  const seat = seatFor(room, sender);
  if (!isMatch(room)) {
    leaveLobby(draft, room, seat);
    return;
  }
  const moves = new Moves(draft, room);
  moves.leave(seat);
  moves.finish();
};

const score: Command = (draft) => {
  const room = roomFor(draft, []);
  if (isMatch(room)) showMatch(draft, room, [title(rulesOf(room))], []);
  else showLobby(draft, room, []);
};

const giveHint: Command = (draft, sender) => {
  const room = matchFor(draft, []);
  const rules = rulesOf(room);
  const { state } = room.game;
  if (rules.id === 'race') throw new Refusal('This game has no choices to make: just roll.');
  if (seatFor(room, sender) !== state.turn)
    throw new Refusal('It is not your turn. Ask again when it is.');
  const advice = hint(rules, state as PigState, isQuickToSolve(rules, room.players.length));
  reply(draft, () => [hintText(advice)], { to: sender.id });
};

const rules: Command = (draft) => {
  const { room } = draft.channel;
  const games = room ? [rulesOf(room)] : [pig(), race()];
  reply(draft, () => games.flatMap((game) => [`${title(game)}:`, ...rulesText(game)]));
};

const dice: Command = (draft, sender, args) => {
  const thrown = reading(draft, () => parseDice(args.join(' ') || 'd6'));
  const { throws, counts, rng } = draft.channel.dice;
  // One count serves dice of every size, so it is as long as the largest so far.
  const padded = Array.from(
    { length: Math.max(counts.length, thrown.sides) },
    (_, i) => counts[i] ?? 0,
  );
  const before = { turn: 0, winner: null, throws, counts: padded };
  const after = step(roller(thrown), before, 'roll', (rng && loadRng(rng)) ?? draft.settings.rng());
  draft.channel = {
    ...draft.channel,
    dice: { throws: after.state.throws, counts: after.state.counts, rng: saveRng(after.rng) },
  };
  reply(draft, (most) => [
    `${formatDice(thrown)}: ${sentence(after.events[0]!, safe(draft, sender.name), most)}`,
  ]);
};

const stats: Command = (draft) => {
  reply(draft, () => statisticsText(statistics(draft.channel.dice)));
};

const help: Command = (draft) => {
  const levels = [...draft.settings.opponents.keys()];
  const line = (commands: readonly string[], what: string): string =>
    `${commands.map((command) => spell(draft, command)).join(', ')}: ${what}`;
  reply(draft, () => [
    line(['pig [target] [variant]', 'race [target]'], 'open a game'),
    ...(levels.length > 0
      ? [line([`pig computer [${levels.join(', ')}]`], 'play the computer')]
      : []),
    line(['join', 'start', 'cancel'], 'get a game going, or call it off'),
    line(['roll', 'hold'], 'play your turn; r and h for short'),
    line(['score', 'hint', 'rules', 'leave'], 'during a game'),
    line(['dice 3d6+2', 'stats'], "throw dice, and see this channel's statistics"),
  ]);
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    pig: openPig,
    race: openRace,
    join,
    start,
    cancel,
    roll: move('roll'),
    hold: move('hold'),
    score,
    hint: giveHint,
    leave,
    rules,
    help,
    dice,
    stats,
  }),
);
