import { isWhole } from '../../core/check.js';
import type { Model } from '../../core/ruleset.js';
import type { Holding, Throw, Turn, TurnStructure } from '../../core/turn.js';
import { groupThrows } from '../../lab/model/group-throws.js';
import { whyEndless } from '../../turns/endings.js';
import { turnModel } from '../../turns/model.js';
import { afterBust, byFaces, cardOf, leastToHold, scorerOf, UNOPENED } from './banking.js';
import { DICE, diceAfter } from './scoring.js';
import type { FarkleAction, FarkleRules, FarkleState } from './types.js';

type FarkleTurn = Pick<FarkleState, 'turnTotal' | 'diceLeft' | 'thrown'>;

/** A bit for each of some faces in order. It is smaller than `facesKey`, and so quicker to look up. */
const bitsOf = (faces: readonly number[]): number =>
  faces.reduce((bits, face, i) => bits + 2 ** (face - 1 + i), 0);
/** More than any `bitsOf`. */
const FACE_KEYS = 2048;

/** A result is the turn total that is held, or 0 for a bust. */
function turnOf(options: FarkleRules['options']): Turn<FarkleTurn, FarkleAction, number> {
  const { keepsFrom, pointsFor } = scorerOf(options);
  const sixes = Array.from({ length: DICE + 1 }, (_, count) => new Array<number>(count).fill(6));
  const throws: Throw[][] = [];

  /** Every keep is a part of the longest, so the other dice of a throw make no difference. */
  const keepsKey = byFaces((thrown) =>
    Math.max(0, ...keepsFrom(thrown).map(({ keep }) => bitsOf(keep))),
  );

  return {
    start: { turnTotal: 0, diceLeft: DICE, thrown: [] },
    actions({ turnTotal, thrown }) {
      if (thrown.length > 0) return keepsFrom(thrown);
      return turnTotal > 0 ? ['roll', 'hold'] : ['roll'];
    },
    dice: ({ diceLeft }, action) => sixes[action === 'roll' ? diceLeft : 0]!,
    apply({ turnTotal, diceLeft }, action, thrown) {
      if (action === 'hold') return { result: turnTotal };
      if (action === 'roll')
        return keepsKey(thrown) > 0 ? { next: { turnTotal, diceLeft, thrown } } : { result: 0 };
      const { keep } = action;
      return {
        next: {
          turnTotal: turnTotal + pointsFor(keep),
          diceLeft: diceAfter(diceLeft, keep.length),
          thrown: [],
        },
      };
    },
    positionKey: ({ turnTotal, diceLeft, thrown }) =>
      (turnTotal * DICE + diceLeft - 1) * FACE_KEYS + keepsKey(thrown),
    throws: ({ diceLeft }) => (throws[diceLeft] ??= groupThrows(sixes[diceLeft]!, keepsKey)),
  };
}

export function farkleTurns(options: FarkleRules['options']): TurnStructure<FarkleState> {
  const { target, ending, opening, penalty } = options;
  return {
    target,
    ending,
    turn: turnOf(options),
    ...(penalty && { card: opening > 0 ? UNOPENED : 0, cardOf }),
    bank(result: number, holding: Holding<number>) {
      const { score, card } = holding;
      if (result > 0)
        return result < leastToHold(options, holding)
          ? undefined
          : { score: score + result, card: penalty && 0 };
      if (!penalty) return holding;
      const [left, busts] = afterBust(penalty, score, card % UNOPENED);
      return { score: left, card: card - (card % UNOPENED) + busts };
    },
    turnOf: ({ turnTotal, diceLeft, thrown }) => ({ turnTotal, diceLeft, thrown }),
  };
}

function isPossibleTurn({ turnTotal, diceLeft, thrown }: FarkleTurn): boolean {
  return (
    isWhole(turnTotal, 0) &&
    isWhole(diceLeft, 1, DICE) &&
    [0, diceLeft].includes(thrown.length) &&
    thrown.every((face) => isWhole(face, 1, 6))
  );
}

export function farkleModel({ options }: FarkleRules): Model<FarkleRules> {
  const { target, ending } = options;
  const turns = farkleTurns(options);
  const { turn } = turns;
  const model = turnModel<FarkleRules>(turns);
  return {
    ...model,
    endless: whyEndless(ending),
    isPossible: (state) =>
      model.isPossible!(state) && state.scores.every(Number.isInteger) && isPossibleTurn(state),
    // All winning totals are alike, which also bounds a seat that rolls on.
    positionKey(state) {
      const { turn: seat, winner, scores, left, busts = [], opened = [] } = state;
      if (seat === null) return winner!;
      if (ending !== 'first') return model.positionKey!(state);
      const { diceLeft, thrown } = state;
      const turnTotal = Math.min(
        state.turnTotal,
        Math.max(target - scores[seat]!, options.leastBank ?? 0),
      );
      return [
        seat,
        turn.positionKey!({ turnTotal, diceLeft, thrown }),
        ...scores,
        ...busts,
        ...opened,
        ...left,
      ].join();
    },
    throws: (state, action) =>
      action === 'roll' ? turn.throws!(state, action) : [{ faces: [], chance: 1 }],
  };
}
