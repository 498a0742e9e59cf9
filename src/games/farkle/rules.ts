// Farkle. Roll six dice. If none scores you bust, and lose your turn total. Otherwise keep some that
// score, and then roll the rest or hold to bank the total. Once all six are kept, you may roll six
// again. The first to bank the target wins.

import { checkOptions, oneOf, whole } from '../../core/check.js';
import { asOurs } from '../../core/provenance.js';
import type { RulesetFactory, Step } from '../../core/ruleset.js';
import { checkFaces, legalAction, mover } from '../../core/step.js';
import { endTurn, firstTurn, leaveGame, winnerFirst, type Goal } from '../../turns/endings.js';
import { checkHeadStart, startingScores } from '../../turns/head-start.js';
import { ENDINGS, HIGHEST_TARGET, withSeat, zeros, type Scored } from '../../turns/seats.js';
import { afterBust, cardOf, leastToHold, scorerOf } from './banking.js';
import { farkleModel } from './model.js';
import { checkScoring, DICE, diceAfter, EXTRA_DICE, MOST_POINTS } from './scoring.js';
import type {
  FarkleAction,
  FarkleEvent,
  FarkleOptions,
  FarkleRules,
  FarkleSettings,
  FarkleState,
} from './types.js';

type FarkleStep = Step<FarkleState, FarkleEvent>;

/** A house rule at its default is left out, since `load` compares options by value. */
function checkFarkleOptions(options: FarkleOptions): FarkleSettings {
  checkOptions(options, [
    'target',
    'opening',
    'ending',
    'scoring',
    'extraDice',
    'leastBank',
    'penalty',
    'headStart',
  ]);
  const { target = 10_000, opening = 0, ending = 'first', scoring } = options;
  const { extraDice = 'fixed', leastBank = 0, penalty = 0 } = options;
  return Object.freeze({
    target: whole('target', target, 1, HIGHEST_TARGET),
    opening: whole('opening', opening, 0, target),
    ending: oneOf('ending', ending, ENDINGS),
    scoring: checkScoring(scoring),
    ...(oneOf('extraDice', extraDice, EXTRA_DICE) !== 'fixed' && {
      extraDice: extraDice as 'add' | 'double',
    }),
    ...(whole('leastBank', leastBank, 0, target) > 0 && { leastBank }),
    ...(whole('penalty', penalty, 0, MOST_POINTS) > 0 && { penalty }),
    ...checkHeadStart(options.headStart, target),
  });
}

function betweenTurns(
  { turn, winner, scores, left }: Scored,
  { busts, opened }: Pick<FarkleState, 'busts' | 'opened'>,
): FarkleState {
  const state = { turn, winner, scores, turnTotal: 0, diceLeft: DICE, thrown: [], left };
  return busts ? { ...state, busts, ...(opened && { opened }) } : state;
}

function makeFarkle(given: FarkleOptions = {}): FarkleRules {
  const options = checkFarkleOptions(given);
  const { target, ending, opening, penalty } = options;
  const goal: Goal<FarkleState> = { target, ending, betweenTurns };
  const { keepsFrom, pointsFor } = scorerOf(options);

  function start(seats: number): FarkleStep {
    const scores = startingScores(options, seats);
    const cards = penalty && {
      busts: zeros(seats),
      ...(opening > 0 && { opened: scores.map((score) => score > 0) }),
    };
    return firstTurn(goal, betweenTurns({ turn: 0, winner: null, scores, left: [] }, cards || {}));
  }

  function actions(state: FarkleState): readonly FarkleAction[] {
    // First, so that a strategy which only picks a keep is seen to read no score.
    if (state.thrown.length > 0) return keepsFrom(state.thrown);
    const { turn, scores, turnTotal } = state;
    if (turn === null) return [];
    const least = leastToHold(options, { score: scores[turn]!, card: cardOf(state, turn) });
    return turnTotal >= least ? ['roll', 'hold'] : ['roll'];
  }

  const dice = (state: FarkleState, action: FarkleAction): number[] =>
    action === 'roll' ? new Array<number>(state.diceLeft).fill(6) : [];

  /** Spelt out where it can be, because a spread makes whole games measurably slower. */
  function goOn(
    state: FarkleState,
    turnTotal: number,
    diceLeft: number,
    thrown: readonly number[],
  ): FarkleState {
    if (state.reached ?? state.busts) return { ...state, turnTotal, diceLeft, thrown };
    const { turn, scores, left } = state;
    return { turn, winner: null, scores, turnTotal, diceLeft, thrown, left };
  }

  function bust(state: FarkleState, seat: number, faces: readonly number[]): FarkleStep {
    const { scores, turnTotal: lost, busts } = state;
    const event = { type: 'busted', seat, faces, lost, score: scores[seat]! } as const;
    if (!penalty || !busts) return endTurn(goal, state, scores, event);
    const [score, inRow] = afterBust(penalty, event.score, busts[seat]!);
    const before = { ...state, busts: withSeat(busts, seat, inRow) };
    const told = inRow > 0 ? event : { ...event, score, penalty: event.score - score };
    return endTurn(goal, before, withSeat(scores, seat, score), told);
  }

  function roll(state: FarkleState, seat: number, faces: readonly number[]): FarkleStep {
    const { turnTotal, diceLeft } = state;
    if (keepsFrom(faces).length === 0) return bust(state, seat, faces);
    return {
      state: goOn(state, turnTotal, diceLeft, faces),
      events: [{ type: 'rolled', seat, faces, turnTotal }],
    };
  }

  function keep(state: FarkleState, seat: number, faces: readonly number[]): FarkleStep {
    const points = pointsFor(faces);
    const turnTotal = state.turnTotal + points;
    const diceLeft = diceAfter(state.diceLeft, faces.length);
    return {
      state: goOn(state, turnTotal, diceLeft, []),
      events: [{ type: 'kept', seat, faces, points, turnTotal, diceLeft }],
    };
  }

  function hold(state: FarkleState, seat: number): FarkleStep {
    const { scores, turnTotal: points, busts, opened } = state;
    const score = scores[seat]! + points;
    const before = busts
      ? {
          ...state,
          busts: withSeat(busts, seat, 0),
          ...(opened && { opened: withSeat(opened, seat, true) }),
        }
      : state;
    return endTurn(goal, before, withSeat(scores, seat, score), {
      type: 'held',
      seat,
      points,
      score,
    });
  }

  const rules: FarkleRules = {
    id: 'farkle',
    options,
    seats: { min: 2, max: 10, order: 'given' },
    start,
    actions,
    dice,
    apply(state, asked, thrown) {
      const seat = mover(state);
      const action = legalAction(actions(state), asked);
      const faces = checkFaces(dice(state, action), thrown);
      if (action === 'roll') return roll(state, seat, faces);
      return action === 'hold' ? hold(state, seat) : keep(state, seat, action.keep);
    },
    leave: (state, seat) =>
      leaveGame(goal, state, {
        type: 'left',
        seat,
        lost: seat === state.turn ? state.turnTotal : 0,
      }),
    ranks: winnerFirst,
  };
  return asOurs(rules, farkleModel);
}

/**
 * Farkle, for 2 to 10 players: roll six dice, keep some that score, and roll the rest or hold.
 *
 * @throws {@link GameError} `invalid-options` if an option or a combination is unknown or out of range.
 * @example
 * ```ts
 * import { createGame, farkle, play } from 'roll-or-hold';
 *
 * let game = createGame(farkle({ target: 5000 }), { players: ['Ada', 'Bo'] });
 * game = play(game, 'roll', { faces: [4, 1, 4, 2, 4, 6] });
 * game = play(game, { keep: [1, 4, 4, 4] });
 * game = play(game, 'hold');
 * console.log(game.state.scores[0]); // 500
 * ```
 * @function
 * @category Farkle
 */
export const farkle: RulesetFactory<FarkleRules, FarkleOptions> = /* @__PURE__ */ Object.assign(
  makeFarkle,
  { id: 'farkle' as const },
);
