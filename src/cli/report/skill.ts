// What skill is worth: random play and each level against the best.

import { wilson, type SimulationResult } from '../../lab/simulate/results.js';
import { randomPlay, type Strategy } from '../../lab/strategies/strategy.js';
import { exactResults, played, simulatedResults, solved } from './subject.js';
import type { Figure, Subject } from './subject.js';

const PLAYING_MS = 4000;
/** An exact figure is waited for this long, and for so many times what the game took to solve. */
const PATIENCE_MS = 5000;
const PATIENCE = 4;

/** The mean of figures that are independent. */
function meanOf(figures: readonly Figure[]): Figure {
  const value = figures.reduce((sum, each) => sum + each.value, 0) / figures.length;
  if (figures.every(({ interval }) => !interval)) return { value };
  const margin = (end: 0 | 1): number =>
    Math.hypot(...figures.map((each) => (each.interval?.[end] ?? each.value) - each.value)) /
    figures.length;
  return { value, interval: [value - margin(0), value + margin(1)] };
}

function seated<Rival>(
  seats: number,
  seat: number,
  strategy: Strategy,
  rival: Rival,
): (Strategy | Rival)[] {
  return Array.from({ length: seats }, (_, each) => (each === seat ? strategy : rival));
}

/** The mean over the seats that the strategy could take, against the best reply to it. */
function solvedAgainstBest(subject: Subject, name: string, strategy: Strategy): Figure | undefined {
  const { seats, solvingMs } = subject;
  const figures: Figure[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const doing = `solving ${name} in seat ${seat + 1}`;
    const ms = PATIENCE_MS + PATIENCE * solvingMs;
    const analysis = solved(subject, doing, seated(seats, seat, strategy, null), ms);
    if (!analysis) return undefined;
    figures.push(exactResults(analysis)[seat]!);
  }
  return meanOf(figures);
}

async function playedAgainstBest(
  subject: Subject,
  name: string,
  strategy: Strategy,
): Promise<Figure> {
  const { seats, best, flags } = subject;
  const figures: Figure[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const doing = `playing ${name} in seat ${seat + 1}`;
    const options = { seed: `${flags.seed ?? 0} ${seat}` };
    const strategies = seated(seats, seat, strategy, best);
    const result = await played(subject, doing, PLAYING_MS / seats, options, strategies);
    figures.push(simulatedResults(result)[seat]!);
  }
  return meanOf(figures);
}

/** The best against itself. Its seats' wins are not independent, since they share out the games. */
function parOf({ analysis, seats }: Subject, result: SimulationResult): Figure {
  if (analysis) return meanOf(exactResults(analysis));
  if (result.payoffs) return meanOf(simulatedResults(result));
  const won = result.games - result.draws - result.unfinished;
  const [low, high] = wilson(won, result.games);
  return { value: won / result.games / seats, interval: [low / seats, high / seats] };
}

/** By name, with the best player last. `result` is that of the best in every seat. */
export async function skillOf(
  subject: Subject,
  result: SimulationResult,
): Promise<Map<string, Figure>> {
  const { kit, best, bestName } = subject;
  const levels = Object.entries(kit.opponents);
  const hasRandom = levels.some(([, level]) => level === randomPlay);
  const skill = new Map<string, Figure>();
  // Each level thinks harder than the last, so once one cannot be solved, the rest are not tried.
  let maySolve = subject.analysis !== undefined;
  for (const [name, level] of hasRandom ? levels : [['random', randomPlay] as const, ...levels]) {
    if (level === best) continue;
    const exact: Figure | undefined = maySolve
      ? solvedAgainstBest(subject, name, level)
      : undefined;
    maySolve = exact !== undefined;
    const shown = level === randomPlay && name !== 'random' ? `random (${name})` : name;
    skill.set(shown, exact ?? (await playedAgainstBest(subject, name, level)));
  }
  return skill.set(bestName, parOf(subject, result));
}
