// What can be asked of a race to a target: the head start that evens it, and the chances by score.

import { modelOf } from '../../built-in/find-kit.js';
import { isList } from '../../core/json.js';
import { openingStep } from '../../core/move.js';
import { optionIn } from '../../kit/options.js';
import { wilson } from '../../lab/simulate/results.js';
import { gcd } from '../../turns/kinds.js';
import type { Scored } from '../../turns/seats.js';
import { SLIGHTEST } from '../analysis.js';
import { roundUp } from '../bars.js';
import type { Watched } from './watch.js';
import { played, simulatedResults, type Figure, type Subject } from './subject.js';

interface Race {
  readonly start: Scored;
  readonly target: number;
  /** Every score is a multiple of this. */
  readonly step: number;
}

export interface HeadStart {
  /** What each seat starts with. */
  readonly scores: readonly number[];
  readonly chances: readonly Figure[];
}

/** The first player's chance, as their turn starts. */
export interface ScoreCell extends Figure {
  readonly own: number;
  readonly rival: number;
}

export interface ScoreGrid {
  /** How far apart the cells are. A simulated cell covers all the scores up to the next one. */
  readonly width: number;
  readonly cells: readonly ScoreCell[];
}

const PLAYING_MS = 5000;
const MOST_CELLS_ACROSS = 13;
/** A simulated cell that fewer games passed through is left out. */
export const LEAST_GAMES = 30;

export function raceOf(
  { kit, rules, seats, analysis }: Subject,
  { scoresSeen }: Watched,
): Race | undefined {
  // A solution of hidden dice has neither odds nor play for scores that its own games never reach.
  if (analysis && rules.sight) return undefined;
  const start = openingStep(rules, seats).state as Scored;
  const target =
    (modelOf(kit, rules) ?? rules.model)?.turns?.target ?? optionIn(rules.options, 'target');
  if (seats < 2 || typeof target !== 'number' || !isList(start.scores)) return undefined;
  const scores = [...scoresSeen].map(Math.abs);
  if (!scores.every(Number.isInteger)) return undefined;
  return { start, target, step: scores.reduce(gcd, 0) || 1 };
}

const leadOf = (chances: readonly Figure[]): number => chances[0]!.value - chances.at(-1)!.value;

/** Whether the first seat and the last differ by more than rounding, or than luck. */
export function isUneven(chances: readonly Figure[]): boolean {
  const [first, last] = [chances[0]!, chances.at(-1)!].map(
    ({ value, interval, slack = 0 }) => interval ?? [value, value + slack + SLIGHTEST],
  );
  return first![0] > last![1] || last![0] > first![1];
}

/** Undefined if none is found that helps. Each seat is a little further behind, and gets a little more. */
export async function headStartOf(
  subject: Subject,
  { start, target, step }: Race,
  asItIs: readonly Figure[],
): Promise<HeadStart | undefined> {
  if (!isUneven(asItIs)) return undefined;
  const { analysis, seats } = subject;
  const lead = leadOf(asItIs);
  const most = Math.floor((target - 1 - Math.max(...start.scores)) / step);

  async function giving(steps: number): Promise<HeadStart> {
    const given = Math.max(0, Math.min(most, Math.round(steps)));
    const scores = start.scores.map((score, seat) => {
      const behind = lead > 0 ? seat : seats - 1 - seat;
      return score + step * Math.round((given * behind) / (seats - 1));
    });
    const from = { ...start, scores };
    const chances = analysis
      ? analysis.winChances(from).map((value) => ({ value }))
      : simulatedResults(await played(subject, 'trying a head start', PLAYING_MS, { from }));
    return { scores, chances };
  }

  // The lead falls nearly in a line, so one trial shows about where it reaches 0.
  const trial = Math.ceil(most / 5);
  const guess = (trial * lead) / (lead - leadOf((await giving(trial)).chances)) || 0;
  const gapOf = ({ chances }: HeadStart): number => Math.abs(leadOf(chances));
  let best = await giving(guess);
  for (const direction of analysis ? [-1, 1] : []) {
    for (let steps = guess + direction; ; steps += direction) {
      const next = await giving(steps);
      if (gapOf(next) >= gapOf(best)) break;
      best = next;
    }
  }
  const isSame = best.scores.every((score, seat) => score === start.scores[seat]);
  return !isSame && gapOf(best) < Math.abs(lead) ? best : undefined;
}

function simulatedCells({ duels }: Watched, target: number, width: number): ScoreCell[] {
  const cells = new Map<string, { own: number; rival: number; games: number; wins: number }>();
  for (const { turns, isWon } of duels) {
    const places = turns
      .filter((scores) => scores.every((score) => score >= 0 && score < target))
      .map((scores) => scores.map((score) => score - (score % width)));
    // A game counts once in a cell, however long it stays there.
    for (const [key, [own, rival]] of new Map(places.map((place) => [place.join(), place]))) {
      const { games = 0, wins = 0 } = cells.get(key) ?? {};
      cells.set(key, { own: own!, rival: rival!, games: games + 1, wins: wins + Number(isWon) });
    }
  }
  return [...cells.values()]
    .filter(({ games }) => games >= LEAST_GAMES)
    .map(({ own, rival, games, wins }) => ({
      own,
      rival,
      value: wins / games,
      interval: wilson(wins, games),
    }));
}

export function scoreGridOf(
  { analysis }: Subject,
  { start, target, step }: Race,
  watched: Watched,
): ScoreGrid {
  // Simulated cells are wider, so that more games pass through each.
  const across = analysis ? MOST_CELLS_ACROSS : MOST_CELLS_ACROSS / 2;
  const width = step * roundUp(Math.max(1, target / step / across));
  if (!analysis) return { width, cells: simulatedCells(watched, target, width) };
  const scores = Array.from({ length: Math.ceil(target / width) }, (_, i) => i * width);
  const cells = scores.flatMap((own) =>
    scores.map((rival) => {
      const state = { ...start, scores: [own, rival] };
      return { own, rival, value: analysis.winChances(state)[0]! };
    }),
  );
  return { width, cells };
}
