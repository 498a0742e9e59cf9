// From a state to a solved table that has it.

import type { Scored } from '../../../turns/seats.js';
import { Declined, type Problem, type Progress } from '../solver.js';
import { checkSolvingWork, NEGLIGIBLE, tableBuilder, type Solved } from './build.js';
import { checkStructure } from './check.js';
import { TableSolver } from './fill.js';
import { FixedSeats } from './fixed-seats.js';
import { levelsOf } from './order.js';
import { standingOf, type Standing } from './phases.js';
import { USUAL_LAYOUT, type Layout } from './places.js';
import { scoresMatter } from './scores-matter.js';

/** Progress is told at least this often, in calls, so that a caller can give up. */
const HEARTBEAT = 100;

export interface Solving {
  readonly onProgress?: Progress | undefined;
  /** How much a bound on the turn, or on ties, may matter. */
  readonly negligible?: number;
  /** Whether the table must cover every action at the start, even one that the candidates never reach. */
  readonly isAsked?: boolean;
  readonly leastSpan?: number;
  /** The span that an earlier solve came to. Its table is made again, for the caller to fill. */
  readonly savedSpan?: number;
  readonly savedBound?: number | undefined;
}

export function standingFor({ model }: Problem, state: Scored, layout: Layout): Standing {
  const standing = standingOf(model.turns!, state, layout);
  if (standing) return standing;
  throw new Declined();
}

/** `report` hears how many standings are solved. */
function fill(solved: Solved, maxPositions: number, report: (done: number) => void): void {
  const { turn, table } = solved;
  const { levels, hasCircles } = levelsOf(table);
  checkSolvingWork(table, turn, hasCircles, maxPositions);
  for (const winner of table.cutsTies ? [1, 0] : [0]) {
    if (winner === 0 && table.cutsTies) table.otherWorths = table.worths;
    table.places.cutTieWinner = winner;
    table.makeRoom();
    new TableSolver(solved, maxPositions, report).solve(levels);
  }
}

/** A standing counts once when it is found, and once when it is solved. A table that is tried again counts again. */
function meter(onProgress: Progress | undefined): (standings: number, done: number) => void {
  let [before, most, calls] = [0, 0, 0];
  return (standings, count) => {
    const total = 2 * standings;
    if (count < Math.min(total, most + standings / 500) && ++calls % HEARTBEAT > 0) return;
    most = Math.max(most, Math.floor(count));
    onProgress?.(before + most, before + total);
    if (most === total) [before, most] = [before + total, 0];
  };
}

export function solveFrom(problem: Problem, start: Scored, solving: Solving = {}): Solved {
  const {
    negligible = NEGLIGIBLE,
    isAsked = false,
    leastSpan = 0,
    savedSpan,
    savedBound,
  } = solving;
  const { model, players, maxPositions } = problem;
  const turns = model.turns!;
  const isSeated = players.some((player) => player !== 'best');
  let layout = { ...USUAL_LAYOUT, isSeated };
  standingFor(problem, start, layout);
  const fixed = isSeated ? new FixedSeats(problem, start, isAsked) : undefined;
  const more = isAsked && players[start.turn!] === 'best' ? turns.turnOf(start) : undefined;
  const build = tableBuilder(problem, { negligible, more, fixed, savedBound });
  const report = meter(solving.onProgress);
  for (let doubtBefore = Infinity; ;) {
    const standing = standingFor(problem, start, layout);
    const solved = build(standing, layout);
    const { table } = solved;
    const { standings } = table;
    const lacksScores = (): boolean => table.places.dropsScores && fixed?.readsScores === true;
    const isPlayed =
      lacksScores() ||
      (fixed?.play(table, (done) => {
        report(standings, done);
      }) ??
        true);
    if (lacksScores() || (isPlayed && scoresMatter(table, standing.starts[0]!))) {
      const { target = 0 } = turns;
      const past = Math.max(0, ...start.scores.map((score) => score - target));
      layout = {
        ...layout,
        keepsScores: true,
        tieSpan: Math.max(leastSpan, past + Math.ceil(target / 2)),
      };
      continue;
    }
    if (!isPlayed) continue;
    if (start === problem.start) checkStructure(problem, table);
    const wider = { ...layout, tieSpan: 2 * layout.tieSpan };
    if (savedSpan !== undefined) {
      if (layout.tieSpan >= savedSpan || !table.cutsTies) return solved;
      layout = wider;
      continue;
    }

    fill(solved, maxPositions, (done) => {
      report(standings, standings + Math.min(done, standings - 1));
    });
    report(standings, 2 * standings);
    const doubt = table.doubtAt(table.locate(start)!);
    if (doubt < negligible) return solved;
    // Ties that never end are not made rarer by playing more of them.
    if (doubt > 0.99 * doubtBefore) throw new Declined();
    doubtBefore = doubt;
    layout = wider;
  }
}
