// What skill is worth: random play and each level against the best.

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

/** The mean over the seats that the strategy could take. */
async function againstBest(subject: Subject, name: string, strategy: Strategy): Promise<Figure> {
  const { seats, best, flags, solvingMs } = subject;
  const seated = <Rival>(seat: number, rival: Rival): (Strategy | Rival)[] =>
    Array.from({ length: seats }, (_, each) => (each === seat ? strategy : rival));
  const doing = (verb: string, seat: number): string => `${verb} ${name} in seat ${seat + 1}`;

  const exact: Figure[] = [];
  for (let seat = 0; subject.analysis && seat < seats; seat++) {
    const ms = PATIENCE_MS + PATIENCE * solvingMs;
    const analysis = solved(subject, doing('solving', seat), seated(seat, null), ms);
    if (!analysis) break;
    exact.push(exactResults(analysis)[seat]!);
  }
  if (exact.length === seats) return meanOf(exact);

  const simulated: Figure[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const options = { seed: `${flags.seed ?? 0} ${seat}` };
    const ms = PLAYING_MS / seats;
    const result = await played(subject, doing('playing', seat), ms, options, seated(seat, best));
    simulated.push(simulatedResults(result)[seat]!);
  }
  return meanOf(simulated);
}

/** By name, with the best player last. `results` are those of the best in every seat. */
export async function skillOf(
  subject: Subject,
  results: readonly Figure[],
): Promise<Map<string, Figure>> {
  const { kit, best, bestName } = subject;
  const levels = Object.entries(kit.opponents);
  const hasRandom = levels.some(([, level]) => level === randomPlay);
  const skill = new Map<string, Figure>();
  for (const [name, level] of hasRandom ? levels : [['random', randomPlay] as const, ...levels]) {
    const shown = level === randomPlay && name !== 'random' ? `random (${name})` : name;
    if (level !== best) skill.set(shown, await againstBest(subject, name, level));
  }
  return skill.set(bestName, meanOf(results));
}
