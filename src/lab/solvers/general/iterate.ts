// Strategy iteration, one component at a time: work out the odds of the chosen moves exactly, let
// the seats change the moves that they can better, and repeat until none can.

import { mix } from '../../../core/seed.js';
import { markEndless, moveOn, stall, tryForFree } from './circles.js';
import { TooLarge } from '../limits.js';
import { eachComponent } from '../components.js';
import { Eliminator } from './eliminate.js';
import { realGain } from '../rounding.js';
import { Solution } from './solution.js';
import { guessChoices, sweep, SWEEP_TOLERANCE, sweepOdds } from './sweep.js';

/** A smaller gain may be only rounding. It is raised, up to the most, if rounding makes play cycle. */
const TOLERANCE = 1e-14;
const MOST_TOLERANCE = 1e-10;
/** Rounds in which all seats change at once. That is quickest, but need not settle. */
const EAGER_ROUNDS = 20;
/** With three seats or more there may be nothing to settle on. */
const MOST_ROUNDS = 200;
const MOST_SWEEPS = 2000;
/** The steps that quick elimination may take for each edge. */
const QUICK_STEPS = 12;
/** The steps of the two slow methods. */
const MOST_STEPS = 2e9;

export class Iteration {
  /** False once a component has been left with a seat that could do better. */
  settled = true;
  readonly solution: Solution;

  readonly #eliminator: Eliminator;
  /** The free seats, the last first. */
  readonly #seats: readonly number[];
  #members: Int32Array = new Int32Array(0);
  #method: 'quick' | 'sweeps' | 'thorough' | 'patient' = 'quick';
  #edges = 0;
  #tolerance = TOLERANCE;
  #onSweep = (): void => undefined;

  constructor(solution: Solution) {
    this.solution = solution;
    this.#eliminator = new Eliminator(solution);
    this.#seats = solution.free.flatMap((free, seat) => (free ? [seat] : [])).reverse();
  }

  /** Solves the nodes that are new. `report` hears how many are done, and again in a long wait. */
  solve(report?: (done: number, waiting: boolean) => void): void {
    const { solution } = this;
    const { graph, solved } = solution;
    if (solved === graph.nodes) return;
    solution.makeRoom();
    solution.chosen.set(graph.firstChoice.subarray(solved, graph.nodes), solved);
    this.improveFrom(solved, report);
  }

  /** The most that one free seat could gain at any position, if the others kept to their choices. */
  gap(): number {
    // Settling is finding that no seat has a better strategy.
    return this.settled ? 0 : gapOf(this.solution, this.#seats);
  }

  /** Solves the nodes from `first` on, starting from the choices that they have. */
  improveFrom(first: number, report?: (done: number, waiting: boolean) => void): void {
    const { solution } = this;
    let done = 0;
    this.#onSweep = () => report?.(done, true);
    eachComponent(solution.graph, first, (members) => {
      if (!this.#settle(members)) this.settled = false;
      markEndless(solution, members);
      report?.((done += members.length), false);
    });
    solution.solved = solution.graph.nodes;
  }

  #settle(members: Int32Array): boolean {
    const { solution } = this;
    const { firstChoice, endChoice, firstEdge, target, endings } = solution.graph;
    let loops = members.length > 1;
    this.#edges = 0;
    for (const node of members) {
      const end = firstEdge[endChoice[node]!]!;
      let edge = firstEdge[firstChoice[node]!]!;
      this.#edges += end - edge;
      for (; !loops && edge < end; edge++) loops = target[edge] === node;
      solution.setEnding(node, endings - 1);
      solution.trapped[node] = 0;
    }
    sweep(solution, members, 0);
    if (!loops && !moveOn(solution, members, TOLERANCE)) return true;

    this.#members = members;
    this.#method = 'quick';
    this.#tolerance = TOLERANCE;
    this.#evaluate();
    for (let round = 0; round < EAGER_ROUNDS && this.#improve(); round++) this.#evaluate();
    if (!this.#takeTurns()) return false;
    for (const seat of this.#seats) {
      if (!tryForFree(solution, members, seat, this.#tolerance)) continue;
      this.#evaluate();
      if (!this.#takeTurns()) return false;
    }
    if (!moveOn(solution, members, this.#tolerance)) return true;
    this.#evaluate();
    return this.#takeTurns();
  }

  /**
   * A seat changes only once every later seat has its best reply. With two seats that is Hoffman
   * and Karp's method, in which the first seat's values only rise, so it must end.
   */
  #takeTurns(): boolean {
    const { solution } = this;
    const members = this.#members;
    // With payoffs, one seat's gain need not be the other's loss.
    const duel =
      solution.free.length === 2 && this.#seats.length === 2 && solution.graph.payees === 0;
    const mustEnd = duel || this.#seats.length < 2;
    const changes = (seat: number): boolean =>
      this.#improve(seat) || stall(solution, members, seat, duel && seat === 0, this.#tolerance);

    const seen = new Set<number>();
    for (let round = 0; this.#seats.some(changes); round++) {
      this.#evaluate();
      const hash = members.reduce((hash, node) => mix(hash ^ solution.chosen[node]!), 1);
      const cycles = seen.has(hash);
      if (!mustEnd && (cycles || round === MOST_ROUNDS)) return false;
      if (cycles) {
        if ((this.#tolerance *= 10) > MOST_TOLERANCE) return false;
        seen.clear();
      }
      seen.add(hash);
    }
    return true;
  }

  /** Betters single moves, for one seat or for all. Returns whether any changed. */
  #improve(seat?: number): boolean {
    const { solution } = this;
    let changed = false;
    for (const node of this.#members) {
      if (seat !== undefined && solution.graph.seat[node] !== seat) continue;
      if (solution.improve(node, this.#tolerance)) changed = true;
    }
    return changed;
  }

  /** Works out the odds of the chosen moves, by the cheapest method that has not failed here. */
  #evaluate(): void {
    const { solution } = this;
    const members = this.#members;
    if (this.#method === 'quick') {
      if (this.#eliminator.run(members, QUICK_STEPS * this.#edges + 10_000)) return;
      this.#method = 'sweeps';
      this.#tolerance = Math.max(this.#tolerance, SWEEP_TOLERANCE);
      // Each evaluation is slow from here on, so it pays to guess the choices well first.
      guessChoices(solution, members, this.#onSweep);
    }
    if (this.#method === 'sweeps') {
      if (sweepOdds(solution, members, MOST_SWEEPS, this.#onSweep)) return;
      this.#method = 'thorough';
    }
    if (this.#method === 'thorough' && this.#eliminator.run(members, MOST_STEPS)) return;
    this.#method = 'patient';
    if (sweepOdds(solution, members, MOST_STEPS / this.#edges, this.#onSweep)) return;
    throw new TooLarge(
      `Play can wander among ${members.length} positions for too long to work out exactly.`,
      "A model's positionKey or candidates may make them fewer.",
      { reason: 'too-tangled', hook: 'positionKey', positions: members.length },
    );
  }
}

/** The odds when one `seat` plays best, if any does, and all others keep to these choices. */
export function replyTo({ graph, free, chosen }: Solution, seat?: number): Solution {
  const reply = new Solution(
    graph,
    free.map((_, other) => other === seat),
  );
  reply.chosen.set(chosen.subarray(0, graph.nodes));
  new Iteration(reply).improveFrom(graph.endings);
  return reply;
}

/** The most that one of these seats could gain at any position by a strategy of its own. */
export function gapOf(solution: Solution, seats: readonly number[]): number {
  const { endings, nodes } = solution.graph;
  let gap = 0;
  for (const seat of seats) {
    const reply = replyTo(solution, seat);
    for (let node = endings; node < nodes; node++)
      gap = Math.max(gap, reply.value(node, seat) - solution.value(node, seat));
  }
  return realGain(gap);
}
