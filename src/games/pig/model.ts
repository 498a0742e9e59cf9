// What `analyse` can use about Pig. The key leaves out the turn's throws, so it is true only of
// seats that play by position.

import { isWhole } from '../../core/check.js';
import type { Model } from '../../core/ruleset.js';
import type { TurnStructure, Turn } from '../../core/turn.js';
import { whyEndless } from '../../turns/endings.js';
import { groupsOf } from './odds/groups.js';
import { pointsAdded } from './rules/house.js';
import { effectOf, facesShown, mayHold, rowAfter, sidesOf, tableOf } from './rules/table.js';
import type { PigAction, PigRules, PigSettings, PigState } from './rules/types.js';

const NO_DICE = [{ faces: [], chance: 1 }];

function keyFor(options: PigSettings): (state: PigState) => string | number {
  const { target, ending } = options;
  const table = tableOf(options);
  return ({ turn, winner, scores, turnTotal, throws, left }) => {
    if (turn === null) return -1 - winner!;
    const row = rowAfter(table, throws);
    // All winning totals are alike, which also bounds a seat that rolls on.
    const total = ending === 'first' ? Math.min(turnTotal, target - scores[turn]!) : turnTotal;
    let key = 0;
    for (let seat = 0; seat < scores.length; seat++) key = key * target + scores[seat]!;
    key = ((key * (target + 1) + total) * scores.length + turn) * 2 + row;
    return ending === 'first' && key <= Number.MAX_SAFE_INTEGER && left.length === 0
      ? key
      : `${turn} ${row} ${total} ${scores.join()} ${left.join()}`;
  };
}

interface PigTurn {
  readonly total: number;
  readonly row: number;
}

/** Undefined where a throw depends on the score, or where forced throws could go on past any bound. */
export function pigTurns(options: PigSettings): TurnStructure<PigState> | undefined {
  const { target, ending, overshoot, opening = 0 } = options;
  const table = tableOf(options);
  const groups = groupsOf(table);
  const canForce = table.mustRoll && groups[0]!.some(({ effect }) => typeof effect === 'object');
  if (overshoot || (canForce && ending !== 'first')) return undefined;
  const sides = table.dice.map(sidesOf);

  const turn: Turn<PigTurn, PigAction, number | 'bust' | 'wipe'> = {
    start: { total: 0, row: 0 },
    actions: ({ row }) => (table.mustRoll && row === 1 ? ['roll'] : ['roll', 'hold']),
    dice: (_, action) => (action === 'roll' ? sides : []),
    apply({ total, row }, action, thrown) {
      if (action === 'hold') return { result: total };
      const effect = effectOf(table, row, facesShown(table, thrown));
      if (typeof effect === 'string') return { result: effect };
      return {
        next: { total: total + pointsAdded(effect), row: typeof effect === 'object' ? 1 : 0 },
      };
    },
    // Forced throws have no stop to be bounded at, but all winning totals are alike.
    positionKey: ({ total, row }) => 2 * (canForce ? Math.min(total, target) : total) + row,
    throws: ({ row }) => groups[row]!,
  };
  return {
    target,
    ending,
    turn,
    bank(result: number | 'bust' | 'wipe', { score }) {
      if (typeof result === 'string') return { score: result === 'wipe' ? 0 : score };
      return score === 0 && result < opening ? undefined : { score: score + result };
    },
    turnOf: ({ turnTotal, throws }) => ({ total: turnTotal, row: rowAfter(table, throws) }),
  };
}

export function pigModel({ options }: PigRules): Model<PigRules> {
  const { target, ending } = options;
  const table = tableOf(options);
  const throws = groupsOf(table);
  const choices = ({ scores, turn, turnTotal }: PigState): PigAction[] =>
    ending === 'first' && scores[turn!]! + turnTotal >= target ? ['hold'] : ['roll', 'hold'];
  return {
    byPosition: true,
    endless: whyEndless(ending),
    turns: pigTurns(options),
    isPossible: ({ winner, scores, turnTotal }) =>
      winner === null &&
      isWhole(turnTotal, 0) &&
      scores.every((score) => isWhole(score, 0, ending === 'first' ? target - 1 : undefined)),
    positionKey: keyFor(options),
    throws: (state, action) =>
      action === 'roll' ? throws[rowAfter(table, state.throws)]! : NO_DICE,
    candidates: (state) => (mayHold(options, table, state) ? choices(state) : ['roll']),
  };
}
