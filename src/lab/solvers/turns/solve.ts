// From a state to a solved table that has it.

import type { Scored } from '../../../turns/seats.js';
import { Declined, type Problem, type Progress } from '../solver.js';
import { buildTable, checkSolvingWork, NEGLIGIBLE, type Building, type Solved } from './build.js';
import { checkStructure } from './check.js';
import { TableSolver } from './fill.js';
import { levelsOf } from './order.js';
import { standingOf, type Standing } from './phases.js';
import { USUAL_LAYOUT, type Layout } from './places.js';
import { Pricer } from './pricer.js';
import { scoresMatter } from './scores-matter.js';

export interface Solving extends Building {
  readonly onProgress?: Progress | undefined;
}

export function standingFor({ model }: Problem, state: Scored, layout: Layout): Standing {
  const standing = standingOf(model.turns!, state, layout);
  if (standing) return standing;
  throw new Declined();
}

/** `report` hears how many standings are solved. */
function fill({ turn, table }: Solved, maxPositions: number, report: (done: number) => void): void {
  const { levels, hasCircles } = levelsOf(table);
  checkSolvingWork(table, turn, hasCircles, maxPositions);
  table.makeRoom();
  new TableSolver(
    table,
    turn.graph,
    new Pricer(turn.graph, turn.stakeOf),
    maxPositions,
    report,
  ).solve(levels);
}

export function solveFrom(problem: Problem, start: Scored, solving: Solving = {}): Solved {
  const { onProgress, negligible = NEGLIGIBLE } = solving;
  const { target = 0 } = problem.model.turns!;
  let layout = USUAL_LAYOUT;
  let doubtBefore = Infinity;
  // A standing counts once when it is found, and once when it is solved.
  let [total, due, calls] = [0, 0, 0];
  for (;;) {
    const standing = standingFor(problem, start, layout);
    const solved = buildTable(problem, standing, layout, solving);
    const { table } = solved;
    if (!layout.keepsScores && scoresMatter(table, standing.starts[0]!)) {
      const past = Math.max(0, ...start.scores.map((score) => score - target));
      layout = { ...layout, keepsScores: true, tieSpan: past + Math.ceil(target / 2) };
      continue;
    }
    if (start === problem.start) checkStructure(problem, table);

    const found = total + table.standings;
    total = found + table.standings;
    fill(solved, problem.maxPositions, (count) => {
      const done = found + Math.floor(count);
      if (!onProgress || done >= total || (done < due && ++calls % 1000 > 0)) return;
      due = done + table.standings / 1000;
      onProgress(done, total);
    });
    const doubt = table.doubtAt(table.locate(start)!);
    if (doubt < negligible) {
      onProgress?.(total, total);
      return solved;
    }
    // Ties that never end are not made rarer by playing more of them.
    if (doubt > 0.99 * doubtBefore) throw new Declined();
    doubtBefore = doubt;
    layout = { ...layout, tieSpan: 2 * layout.tieSpan };
  }
}
