// Holds a turn's own `throws` and `positionKey` to its dice and its states.

import type { BaseState, Model, Ruleset } from '../../../core/ruleset.js';
import { moveStep } from '../../../core/move.js';
import { mix } from '../../../core/seed.js';
import type { Throw } from '../../../core/turn.js';
import { asCounted, isCounted } from '../../../turns/counted.js';
import { staying, type Scored } from '../../../turns/seats.js';
import { turnStep } from '../../../turns/structure.js';
import { checkHooks, type Checked } from '../check-hooks.js';
import { isClose } from '../rounding.js';
import type { Problem } from '../solver.js';
import type { Solved } from './build.js';
import { standingFields } from './fixed-reads.js';
import { onlyTo, type FixedSeat } from './fixed-seat.js';
import { RESULT, SUM, sumOf, type Operations } from './operations.js';
import { untrueTurns } from './untrue.js';

/** Pricing this many edges takes about as long as a move. */
const EDGES_IN_A_MOVE = 1000;
const EDGES_FOLLOWED_IN_A_MOVE = 100;

/** Stands for a result: a number from -1 to 1 that says nothing of any other. */
const markOf = (result: number): number => mix(result + 1) / 2 ** 31;

function untrueKey(state: BaseState): Error {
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

function checkBestTurn({ turn: { graph }, table }: Solved): void {
  const { explorer, operations } = graph;
  const { turns } = table;
  const turn = turns.turn as unknown as Ruleset & Model;
  const marks: number[] = [];
  const subject: Checked = {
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

/** The same for the states that a fixed seat comes to, at the first standing. It may also read more than it has promised. */
function checkFixedTurn(problem: Problem, seat: FixedSeat): void {
  const { rules, model, players } = problem;
  const turns = model.turns!;
  const { turn, asker } = seat;
  const moveAt = seat.askingOnce(new Map());
  const marks = new Map<number, number>();
  function markAt(target: number): number {
    if (!marks.has(target))
      marks.set(
        target,
        turn
          .flow(onlyTo(target), moveAt)
          .reduce((sum, chance, result) => sum + chance * markOf(result), 0),
      );
    return marks.get(target)!;
  }
  const throws = (state: BaseState, action: unknown): readonly Throw[] =>
    turn.model.throws!(turns.turnOf(state) as BaseState, action);
  const subject: Checked = {
    rules,
    model: {
      ...(turns.turn.positionKey && { positionKey: String }),
      ...(turn.model.throws && { throws: isCounted(turn.model) ? asCounted(throws) : throws }),
    },
    actionsAt: (state) => asker.ask(state as Scored),
    follow(state, action, faces) {
      const target = turn.targetOf(state as Scored, action, faces, false);
      const next =
        target < 0 ? undefined : moveStep(rules, players.length, state, action, faces).state;
      return { worth: markAt(target), next };
    },
    checkKey(state, worths) {
      const mean = worths.reduce((sum, worth) => sum + worth) / worths.length;
      if (!isClose(mean, markAt(turn.spotOf(state as Scored).index))) throw untrueKey(state);
    },
    size: () => turn.moves + turn.edges / EDGES_FOLLOWED_IN_A_MOVE,
  };
  checkHooks(subject, [seat.opening], turn.moves);
}

export function checkTurnHooks(problem: Problem, solved: Solved): void {
  const start = problem.start as Scored;
  if (staying(start).some((seat) => problem.players[seat] === 'best')) checkBestTurn(solved);
  solved.fixed?.bySeat.forEach((seat, turn) => {
    seat?.at({ ...standingFields(problem, start), turn }, () => {
      checkFixedTurn(problem, seat);
    });
  });
}
