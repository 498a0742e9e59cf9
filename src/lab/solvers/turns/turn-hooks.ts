// Holds a turn's own `throws` and `positionKey` to its dice and its states.

import type { BaseState, Model, Ruleset } from '../../../core/ruleset.js';
import { mix } from '../../../core/seed.js';
import { turnStep } from '../../../turns/structure.js';
import { checkHooks, type Subject } from '../check-hooks.js';
import { isClose } from '../rounding.js';
import type { Solved } from './build.js';
import { RESULT, SUM, sumOf, type Operations } from './operations.js';
import { untrueTurns } from './untrue.js';

/** Pricing this many edges takes about as long as a move. */
const EDGES_IN_A_MOVE = 1000;

/** Stands for a result: a number from -1 to 1 that says nothing of any other. */
export const markOf = (result: number): number => mix(result + 1) / 2 ** 31;

export function untrueKey(state: BaseState): Error {
  return untrueTurns("the turn's positionKey is that of a state with another future.", state);
}

/** Adds a mark for each new operation. Two have the same only if they lead to the same results, by any choices. */
function extend(marks: number[], operations: Operations): void {
  for (let operation = marks.length; operation < operations.size; operation++) {
    const terms = operations.termsOf(operation);
    const kind = operations.kind[operation];
    if (kind === RESULT) marks.push(markOf(operation));
    else if (kind === SUM) marks.push(sumOf(terms, marks));
    else {
      const sorted = terms.map(([child]) => marks[child]!).sort((a, b) => b - a);
      const unlike = sorted.filter((mark, i) => !(sorted[i - 1]! - mark < 1e-13));
      marks.push((unlike[0]! + unlike.reduce((sum, mark) => sum + mark) / unlike.length) / 2);
    }
  }
}

export function checkTurnHooks({ turn: { graph }, table }: Solved): void {
  const { explorer, operations } = graph;
  const { turns } = table;
  const turn = turns.turn as unknown as Ruleset & Model;
  const marks: number[] = [];
  const subject: Subject = {
    rules: turn,
    model: turn,
    actionsAt: (state) =>
      explorer.cut.has(explorer.find(state)!) ? [] : explorer.candidatesAt(state),
    follow(state, action, faces) {
      const step = turnStep(turns, state, action, faces);
      const operation = graph.operationAfter(step);
      extend(marks, operations);
      return { worth: marks[operation]!, next: step.next as BaseState | undefined };
    },
    checkKey(state, worths) {
      const own = graph.termsAt(explorer.find(state)!).map((terms) => sumOf(terms, marks));
      const isAmong = (some: readonly number[], others: readonly number[]): boolean =>
        some.every((worth) => others.some((other) => isClose(worth, other)));
      if (!isAmong(worths, own) || !isAmong(own, worths)) throw untrueKey(state);
    },
    size: () => explorer.moves,
  };
  checkHooks(
    subject,
    explorer.found.list as BaseState[],
    explorer.moves + (table.standings * operations.edges) / EDGES_IN_A_MOVE,
  );
}
