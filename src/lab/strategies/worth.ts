// What the end of a turn is worth, by estimate, when the user has not said.

import type { Holding, TurnStructure } from '../../core/turn.js';
import { bestRival, rivals, type Scored } from '../../turns/seats.js';
import { banked, keyFor } from '../../turns/structure.js';
import { UNKNOWN } from '../solvers/turns/explore.js';
import type { TurnGraph } from '../solvers/turns/turn-graph.js';

export type Worth = (holding: Holding) => number;

/** The points of a turn that is played for the best mean score. */
export interface Pace {
  readonly mean: number;
  readonly deviation: number;
}

// Rough estimates, counted in turns of the mean score.

/** The advantage of being next to roll. */
const TEMPO = 0.5;
/** What the last turn adds to the length of a race. */
const LAST_TURN = 1;
/** The lead that a rival's last turn overtakes about one time in three. */
const CHASE = 1.5;
/** A logistic curve of this scale has the spread of a normal one. */
const LOGISTIC = 0.55;
/** The best turn that a card allows cannot be had every time, so later rounds count for less. */
const FADING = 0.85;

function gainsOf(turns: TurnStructure, { results }: TurnGraph, holding: Holding): number[] {
  return results.map((result) => {
    const after = result === UNKNOWN ? holding : banked(turns, result, holding);
    return after ? Math.min(after.score - holding.score, turns.target ?? Infinity) : -Infinity;
  });
}

export function paceOf(turns: TurnStructure, graph: TurnGraph, holding: Holding): Pace {
  const { operations, root } = graph;
  const gains = gainsOf(turns, graph, holding);
  const values = operations.price(gains);
  const mean = values[root]!;
  if (!(mean > 0)) return { mean: 1, deviation: 1 };
  const square = operations.price(
    gains.map((gain) => gain ** 2),
    (operation) => operations.best(operation, values),
  )[root]!;
  return { mean, deviation: Math.max(mean / 10, Math.sqrt(Math.max(0, square - mean ** 2))) };
}

/** An estimate of the chance of winning a race, or alone, of minus the turns to go. */
export function raceWorth(
  { target = 0, ending }: TurnStructure,
  state: Scored,
  { mean, deviation }: Pace,
): Worth {
  const turnsToGo = (score: number): number => Math.max(0, target - score) / mean;
  if (state.scores.length === 1)
    return ({ score }) => (score < target ? -turnsToGo(score) - LAST_TURN : 0);

  const seat = state.turn!;
  const best = bestRival(state);
  const luck = (turns: number): number =>
    ((LOGISTIC * deviation) / mean) * Math.sqrt(turns + LAST_TURN);
  // A greater lead would round every chance to 1, and leave nothing to choose by.
  const mine = turnsToGo(state.scores[seat]!);
  const furthest = mine + 10 * luck(2 * mine);
  const theirs = rivals(state).map((rival) => Math.min(turnsToGo(state.scores[rival]!), furthest));
  const { length } = state.scores;
  const last = state.lastRound?.by ?? (ending === 'last-round' ? seat : 0);
  const placeOf = (other: number): number => (other - last + length) % length;
  const chasers =
    (ending ?? 'first') === 'first'
      ? []
      : rivals(state).filter((rival) => placeOf(rival) > placeOf(seat));

  /** A race is a sum of many turns, so its odds grow about exponentially with the lead. */
  function winsRace(score: number): number {
    const own = turnsToGo(score);
    let against = 0;
    for (const turns of theirs)
      against += Math.exp(Math.min(600, (own + TEMPO - turns) / luck(own + turns)));
    return 1 / (1 + against);
  }

  /** Nobody who has yet to play in this round overtakes. */
  function staysAhead(score: number): number {
    const falls = (rival: number): number =>
      1 - Math.exp((state.scores[rival]! - score - 1) / (CHASE * mean));
    return chasers.reduce((chance, rival) => chance * falls(rival), 1);
  }

  return ({ score }) => {
    if (best < target && !state.lastRound)
      return score < target ? winsRace(score) : Math.max(winsRace(score), staysAhead(score));
    if (score > best) return staysAhead(score);
    // With equal turns, a tie plays another round.
    return score === best && ending === 'equal-turns' ? staysAhead(score) / 2 : 0;
  };
}

/** The score, and an estimate of what the card can still add. In the very last turn, only winning counts. */
export function roundsWorth(turns: TurnStructure, state: Scored, graph: TurnGraph): Worth {
  const later = turns.rounds! - state.roundsPlayed! - 1;
  if (later === 0) {
    if (state.scores.length === 1) return ({ score }) => score;
    const best = bestRival(state);
    if (rivals(state).every((rival) => rival < state.turn!))
      return ({ score }) => Math.sign(score - best) + score * 1e-9;
    // Every score that is already beaten loses alike.
    return ({ score }) => (score < best ? best - 1 + (score - best) * 1e-9 : score);
  }
  const futures = new Map<string | number, number>();
  return ({ score, card }) => {
    const key = keyFor(card);
    if (!futures.has(key))
      futures.set(key, graph.operations.price(gainsOf(turns, graph, { score, card }))[graph.root]!);
    return score + later ** FADING * futures.get(key)!;
  };
}
