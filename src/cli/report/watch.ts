// What is seen of many games between the best players.

import { isList } from '../../core/json.js';
import type { SimulationResult } from '../../lab/simulate/results.js';
import type { SimulatedGameEnd, SimulatedMove } from '../../lab/simulate/run.js';
import type { Scored } from '../../turns/seats.js';
import { turnCounter } from '../experiments/measures.js';
import { played, type Subject } from './subject.js';

export interface Watched {
  readonly result: SimulationResult;
  /** Of each finished game: the turns of all players together, or a solitaire's moves. */
  readonly lengths: readonly number[];
  /** The final scores, by whose they are. */
  readonly scores: ReadonlyMap<string, readonly number[]>;
  /** Whether a player ever had a choice. */
  readonly hasChoices: boolean;
  /** Every score that a turn started with. */
  readonly scoresSeen: ReadonlySet<number>;
  /** In an unsolved game for two: both scores at each turn of the first player, and whether they won. */
  readonly duels: readonly { turns: readonly (readonly number[])[]; isWon: boolean }[];
}

const PLAYING_MS = 15_000;

export async function watch(subject: Subject): Promise<Watched> {
  const { kit, rules, seats, analysis } = subject;
  const counter = turnCounter();
  const lengths: number[] = [];
  const scores = new Map<string, number[]>();
  const scoresSeen = new Set<number>();
  const duels: Watched['duels'][number][] = [];
  let turns: (readonly number[])[] = [];
  let hasChoices = false as boolean;
  let isNewTurn = true;

  function onMove(move: SimulatedMove): void {
    counter.onMove!(move);
    hasChoices ||= rules.actions(move.before).length > 1;
    const { scores: now, turn } = move.before as Scored;
    if (isNewTurn && isList(now)) {
      for (const score of now) scoresSeen.add(score);
      if (turn === 0 && seats === 2 && !analysis) turns.push(now);
    }
    isNewTurn = move.after.turn !== turn;
  }

  function onGame({ state, moves }: SimulatedGameEnd): void {
    duels.push({ turns, isWon: state.winner === 0 });
    [turns, isNewTurn] = [[], true];
    if (state.turn !== null) return;
    lengths.push(seats > 1 ? counter.turns() : moves);
    for (let seat = 0; seat < seats; seat++) {
      const score = kit.score?.(state, seat) ?? rules.payoffs?.(state)?.[seat];
      if (score === undefined) return;
      const loser = seats === 2 ? 'Loser' : 'Others';
      const whose = seats === 1 ? 'Player' : seat === state.winner ? 'Winner' : loser;
      if (!scores.has(whose)) scores.set(whose, []);
      scores.get(whose)!.push(score);
    }
  }

  const result = await played(subject, 'playing', PLAYING_MS, { onMove, onGame });
  // The winner comes first.
  const sorted = new Map([...scores].sort(([a], [b]) => b.localeCompare(a)));
  return { result, lengths, scores: sorted, hasChoices, scoresSeen, duels };
}
