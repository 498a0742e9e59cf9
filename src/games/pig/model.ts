// What `analyse` can use about Pig. The key leaves out the turn's throws, so it is true only of
// seats that do not look at them: best play, `randomPlay` and policies.

import type { Model } from '../../lab/model.js';
import { groupsOf } from './groups.js';
import { breakEven, oddsOf } from './odds.js';
import { bestOther } from './policy.js';
import { unwinnable } from './reach.js';
import { mayHold } from './rules.js';
import { rowAfter, tableOf } from './table.js';
import type { PigAction, PigRules, PigSettings, PigState } from './types.js';

const NO_DICE = [{ faces: [], chance: 1 }];

function keyFor(options: PigSettings): (state: PigState) => string | number {
  const { target, ending } = options;
  const table = tableOf(options);
  return ({ turn, winner, scores, turnTotal, throws, left }) => {
    if (turn === null) return -1 - winner!;
    const row = rowAfter(table, throws);
    if (ending !== 'first') return `${turn} ${row} ${turnTotal} ${scores.join()} ${left.join()}`;
    // All winning totals are alike, which also bounds a seat that rolls on.
    const total = Math.min(turnTotal, target - scores[turn]!);
    let key = 0;
    for (let seat = 0; seat < scores.length; seat++) key = key * target + scores[seat]!;
    key = ((key * (target + 1) + total) * scores.length + turn) * 2 + row;
    return key <= Number.MAX_SAFE_INTEGER && left.length === 0
      ? key
      : `${turn} ${row} ${total} ${scores.join()} ${left.join()}`;
  };
}

/**
 * With equal turns no lead is safe and ties can go on for ever, so best play is bounded: it banks a
 * lead of one good turn for each seat, and does not settle for a tie far past the target.
 */
function equalTurnsChoices(options: PigSettings): (state: PigState) => PigAction[] {
  const { target } = options;
  const odds = unwinnable(options, 2) ? undefined : oddsOf(options);
  const goodTurn = odds ? Math.min(breakEven(odds), 10 * odds.longest) : 0;
  return (state) => {
    const { scores, turnTotal, left } = state;
    const seat = state.turn!;
    const reached = scores[seat]! + turnTotal;
    const opponent = bestOther(state, seat);
    const margin = goodTurn * scores.length;
    if (opponent >= target && reached <= opponent)
      return reached === opponent && opponent < target + margin ? ['roll', 'hold'] : ['roll'];
    const isLast = scores.every((_, other) => other <= seat || left.includes(other));
    return reached >= (isLast ? target : Math.max(target, opponent) + margin)
      ? ['hold']
      : ['roll', 'hold'];
  };
}

export function pigModel({ options }: PigRules): Model<PigRules> {
  const table = tableOf(options);
  const throws = groupsOf(table).map((row) => row.map(({ faces, chance }) => ({ faces, chance })));
  const choices =
    options.ending === 'first'
      ? ({ scores, turn, turnTotal }: PigState): PigAction[] =>
          scores[turn!]! + turnTotal >= options.target ? ['hold'] : ['roll', 'hold']
      : equalTurnsChoices(options);
  return {
    positionKey: keyFor(options),
    throws: (state, action) =>
      action === 'roll' ? throws[rowAfter(table, state.throws)]! : NO_DICE,
    candidates: (state) => (mayHold(options, table, state) ? choices(state) : ['roll']),
  };
}
