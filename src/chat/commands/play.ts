// The commands of a game that has started.

import { isGameError } from '../../core/error.js';
import { hintFor, playPlan } from '../../kit/computer.js';
import { titleOf } from '../../kit/describe-game.js';
import { readMove, type Reading } from '../../kit/read-move.js';
import type { Strategy } from '../../lab/strategies/strategy.js';
import { Moves, strategyContext } from '../game/moves.js';
import {
  isMatch,
  lobbyFor,
  matchFor,
  namesIn,
  readingScene,
  sceneIn,
  seatFor,
  turnFor,
  type Lobby,
  type Match,
} from '../game/room.js';
import { choicesIn, listChoices, offerChoices, spellChoice } from '../replies/choices.js';
import {
  note,
  refusal,
  Refusal,
  say,
  type Command,
  type Draft,
  type TypedCommand,
} from '../replies/draft.js';
import { showLobby, showMatch } from '../replies/show.js';
import { commandCalled } from '../settings.js';
import { leaveLobby } from './lobby.js';

/** What a command asks for. Undefined if it is no move of this game. */
export function readingOf(
  draft: Draft,
  match: Match,
  { word, rest, stamp }: TypedCommand,
  seat: number,
): Reading | undefined {
  const { state } = match;
  // The choices are called what the board calls them, but the player's words may lean on their own sight.
  const choices = choicesIn(draft, readingScene(draft, match), state);
  const command = commandCalled(draft.settings.translator, word);
  if (stamp !== undefined) {
    const number = stamp.split('.')[2];
    const choice = number
      ? choices[Number(number) - 1]
      : choices.find(({ action }) => action === word);
    return choice ? { type: 'choice', choice } : { type: 'illegal' };
  }
  return readMove(
    readingScene(draft, match, seat),
    state,
    choices,
    command === 'move' ? rest : `${word} ${rest}`,
  );
}

/** A throw is the player's to make, even when there is nothing else to do. */
const forcedMove: Strategy = (state, { rules }) => {
  const actions = rules.actions(state);
  return actions.length === 1 && rules.dice(state, actions[0]).length === 0
    ? actions[0]
    : undefined;
};

export const move: Command = (draft, sender, typed) => {
  const match = turnFor(draft, sender, typed);
  const { state } = match;
  const reading = readingOf(draft, match, typed, state.turn!);
  if (!reading || reading.type === 'illegal') {
    const scene = readingScene(draft, match);
    const [choices, ...list] = offerChoices(draft, scene, state, choicesIn(draft, scene, state));
    const offer = say(draft, 'notLegal', { choices: list.length > 0 ? '' : choices });
    throw new Refusal([reading?.why ?? '', offer, ...list].join('\n'));
  }
  const moves = new Moves(draft, match);
  moves.setPlayer(state.turn!, { id: sender.id, name: sender.name, idle: 0 });
  if (reading.type === 'plan') playPlan(moves, reading.plan);
  else moves.play(reading.choice.action);
  if (draft.settings.playForced && moves.turn === state.turn) playPlan(moves, forcedMove);
  moves.finish();
};

export const listMoves: Command = (draft, sender, typed) => {
  const match = matchFor(draft, typed);
  const players = namesIn(draft, match.room);
  const choices = choicesIn(draft, sceneIn(draft, match, players), match.state);
  const first = Math.min(Math.max(1, Number.parseInt(typed.rest) || 1), choices.length);
  note(draft, sender, (most) =>
    listChoices(draft, sceneIn(draft, match, players, { most }), match.state, choices, first),
  );
};

export const hint: Command = (draft, sender, typed) => {
  const match = turnFor(draft, sender, typed);
  const scene = sceneIn(draft, match, namesIn(draft, match.room));
  const choices = choicesIn(draft, scene, match.state);
  if (choices.length === 1)
    throw refusal(draft, 'noChoice', { command: spellChoice(draft, choices[0]!) });
  const { text } = hintFor(scene, match.state, strategyContext(match), choices, (choice) =>
    spellChoice(draft, choice),
  );
  note(draft, sender, () => [text]);
};

export const score: Command = (draft, _sender, typed) => {
  const lobby = lobbyFor(draft, typed);
  if (isMatch(lobby)) showMatch(draft, lobby, { news: (scene) => [titleOf(scene)] });
  else showLobby(draft, lobby, []);
};

/** With `insist`, the player goes even if the rules refuse. */
export function takeOut(draft: Draft, lobby: Lobby, seat: number, insist: boolean): void {
  if (!isMatch(lobby)) {
    leaveLobby(draft, lobby, seat);
    return;
  }
  const moves = new Moves(draft, lobby);
  try {
    moves.leave(seat, insist);
  } catch (error) {
    throw isGameError(error) && error.data?.reason !== 'broken-rules'
      ? refusal(draft, 'cannotLeave')
      : error;
  }
  moves.finish();
}

export const leave: Command = (draft, sender, typed) => {
  const lobby = lobbyFor(draft, typed);
  takeOut(draft, lobby, seatFor(draft, lobby.room, sender), false);
};
