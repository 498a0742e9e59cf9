// Holds a model's `throws` and `positionKey` to the real dice and the real states. A small game is
// checked whole, and a large one on a seeded sample.

import { quote } from '../../core/check.js';
import { diceFor } from '../../core/move.js';
import type { BaseState, Model, Ruleset } from '../../core/ruleset.js';
import type { Throw } from '../../core/turn.js';
import { isCounted } from '../../turns/counted.js';
import { untrue } from '../model/model.js';
import { countThrows, throwAt, throwLister } from '../model/throws.js';
import { TooLarge } from './limits.js';
import { CLOSE, isClose, margin } from './rounding.js';
import { sampler, takeAny, type Sampler } from './samples.js';

/** A solved game or turn, as the checks see it. */
export interface Checked {
  readonly rules: Pick<Ruleset, 'dice'>;
  readonly model: Model;
  /** The actions whose throws the solver has trusted. */
  actionsAt(state: BaseState): readonly unknown[];
  /** Where play goes on after a throw, and a `worth` that throws share only if they have one effect. */
  follow(state: BaseState, action: unknown, faces: number[]): MoveEffect;
  /** Refuses a state whose future is not that of its key. `worths` has the mean for each action. */
  checkKey(state: BaseState, worths: readonly number[]): void;
  /** A count of moves, which grows when `follow` has to explore a state that the solver never met. */
  size(): number;
}

export interface MoveEffect {
  readonly worth: number;
  readonly next: BaseState | undefined;
}

/** The moves that a check may always make, and its share of those that the solver made. */
const LEAST_MOVES = 16_000;
const SHARE = 1 / 60;
/** Of an action with more throws, only some lead on to further checks. */
const MOST_FOLLOWED = 216;
/** Telling a new state from an old one takes about as long as this many moves. */
const MOVES_TO_MEET = 3;
/** In Bernstein's inequality, this refuses true chances about once in 1e11. */
const DOUBT = 26;
/** A prime larger than any count of throws, to step through them out of order. */
const STEP = 100_000_007;

/** Where a worth lies among some rising ones, or -1. */
function placeIn(worths: Float64Array, worth: number): number {
  const least = worth - margin(worth, CLOSE);
  let low = 0;
  for (let high = worths.length; low < high;) {
    const middle = (low + high) >> 1;
    if (worths[middle]! < least) low = middle + 1;
    else high = middle;
  }
  return isClose(worth, worths[low] ?? NaN) ? low : -1;
}

class HookCheck {
  readonly #subject: Checked;
  readonly #throwsOf;
  readonly #below: Sampler = sampler();
  readonly #waiting: BaseState[] = [];
  readonly #seen = new Set<string>();
  readonly #allowance: number;
  #moves: number;

  constructor(subject: Checked, work: number) {
    this.#subject = subject;
    this.#throwsOf = throwLister(subject.rules, subject.model);
    this.#allowance = Math.max(LEAST_MOVES, SHARE * work);
    this.#moves = -subject.size();
  }

  /** Takes the solver's own states, which are spread over the game, in turn with those that they lead to. */
  run(samples: readonly BaseState[]): void {
    const spread = samples.filter((state) => this.#isNew(state, 0));
    for (let turn = 0; !this.#isSpent() && spread.length + this.#waiting.length > 0; turn++) {
      const state = takeAny(turn % 2 === 0 ? spread : this.#waiting, this.#below);
      if (state === undefined) continue;
      const worths = this.#subject.actionsAt(state).map((action) => this.#check(state, action));
      if (worths.length > 0) this.#subject.checkKey(state, worths);
    }
  }

  #isSpent(): boolean {
    return this.#moves + this.#subject.size() > this.#allowance;
  }

  #isNew(state: BaseState, cost: number): boolean {
    this.#moves += cost;
    return this.#seen.size < this.#seen.add(JSON.stringify(state)).size;
  }

  #worth(state: BaseState, action: unknown, faces: readonly number[], among: number): number {
    const { worth, next } = this.#subject.follow(state, action, [...faces]);
    this.#moves++;
    const isFollowed = among <= MOST_FOLLOWED || this.#below(among) < MOST_FOLLOWED / 10;
    if (next !== undefined && isFollowed && this.#isNew(next, MOVES_TO_MEET))
      this.#waiting.push(next);
    return worth;
  }

  /** Returns the action's mean worth. */
  #check(state: BaseState, action: unknown): number {
    const { model, rules } = this.#subject;
    const listed = this.#throwsOf(state, action);
    const worths = listed.map(({ faces }) => this.#worth(state, action, faces, listed.length));
    const dice = diceFor(rules, state, action);
    const mean = listed.reduce((sum, { chance }, i) => sum + chance * worths[i]!, 0);
    if (!model.throws || isCounted(model) || dice.length === 0) return mean;
    const fault = this.#throwsFault(state, action, dice, listed, worths, mean);
    if (fault) throw untrue('throws', state, `for ${quote(action)} ${fault}.`);
    return mean;
  }

  #throwsFault(
    state: BaseState,
    action: unknown,
    dice: readonly number[],
    listed: readonly Throw[],
    worths: readonly number[],
    mean: number,
  ): string | undefined {
    const count = countThrows(dice);
    const isWhole = count <= this.#allowance / 2;
    const tries = isWhole ? count : Math.floor(this.#allowance / 8);
    const effects = Float64Array.from(worths).sort();
    const hits = new Float64Array(effects.length);
    let realMean = 0;
    for (let i = 0; i < tries; i++) {
      const faces = isWhole
        ? throwAt(dice, (i * STEP) % count)
        : dice.map((sides) => 1 + this.#below(sides));
      let worth = NaN;
      try {
        worth = this.#worth(state, action, faces, tries);
      } catch (error) {
        // The solver has met the like of every listed throw, so this one is not among them.
        if (!(error instanceof TooLarge)) throw error;
      }
      const effect = placeIn(effects, worth);
      if (effect < 0) return `has none with the effect of the throw ${quote(faces)}`;
      hits[effect]!++;
      realMean += worth / tries;
      if (this.#moves + this.#subject.size() > 2 * this.#allowance) return undefined;
    }

    const chances = new Float64Array(effects.length);
    listed.forEach(({ chance }, i) => (chances[placeIn(effects, worths[i]!)]! += chance));
    const misses = chances.map((chance, effect) => {
      const luck = Math.sqrt(2 * DOUBT * tries * chance * Math.max(0, 1 - chance)) + DOUBT;
      return Math.abs(hits[effect]! - tries * chance) - (isWhole ? 0 : luck);
    });
    const worst = misses.reduce((most, miss, effect) => (miss > misses[most]! ? effect : most), 0);
    if (isWhole ? isClose(mean, realMean) : misses[worst]! <= 0) return undefined;
    const { faces } = listed[worths.findIndex((worth) => placeIn(effects, worth) === worst)]!;
    const real = `${isWhole ? '' : 'about '}${(hits[worst]! / tries).toPrecision(4)}`;
    return `gives the effect of the throw ${quote(faces)} a chance of ${chances[worst]!.toPrecision(4)}, but the dice give it ${real}`;
  }
}

/** `work` is what the solver has done, in moves. */
export function checkHooks(subject: Checked, samples: readonly BaseState[], work: number): void {
  const { model } = subject;
  if (model.positionKey || (model.throws && !isCounted(model)))
    new HookCheck(subject, work).run(samples);
}
