// Fills in, for each standing at which a fixed seat is to move, the chance of each result.

import { quote } from '../../../core/check.js';
import { GameError, isGameError } from '../../../core/error.js';
import { staying, type Scored } from '../../../turns/seats.js';
import { someActions } from '../../model/guard.js';
import { spread } from '../samples.js';
import { Declined, type Problem } from '../solver.js';
import { pastFields, standingFields, type StandingFields } from './fixed-reads.js';
import { FixedSeat } from './fixed-seat.js';
import { Results } from './fixed-turn.js';
import { checkAsking, checkSpots } from './limits.js';
import { placesAt, type Phase } from './phases.js';
import { REFUSED } from './places.js';
import type { Table } from './table.js';

/** The standings that are played first, to find most results and to estimate the work. */
const SAMPLE = 200;
/** Following this many edges takes about as long as asking a strategy. */
const EDGES_IN_AN_ASKING = 50;

/** A strategy may fail at a standing that its play never reaches, which the general solver would not ask about. */
function declining<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!isGameError(error) || error.code !== 'illegal-action') throw error;
    throw new Declined(undefined, { cause: error });
  }
}

/** The phases in the order of play. Only the scores of earlier stages can be leads in a later one. */
function stagesOf({ phases, places, turns }: Table): Phase[][] {
  const stages: Phase[][] = [];
  for (const phase of phases.values())
    (stages[turns.rounds ? 0 : places.hasTies ? phase.mover : phase.epoch] ??= []).push(phase);
  return Object.values(stages);
}

/** The highest score from which a turn is taken, or which a seat that plays best can come to. */
function highestByBestPlay(table: Table): number {
  const { places, turns, firstPlayed } = table;
  if (turns.rounds) return Infinity;
  const highest = places.scores.reduce(
    (most, _, place) =>
      places.moves(place)
        ? table
            .rowOf(place)
            .subarray(0, firstPlayed)
            .reduce((a, b) => Math.max(a, b), Math.max(most, place))
        : most,
    0,
  );
  return places.scores[highest]!;
}

/** What was played at a standing of one table holds for the same standing of a larger one. */
function carryOver(from: Table, to: Table): void {
  const { tiers, scores, cards } = from.places;
  const renamed = scores.map((score, place) => to.places.find(tiers[place]!, score, cards[place]));
  for (const [name, phase] of from.phases) {
    for (let standing = phase.offset; standing < phase.offset + phase.size; standing++) {
      if (!from.played[standing]) continue;
      const index = to.standingAt(
        name,
        placesAt(phase, standing).map((place) => renamed[place]),
      );
      if (index !== undefined) to.played[index] = from.played[standing];
    }
  }
}

export class FixedSeats {
  readonly results = new Results();
  /** By seat. Those that play best, or have left, have none. */
  readonly bySeat: readonly (FixedSeat | undefined)[];

  readonly #problem: Problem;
  readonly #start: StandingFields;
  #latest: Table | undefined;

  constructor(problem: Problem, start: Scored, isAsked: boolean) {
    const turns = problem.model.turns!;
    const { cards } = (this.#start = standingFields(problem, start));
    // A card can be put back in a state only where it is kept as a turnGame keeps it.
    if (
      start.scores.some(
        (_, seat) => turns.cardOf?.(start, seat) !== (turns.cardOf && cards?.[seat]),
      )
    )
      throw new Declined();
    this.#problem = problem;
    const past = pastFields(problem);
    this.bySeat = problem.players.map((player, seat) =>
      player === 'best' || start.left.includes(seat)
        ? undefined
        : new FixedSeat(problem, seat, past, this.results),
    );
    const mover = this.bySeat[start.turn!];
    mover?.chancesFrom(start);
    if (isAsked) mover?.chancesFrom(start, someActions(problem.rules, start));
  }

  get readsScores(): boolean {
    return this.bySeat.some((seat) => seat?.asker.readsScores);
  }

  /** Returns false if there are results that the table lacks. `report` hears how many standings are done. */
  play(table: Table, report: (done: number) => void): boolean {
    if (this.#latest) carryOver(this.#latest, table);
    this.#latest = table;
    const byPlace = this.bySeat.map((): Float64Array[] => []);
    const isWhole = (): boolean =>
      table.firstPlayed + this.results.list.length === table.results.length;
    // A chaser's results pass every lead. A table that took those for leads would never stop growing.
    let ceiling = Math.max(...this.#start.scores, highestByBestPlay(table));
    let done = 0;
    return declining(() =>
      stagesOf(table).every((phases) => {
        let estimate = 0;
        for (const phase of phases) {
          phase.ceiling = ceiling;
          const sample = spread(Math.ceil(SAMPLE / phases.length), phase.size);
          for (const i of sample) {
            estimate +=
              (this.#playAt(table, phase.offset + i, byPlace) * phase.size) / sample.length;
            report(done);
          }
        }
        checkAsking(estimate, this.#problem.maxPositions);
        for (const { offset, size } of isWhole() ? phases : []) {
          for (let standing = offset; standing < offset + size; standing++) {
            this.#playAt(table, standing, byPlace);
            report(done++);
          }
        }
        if (!isWhole()) return false;
        for (const phase of phases) ceiling = Math.max(ceiling, this.#highestAfter(table, phase));
        return true;
      }),
    );
  }

  /** Returns the askings that a standing like this one takes. */
  #playAt(table: Table, standing: number, byPlace: readonly Float64Array[][]): number {
    const phase = table.phaseAt(standing);
    const inOrder = staying(this.#start);
    const mover = inOrder[phase.mover]!;
    const seat = this.bySeat[mover];
    if (!seat || table.isUnreached(standing)) return 0;
    const places = placesAt(phase, standing);
    table.played[standing] ??= byPlace[mover]![places[0]!];
    if (table.played[standing]) return 0;

    const seats = places.map((_, i) => inOrder[(phase.mover + i) % inOrder.length]!);
    const bySeat = <T>(own: readonly T[], byPlace: readonly T[]): T[] =>
      own.map((each, seat) =>
        seats.includes(seat) ? byPlace[places[seats.indexOf(seat)]!]! : each,
      );
    const { scores, left, cards } = this.#start;
    const { asker } = seat;
    const { chances, isOwn, askings } = seat.chancesAt({
      turn: mover,
      winner: null,
      scores: bySeat(scores, table.places.scores),
      left,
      ...(cards && { cards: table.turns.cardOf ? bySeat(cards, table.places.cards) : cards }),
      ...(table.turns.rounds !== undefined && { roundsPlayed: table.places.tiers[places[0]!]! }),
      ...(phase.chasers && { lastRound: { by: seats[phase.chasers]! } }),
    });
    table.played[standing] = chances;
    if (isOwn) byPlace[mover]![places[0]!] = chances;
    const { maxPositions } = this.#problem;
    if (standing % 100 === 0) checkSpots(seat.turn, maxPositions);
    checkAsking(asker.asked + seat.turn.edges / EDGES_IN_AN_ASKING, maxPositions);
    return isOwn ? (askings * phase.ranges[0]!.size) / phase.size : askings;
  }

  /** The highest score that a phase's fixed turns lead to. A choice that holds at every standing may be illegal at some. */
  #highestAfter(table: Table, { offset, size }: Phase): number {
    const exits = table.newExits();
    let highest = 0;
    for (let standing = offset; standing < offset + size; standing++) {
      const chances = table.played[standing];
      if (!chances) continue;
      const { places } = table.findExits(standing, exits);
      for (let i = 0; i < chances.length; i++) {
        const place = chances[i]! > 0 ? places[table.firstPlayed + i]! : 0;
        if (place === REFUSED)
          throw new GameError(
            'illegal-action',
            `A strategy ends a turn with ${quote(this.results.list[i])} where "bank" refuses that.`,
          );
        highest = Math.max(highest, place);
      }
    }
    return table.places.scores[highest]!;
  }
}
