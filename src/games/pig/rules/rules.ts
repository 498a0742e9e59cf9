// Pig. On your turn, roll as often as you dare. A good throw adds to your turn total; a bust loses
// it and ends the turn. Hold to bank it. The first to bank the target wins.

import { asOurs, isOurs } from '../../../core/provenance.js';
import type { Ruleset, RulesetFactory, Step } from '../../../core/ruleset.js';
import { checkFaces, legalAction, mover } from '../../../core/step.js';
import { endTurn, firstTurn, leaveGame, winnerFirst, type Goal } from '../../../turns/endings.js';
import { startingScores } from '../../../turns/head-start.js';
import { withSeat, type Scored } from '../../../turns/seats.js';
import { pigModel } from '../model.js';
import { checkPigOptions } from './options.js';
import { effectOf, facesShown, mayHold, rowAfter, sidesOf, tableOf } from './table.js';
import type { PigAction, PigEvent, PigOptions, PigRules, PigState } from './types.js';

type PigStep = Step<PigState, PigEvent>;

/** So that a move costs the same however long a turn runs. The log keeps every throw. */
const THROWS_KEPT = 100;

function addThrow(throws: PigState['throws'], faces: readonly number[]): PigState['throws'] {
  if (throws.length === 0) return [faces];
  const kept = Math.min(throws.length, THROWS_KEPT - 1);
  // A loop, because a spread here slows whole games measurably.
  const copy = new Array<readonly number[]>(kept + 1);
  for (let i = 0; i < kept; i++) copy[i] = throws[throws.length - kept + i]!;
  copy[kept] = faces;
  return copy;
}

function betweenTurns({ turn, winner, scores, left }: Scored): PigState {
  return { turn, winner, scores, turnTotal: 0, throws: [], left };
}

function makePig(given: PigOptions = {}): PigRules {
  const options = checkPigOptions(given);
  const { target, ending, house, overshoot } = options;
  const table = tableOf(options);
  const sides = table.dice.map(sidesOf);
  const goal: Goal<PigState> = { target, ending, betweenTurns };
  const mayAlwaysHold = !house && !options.opening;
  // One die and one row, as in classic Pig, need only this lookup, which is measurably faster.
  const byFace = table.dice.length === 1 && table.rows.length === 1 ? table.rows[0] : undefined;

  function roll(state: PigState, seat: number, thrown: readonly number[]): PigStep {
    const { scores, throws, left } = state;
    const faces = house ? facesShown(table, thrown) : thrown;
    const effect = byFace
      ? byFace[faces[0]! - 1]!
      : effectOf(table, rowAfter(table, throws), faces);
    if (typeof effect === 'string') return bust(state, seat, faces, effect);
    const points = typeof effect === 'number' ? effect : effect.points;
    const turnTotal = state.turnTotal + points;
    if (overshoot && scores[seat]! + turnTotal > target)
      return bust(state, seat, faces, 'overshot');
    const event = { type: 'rolled', seat, faces, points, turnTotal } as const;
    // Spelt out, because a spread makes whole games measurably slower.
    const next = {
      turn: seat,
      winner: null,
      scores,
      turnTotal,
      throws: addThrow(throws, faces),
      left,
    };
    return {
      state: ending === 'last-round' ? { ...state, ...next } : next,
      events: [typeof effect === 'number' ? event : { ...event, ...effect }],
    };
  }

  function bust(
    state: PigState,
    seat: number,
    faces: readonly number[],
    cause: 'bust' | 'wipe' | 'overshot',
  ): PigStep {
    const { scores, turnTotal: lost } = state;
    const wiped = cause === 'wipe' ? scores[seat]! : 0;
    const score = scores[seat]! - wiped;
    const event = { type: 'busted', seat, faces, lost, wiped, score } as const;
    const after = wiped > 0 ? withSeat(scores, seat, score) : scores;
    return endTurn(
      goal,
      state,
      after,
      cause === 'overshot' ? { ...event, overshot: true as const } : event,
    );
  }

  function hold(state: PigState, seat: number): PigStep {
    const { scores, turnTotal: points } = state;
    const score = scores[seat]! + points;
    return endTurn(goal, state, withSeat(scores, seat, score), {
      type: 'held',
      seat,
      points,
      score,
    });
  }

  // Fresh arrays cannot be spoilt by a caller, and V8 reads them faster than frozen ones.
  function actions(state: PigState): PigAction[] {
    if (state.turn === null) return [];
    return mayAlwaysHold || mayHold(options, table, state) ? ['roll', 'hold'] : ['roll'];
  }

  function dice(_: PigState, action: PigAction): number[] {
    if (action !== 'roll') return [];
    // A literal is measurably quicker than a copy.
    return sides.length === 1 ? [sides[0]!] : sides.slice();
  }

  const rules: PigRules = {
    id: 'pig',
    options,
    seats: { min: 2, max: 10, order: 'given' },
    start: (seats) =>
      firstTurn(
        goal,
        betweenTurns({ turn: 0, winner: null, scores: startingScores(options, seats), left: [] }),
      ),
    actions,
    dice,
    apply(state, action, thrown) {
      const seat = mover(state);
      if (action === 'roll') return roll(state, seat, checkFaces(sides, thrown));
      legalAction(actions(state), action);
      checkFaces([], thrown);
      return hold(state, seat);
    },
    leave: (state, seat) =>
      leaveGame(goal, state, {
        type: 'left',
        seat,
        lost: seat === state.turn ? state.turnTotal : 0,
      }),
    ranks: winnerFirst,
  };
  return asOurs(rules, pigModel);
}

/** Whether these are rules as `pig()` made them, so that their options say all that they do. */
export function isOurPig(rules: unknown): rules is PigRules {
  return isOurs(rules) && (rules as Ruleset).id === 'pig';
}

/**
 * Pig, for 2 to 10 players: roll to build a turn total, and hold to bank it before you bust.
 *
 * @throws `invalid-options` for a bad option, or two that conflict.
 * @example
 * ```ts
 * import { createGame, pig } from 'roll-or-hold';
 *
 * const rules = pig({ target: 50, variant: 'two-dice' });
 * const game = createGame(rules, { players: ['Ada', 'Bo', 'Cy'] });
 * ```
 * @function
 * @category Pig
 */
export const pig: RulesetFactory<PigRules, PigOptions> = /* @__PURE__ */ Object.assign(makePig, {
  id: 'pig' as const,
});
