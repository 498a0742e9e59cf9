// All the figures of a report, for one setting.

import { isSettled } from '../analysis.js';
import type { Setting } from '../experiments/sweep.js';
import { headStartOf, raceOf, scoreGridOf, type HeadStart, type ScoreGrid } from './race.js';
import { skillOf } from './skill.js';
import { exactResults, simulatedResults, type Figure, type Subject } from './subject.js';
import { watch, type Watched } from './watch.js';

export interface Findings extends Setting, Pick<Watched, 'result' | 'lengths' | 'scores'> {
  readonly isSolved: boolean;
  readonly bestName: string;
  /** How far solved play may be from the best, if it did not settle. */
  readonly gap: number;
  /** By seat: the chance of winning, or the mean payoff if `result` has payoffs. */
  readonly bySeat: readonly Figure[];
  /** The scores that a race starts with. Undefined for any other game. */
  readonly start: readonly number[] | undefined;
  readonly headStart: HeadStart | undefined;
  /** Empty for a game with no choices. */
  readonly skill: ReadonlyMap<string, Figure>;
  readonly grid: ScoreGrid | undefined;
}

export async function findingsOf(setting: Setting, subject: Subject): Promise<Findings> {
  const { analysis, bestName, seats } = subject;
  const watched = await watch(subject);
  const { result, lengths, scores } = watched;
  const bySeat = analysis ? exactResults(analysis) : simulatedResults(result);
  const race = result.payoffs ? undefined : raceOf(subject, watched);
  return {
    ...setting,
    result,
    lengths,
    scores,
    isSolved: analysis !== undefined,
    bestName,
    gap: analysis && !isSettled(analysis) ? analysis.gap : 0,
    bySeat,
    start: race?.start.scores,
    headStart: race && (await headStartOf(subject, race, bySeat)),
    skill: watched.hasChoices ? await skillOf(subject, result) : new Map(),
    grid: race && seats === 2 ? scoreGridOf(subject, race, watched) : undefined,
  };
}
