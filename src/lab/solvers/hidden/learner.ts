// Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), for one seat in a round.
// Two learners that take turns against each other's plans come, on average, to an equilibrium.

import { VALUES, type BluffRound, type Side } from './round.js';

/** The share of the average that goes to the latest chances, for sights that the seat has long shunned. */
const LATEST = 1e-10;
/**
 * The weight of a guess that the last pass's regrets will come again. It settles a small round a hundred
 * times sooner, but can stall a large one, so it begins once there have been more passes than leaves.
 */
const OPTIMISM = 0.1;

export class Learner {
  /** By move: the chance of making all the seat's moves up to it. */
  readonly plan: Float64Array;

  readonly #side: Side;
  readonly #parents: Int32Array;
  readonly #firstMoves: Int32Array;
  /** The leaves, in the order of the rival's last move, since its plan soon leaves out most of those. */
  readonly #firstLeaves: Int32Array;
  readonly #lastMoves: Int32Array;
  readonly #weights: Float64Array;
  /** By move. */
  readonly #worths: Float64Array;
  readonly #regrets: Float64Array;
  readonly #latest: Float64Array;
  readonly #planSums: Float64Array;
  #passes = 0;

  constructor({ sides, luck, outcomes }: BluffRound, seat: number) {
    const side = (this.#side = sides[seat]!);
    const rival = sides[1 - seat]!;
    this.#parents = Int32Array.from(side.parents);
    this.#firstMoves = Int32Array.from(side.firstMoves);
    const byMove = (): Float64Array => new Float64Array(side.chances.length);
    this.#worths = byMove();
    this.#regrets = byMove();
    this.#planSums = byMove();
    this.#latest = Float64Array.from(side.chances);
    this.plan = byMove().fill(1, 0, 1);
    this.#replan(0);

    const firstLeaves = (this.#firstLeaves = new Int32Array(rival.chances.length + 1));
    for (const move of rival.lastMoves) firstLeaves[move]!++;
    for (let move = 1; move < firstLeaves.length; move++)
      firstLeaves[move]! += firstLeaves[move - 1]!;
    this.#lastMoves = new Int32Array(luck.length);
    this.#weights = new Float64Array(luck.length);
    rival.lastMoves.forEach((move, leaf) => {
      const place = --firstLeaves[move]!;
      this.#lastMoves[place] = side.lastMoves[leaf]!;
      this.#weights[place] = luck[leaf]! * outcomes[leaf]!.odds[VALUES + seat]!;
    });
  }

  learn(rivalPlan: Float64Array): void {
    const passes = ++this.#passes;
    this.#weigh(rivalPlan);
    // Not `**`, which engines round differently.
    const kept = 1 - 1 / (passes * Math.sqrt(passes) + 1);
    this.#regret(kept, passes > this.#weights.length ? OPTIMISM : 0);
    this.#replan(passes * passes * passes);
  }

  /** Sets the seat's chances in the round to the average of its plans. */
  average(): void {
    const { firstMoves, chances } = this.#side;
    const sums = this.#planSums;
    for (let sight = 0; sight + 1 < firstMoves.length; sight++) {
      const [first, end] = [firstMoves[sight]!, firstMoves[sight + 1]!];
      let total = 0;
      for (let move = first; move < end; move++)
        total += chances[move] = sums[move]! + LATEST * sums[0]! * this.#latest[move]!;
      for (let move = first; move < end; move++) chances[move]! /= total;
    }
  }

  #weigh(rivalPlan: Float64Array): void {
    const [firstLeaves, lastMoves, weights] = [this.#firstLeaves, this.#lastMoves, this.#weights];
    const worths = this.#worths.fill(0);
    for (let move = 0; move < rivalPlan.length; move++) {
      const reach = rivalPlan[move]!;
      if (reach === 0) continue;
      for (let leaf = firstLeaves[move]!; leaf < firstLeaves[move + 1]!; leaf++)
        worths[lastMoves[leaf]!]! += reach * weights[leaf]!;
    }
  }

  /** Each move's chance becomes its share of the regret for not having made it. */
  #regret(kept: number, optimism: number): void {
    const [parents, firstMoves] = [this.#parents, this.#firstMoves];
    const [worths, regrets, latest] = [this.#worths, this.#regrets, this.#latest];
    // A move's worth is of no more use once its regret is known.
    const shares = worths;
    for (let sight = parents.length - 1; sight >= 0; sight--) {
      const first = firstMoves[sight]!;
      const end = firstMoves[sight + 1]!;
      // With one move, there is nothing to regret.
      if (end === first + 1) {
        worths[parents[sight]!]! += worths[first]!;
        continue;
      }
      let mean = 0;
      for (let move = first; move < end; move++) mean += latest[move]! * worths[move]!;
      worths[parents[sight]!]! += mean;
      let total = 0;
      for (let move = first; move < end; move++) {
        const missed = worths[move]! - mean;
        const regret = regrets[move]! + missed;
        regrets[move] = regret * (regret > 0 ? kept : 0.5);
        const share = regrets[move]! + optimism * missed;
        total += shares[move] = share > 0 ? share : 0;
      }
      if (total > 0)
        for (let move = first; move < end; move++) latest[move] = shares[move]! / total;
    }
  }

  #replan(weight: number): void {
    const [parents, firstMoves] = [this.#parents, this.#firstMoves];
    const [plan, sums, latest] = [this.plan, this.#planSums, this.#latest];
    sums[0]! += weight;
    for (let sight = 0; sight < parents.length; sight++) {
      const reach = plan[parents[sight]!]!;
      for (let move = firstMoves[sight]!; move < firstMoves[sight + 1]!; move++)
        sums[move]! += weight * (plan[move] = reach * latest[move]!);
    }
  }
}
