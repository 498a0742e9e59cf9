// Fills a table, one wave at a time. Each method solves the rings that it is sure of, and hands the
// rest to a slower one: secants, then Newton's method, then sweeps, and last the careful solver.

import { margin } from '../rounding.js';
import { solveCarefully } from './stalls.js';
import { Lines } from './newton.js';
import { placesAt } from './phases.js';
import { LANES, Pricer } from './pricer.js';
import { priceRings, Ring, type Round } from './rings.js';
import { Secants } from './secants.js';
import { impatient, type Table } from './table.js';
import type { Solved } from './build.js';
import { wavesOf } from './order.js';

/** A ring takes two or three. With three players it may go round for ever. */
const MOST_TRIES = 10;
const MOST_SWEEPS = 1000;
/** How far from the truth sweeps may leave a chance. */
const SWEEP_ERROR = 1e-13;
/** Ties that could be kept up for ever take a turn with little chance in it, and so a small game. */
const SMALL_GAME = 50_000;
const MOST_REMEMBERED = 5000;

export class TableSolver {
  readonly #table: Table;
  readonly #solved: Solved;
  readonly #pricer: Pricer;
  readonly #maxPositions: number;
  readonly #report: (done: number) => void;
  /** By lane. */
  readonly #rings: readonly Ring[];
  readonly #lines: readonly Lines[];
  readonly #secants: readonly Secants[];
  /** By standing: 1 once its wave is solved. */
  readonly #isSettled: Uint8Array;
  /** Solved last turns, by where their results lead. Many standings have the same. */
  readonly #lastTurns = new Map<string, number>();
  #done = 0;

  constructor(solved: Solved, maxPositions: number, report: (done: number) => void) {
    const { table, turn } = (this.#solved = solved);
    this.#table = table;
    this.#pricer = new Pricer(turn.graph, turn.stakeOf);
    this.#maxPositions = maxPositions;
    this.#report = report;
    this.#rings = Array.from({ length: LANES }, () => new Ring(table));
    this.#lines = this.#rings.map(() => new Lines(table));
    this.#secants = this.#rings.map(() => new Secants());
    this.#isSettled = new Uint8Array(table.size).fill(1, 0, table.seats + 1);
  }

  solve(levels: Int32Array): void {
    const table = this.#table;
    const isTaken = new Uint8Array(table.size);
    const unsolved = (rounds: readonly Round[]): Round[] =>
      rounds.filter(({ standings }) => Number.isNaN(table.worths[standings[0]!]));
    for (const wave of wavesOf(table, levels)) {
      const before = this.#done;
      let rounds: Round[] = [];
      for (const standing of wave) {
        if (table.isUnreached(standing)) table.settle(standing);
        if (isTaken[standing] || table.isUnreached(standing)) continue;
        rounds.push(this.#roundFrom(standing));
        for (const each of rounds.at(-1)!.standings) isTaken[each] = 1;
      }
      if (table.seats <= 2 && !table.hasDraws) this.#byValue(rounds);
      this.#byNewton((rounds = unsolved(rounds)));
      rounds = unsolved(rounds);
      if (rounds.length > 0 && !this.#bySweeps(rounds))
        this.#carefully(rounds.flatMap(({ standings }) => standings));
      for (const standing of wave) this.#isSettled[standing] = 1;
      this.#report((this.#done = before + wave.length));
    }
  }

  #roundFrom(first: number): Round {
    const table = this.#table;
    const standings: number[] = [];
    let standing = table.turns.rounds === undefined ? first : 0;
    while (standings.length < table.seats && standing > table.seats) {
      standings.push(standing);
      standing = table.after(standing, placesAt(table.phaseAt(standing), standing)[0]!);
    }
    return standing === first
      ? { standings, isRound: true }
      : { standings: [first], isRound: false };
  }

  /** Opens, one by one, those of the rounds that lead only to what is solved. */
  #opener(rounds: readonly Round[]): (ring: Ring) => boolean {
    let next = 0;
    return (ring) => {
      while (next < rounds.length) {
        if (!ring.open(rounds[next++]!) || this.#recall(ring)) continue;
        for (let i = 0; ring.round.isRound && i < ring.length; i++)
          ring.links[i]!.stay = this.#guess(ring.after(i).standing);
        return true;
      }
      return false;
    };
  }

  #byValue(rounds: readonly Round[]): void {
    const { seats } = this.#table;
    priceRings(this.#pricer, this.#rings, {
      fill: this.#opener(seats === 1 ? rounds.filter(({ isRound }) => !isRound) : rounds),
      read: (ring, lane, i) => {
        const { value } = ring.links[i]!;
        if (ring.round.isRound) this.#secants[lane]!.read(ring, i, value);
        else ring.links[0]!.row.set(seats === 1 ? [1, 0, value] : [value, 1 - value, 0]);
      },
      finish: (ring, lane) => {
        const outcome = ring.round.isRound ? this.#secants[lane]!.step(ring) : 'solved';
        if (outcome === 'solved') this.#keep(ring);
        return outcome !== 'closer' || ring.tries === MOST_TRIES;
      },
    });
  }

  #byNewton(rounds: readonly Round[]): void {
    priceRings(this.#pricer, this.#rings, {
      fill: this.#opener(rounds),
      read: (ring, lane, i) => {
        this.#lines[lane]!.follow(this.#pricer, lane, ring, i, this.#isSettled);
      },
      finish: (ring, lane) => {
        const lines = this.#lines[lane]!;
        const isClosed = lines.close(ring);
        const holds = !ring.round.isRound || (ring.tries > 1 && !lines.isChanged);
        if (isClosed && !holds && ring.tries < MOST_TRIES) return false;
        if (isClosed && holds && (lines.advances || !ring.round.isRound)) this.#keep(ring);
        else this.#carefully(ring.round.standings);
        return true;
      },
    });
  }

  /** For rings that lead to each other. Returns false, with none solved, if they do not settle or if somebody might stall. */
  #bySweeps(rounds: readonly Round[]): boolean {
    const table = this.#table;
    const { seats, worths } = table;
    const standings = rounds.flatMap((round) => round.standings);
    if (
      table.turns.ending === 'equal-turns' &&
      standings.length * this.#solved.turn.graph.operations.size < SMALL_GAME
    )
      return false;

    // Every row starts empty, so what its chances lack of 1 is the share that still rests on that guess.
    for (const standing of standings) table.settle(standing, 1);
    const latest = { error: Infinity, advances: true };
    for (let sweeps = 0; sweeps < MOST_SWEEPS && latest.error > SWEEP_ERROR; sweeps++) {
      Object.assign(latest, { error: 0, advances: true });
      let next = 0;
      priceRings(this.#pricer, this.#rings, {
        fill: (ring) => {
          if (next === rounds.length) return false;
          ring.open(rounds[next++]!);
          for (let i = 0; i < ring.length; i++)
            ring.links[i]!.stay = impatient(worths[ring.after(i).standing]!);
          return true;
        },
        read: (ring, lane, i) => {
          this.#lines[lane]!.follow(this.#pricer, lane, ring, i, this.#isSettled);
        },
        finish: (ring, lane) => {
          const lines = this.#lines[lane]!;
          const isClosed = lines.close(ring);
          latest.advances &&= isClosed && (lines.advances || seats === 1);
          for (let i = 0; isClosed && i < ring.length; i++) {
            const { standing, row } = ring.links[i]!;
            const before = worths[standing]!;
            let unknown = 1;
            for (let column = 0; column <= seats; column++) unknown -= row[column]!;
            table.write(standing, row, Math.max(0, unknown));
            latest.error = Math.max(
              latest.error,
              unknown,
              Math.abs(worths[standing]! - before) / margin(before, 1),
            );
          }
          this.#report(this.#done + standings.length * (1 - 0.95 ** sweeps));
          return true;
        },
      });
    }
    const isSolved = latest.error <= SWEEP_ERROR && latest.advances;
    for (const standing of standings) {
      if (isSolved) table.settle(standing);
      else worths[standing] = NaN;
    }
    return isSolved;
  }

  #carefully(standings: readonly number[]): void {
    solveCarefully(this.#solved, standings, this.#maxPositions);
  }

  #keep(ring: Ring): void {
    for (let i = 0; i < ring.length; i++)
      this.#table.write(ring.links[i]!.standing, ring.links[i]!.row);
    const key = this.#lastTurnKey(ring);
    if (key && this.#lastTurns.size < MOST_REMEMBERED)
      this.#lastTurns.set(key, ring.links[0]!.standing);
    this.#report((this.#done += ring.length));
  }

  #lastTurnKey({ round, links }: Ring): string | undefined {
    if (round.isRound || links[0]!.played || this.#table.turns.rounds !== undefined)
      return undefined;
    const { next } = links[0]!;
    let key = '';
    for (let result = 0; result < next.length; result++)
      if (result === 0 || next[result] !== next[result - 1]) key += `${result}:${next[result]!} `;
    return key;
  }

  /** Solves a last turn that is just like an earlier one, and returns whether it was. */
  #recall(ring: Ring): boolean {
    const key = this.#lastTurnKey(ring);
    const twin = key === undefined ? undefined : this.#lastTurns.get(key);
    if (twin === undefined) return false;
    const { values, width } = this.#table;
    this.#table.write(ring.links[0]!.standing, values.subarray(twin * width, (twin + 1) * width));
    this.#report(++this.#done);
    return true;
  }

  /** Carries on from solved neighbours, which usually gets most choices right at the first try. */
  #guess(standing: number): number {
    const { worths, seats } = this.#table;
    const { ranges, offset, size } = this.#table.phaseAt(standing);
    const stride = size / ranges[0]!.size;
    const at = (step: number): number =>
      standing + step < offset + size ? worths[standing + step]! : NaN;
    if (seats === 1) return at(1) || 0;
    const guess = at(1) + at(stride) - at(stride + 1);
    return impatient(guess > 0 && guess < 1 ? guess : at(1) || at(stride) || 1 / seats);
  }
}
