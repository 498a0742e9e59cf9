// The Game of Dice. Players roll one die in turn, in a drawn order, and add it to their score. A 6
// earns another roll. Two 1s in a row cost the next turn. The first to reach the target wins.

import { checkOptions, oneOf, whole } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { asOurs } from '../../core/provenance.js';
import type { RulesetFactory, Step } from '../../core/ruleset.js';
import { checkFaces, legalAction, mover } from '../../core/step.js';
import { checkHeadStart, startingScores } from '../../turns/head-start.js';
import {
  addLeaver,
  HIGHEST_TARGET,
  rankSeats,
  staying,
  withSeat,
  zeros,
} from '../../turns/seats.js';
import { raceModel } from './model.js';
import type { RaceEvent, RaceOptions, RaceRules, RaceState } from './types.js';

type RaceStep = Step<RaceState, RaceEvent>;

export const UNTILS = ['first', 'all'] as const;
const PENALTY = 2;

/** Gives the turn to the next seat that is still racing, using up the skips on the way. */
function passTurn(state: RaceState, events: RaceEvent[]): RaceStep {
  const { winner, scores, finished, left } = state;
  if (finished.length + left.length === scores.length)
    return { state: { ...state, turn: null }, events };
  let { ones } = state;
  for (let turn = mover(state); ;) {
    turn = (turn + 1) % scores.length;
    if (finished.includes(turn) || left.includes(turn)) continue;
    if (ones[turn] !== PENALTY)
      return { state: { turn, winner, scores, ones, finished, left }, events };
    ones = withSeat(ones, turn, 0);
    events.push({ type: 'skipped', seat: turn });
  }
}

function roll(
  { target, until }: RaceRules['options'],
  before: RaceState,
  faces: readonly number[],
): RaceStep {
  const seat = mover(before);
  const face = faces[0]!;
  const score = before.scores[seat]! + face;
  const ones = face === 1 && score < target ? before.ones[seat]! + 1 : 0;
  // Spelt out, because a spread here makes a game several times slower.
  const state = {
    turn: seat,
    winner: before.winner,
    scores: withSeat(before.scores, seat, score),
    ones: withSeat(before.ones, seat, ones),
    finished: before.finished,
    left: before.left,
  };
  const events: RaceEvent[] = [{ type: 'rolled', seat, faces, score }];

  if (score >= target) {
    const finished = [...state.finished, seat];
    events.push({ type: 'finished', seat, rank: finished.length, score });
    if (finished.length === 1) events.push({ type: 'won', seat, score });
    const after = { ...state, finished, winner: finished[0]! };
    return until === 'first'
      ? { state: { ...after, turn: null }, events }
      : passTurn(after, events);
  }
  if (face === 6) return { state, events: [...events, { type: 'rewarded', seat }] };
  if (ones === PENALTY) events.push({ type: 'penalised', seat });
  return passTurn(state, events);
}

function leave(before: RaceState, seat: number): RaceStep {
  const state = { ...before, left: addLeaver(before, seat) };
  if (state.finished.includes(seat))
    throw new GameError('illegal-action', 'A player who has finished cannot leave.');
  const events: RaceEvent[] = [{ type: 'left', seat }];
  const [last, ...others] = staying(state) as [number, ...number[]];
  if (others.length === 0 && state.winner === null) {
    events.push({ type: 'won', seat: last, score: state.scores[last]! });
    return { state: { ...state, turn: null, winner: last }, events };
  }
  return seat === state.turn ? passTurn(state, events) : { state, events };
}

function makeRace(given: RaceOptions = {}): RaceRules {
  checkOptions(given, ['target', 'until', 'headStart']);
  const { target = 50, until = 'first' } = given;
  const options = Object.freeze({
    target: whole('target', target, 1, HIGHEST_TARGET),
    until: oneOf('until', until, UNTILS),
    ...checkHeadStart(given.headStart, target),
  });
  const actions = Object.freeze(['roll'] as const);
  const dice = Object.freeze([6]);

  const rules: RaceRules = {
    id: 'race',
    options,
    // A head start is meant for a player, and a drawn order would give it to anybody.
    seats: { min: 2, max: 100, order: options.headStart ? 'given' : 'random' },
    start: (seats) => ({
      state: {
        turn: 0,
        winner: null,
        scores: startingScores(options, seats),
        ones: zeros(seats),
        finished: [],
        left: [],
      },
      events: [],
    }),
    actions: (state) => (state.turn === null ? [] : actions),
    dice: () => dice,
    apply(state, action, faces) {
      mover(state);
      legalAction(actions, action);
      return roll(options, state, checkFaces(dice, faces));
    },
    leave,
    ranks: (state) => rankSeats(state, state.finished),
  };
  return asOurs(rules, raceModel);
}

/**
 * The Game of Dice, a race for 2 to 100 players: a 6 rolls again, and two 1s in a row cost a turn.
 *
 * @throws {@link GameError} `invalid-options` if an option is unknown or out of range.
 * @example
 * ```ts
 * import { createGame, play, race } from 'roll-or-hold';
 *
 * let game = createGame(race({ target: 30 }), { players: ['Ada', 'Bo', 'Cy'] });
 * while (game.state.turn !== null) game = play(game, 'roll');
 * console.log(game.players, game.rules.ranks(game.state));
 * ```
 * @function
 * @category The race
 */
export const race: RulesetFactory<RaceRules, RaceOptions> = /* @__PURE__ */ Object.assign(
  makeRace,
  { id: 'race' as const },
);
