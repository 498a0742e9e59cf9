// Walks every round of a match. A round starts at a state that hides nothing, if no other state looks the same.

import { quote } from '../../../core/check.js';
import type { GameError } from '../../../core/error.js';
import { sameJson } from '../../../core/json.js';
import { broken } from '../../../core/move.js';
import type { BaseState } from '../../../core/ruleset.js';
import { sightOf } from '../../../core/sight.js';
import { someActions } from '../../model/guard.js';
import { isClose } from '../rounding.js';
import type { Problem } from '../solver.js';
import { follower, type Follow, type News } from './follow.js';
import { hashOf, sightKey } from './hash.js';
import { Budget, BYTES, bytesOf, unsolvable } from './limits.js';
import { newRound, type RoundEnd, type BluffRound } from './round.js';

const SEATS = [0, 1];
/** The walk of a round is recursive. */
const LONGEST_ROUND = 500;
/** Earlier news weighs more, so that its order counts. It is not hashed, as a mean has rounding errors. */
const NEWS_GROWTH = 1.01;

/** A sight at which its seat is to move. */
interface Decision {
  readonly round: BluffRound;
  readonly firstMove: number;
  readonly parent: number;
  /** Hashes of what the seat has seen in the round, and of the legal actions. */
  readonly memory: number;
  readonly actions: number;
  readonly heard: number;
}

/** What a seat has seen and done in a round. */
interface Past {
  readonly key: number;
  readonly memory: number;
  /** Stands for the events that it has seen. */
  readonly heard: number;
  readonly move: number;
}

interface RoundStart {
  readonly state: BaseState;
  readonly keys: readonly number[];
  readonly round: BluffRound;
  /** The starts that its round leads to and that are yet to be looked at, once it has been walked. */
  next?: RoundStart[];
  isDone?: boolean;
}

function forgetful(seat: number, sight: BaseState): GameError {
  return unsolvable(
    'forgetful-sight',
    `seat ${seat} can come to ${quote(sight)} in two ways, so its sight forgets something that it knew or did. Keep the round's moves and throws in the state, and in the sight of whoever saw them, until nothing is hidden.`,
  );
}

export class Explorer {
  /** Each comes after all that it leads to. */
  readonly rounds: BluffRound[] = [];
  /** By the key of the mover's sight. */
  readonly decisions = new Map<number, Decision>();
  /** By the key of seat 0's sight. */
  readonly starts = new Map<number, RoundStart>();
  /** A sight that was met in two rounds. That is no fault if one of them proves not to be a round. */
  fault: GameError | undefined;

  readonly #problem: Problem;
  readonly #budget: Budget;
  /** The keys of sights that hide something. */
  readonly #blanked: Set<number>;
  readonly #follow: Follow;
  readonly #endings = new Map<string, RoundEnd>();
  /** By a key of all that a round's first move can lead to. */
  readonly #openings = new Map<number, RoundStart>();
  #total: number | undefined;
  #round!: BluffRound;
  #next = new Set<RoundStart>();

  constructor(problem: Problem, budget: Budget, blanked: Set<number>) {
    this.#problem = problem;
    this.#budget = budget;
    this.#blanked = blanked;
    this.#follow = follower(problem.rules, budget);
  }

  /** Whether a secret that equals its blank was taken for the start of a round. */
  get hasFalseStart(): boolean {
    return [...this.starts.values()].slice(1).some(({ keys }) => this.#looksBlanked(keys));
  }

  explore(): void {
    const { start } = this.#problem;
    if (start.turn === null) return;
    const keys = SEATS.map((seat) => sightKey(start, seat));
    for (const path = [this.#startAt(start, keys)]; path.length > 0;) {
      const last = path.at(-1)!;
      const next = (last.next ??= this.#walkRound(last)).pop();
      if (!next) {
        last.isDone = true;
        this.rounds.push(path.pop()!.round);
      } else if (!next.next) path.push(next);
      else if (!next.isDone)
        throw unsolvable(
          'repeating-round',
          `the round that starts at ${quote(next.state)} can come back. Use simulate.`,
        );
    }
  }

  #looksBlanked(keys: readonly number[]): boolean {
    return keys.some((key) => this.#blanked.has(key));
  }

  #startAt(state: BaseState, keys: readonly number[]): RoundStart {
    let start = this.starts.get(keys[0]!);
    if (!start) {
      this.starts.set(keys[0]!, (start = { state, keys, round: newRound() }));
      this.#budget.bytes += BYTES.round + bytesOf(state);
    }
    return start;
  }

  /** Returns the starts that it leads to. */
  #walkRound(start: RoundStart): RoundStart[] {
    const { state, keys, round } = start;
    const seat = state.turn!;
    const actions = someActions(this.#problem.rules, state);
    const opening = this.#openingOf(state, actions);
    const twin = this.#openings.get(opening);
    const past = { key: 0, memory: 0, heard: 0, move: 0 };
    this.#round = round;
    if (twin) {
      // A state may show how the last round ended until the next is under way. Its round is then another's.
      const decision = this.decisions.get(twin.keys[seat]!)!;
      this.decisions.set(keys[seat]!, { ...decision, actions: hashOf(actions) });
      this.#addLeaf(twin.round, [past, past], 1);
      return [twin];
    }
    this.#openings.set(opening, start);
    this.#next = new Set();
    this.#walk(state, [past, past], () => 0, 1, 0);
    return [...this.#next].reverse();
  }

  #openingOf(state: BaseState, actions: readonly unknown[]): number {
    const hash = hashOf(state);
    const effects = actions.map((action) => {
      const keys: number[] = [];
      this.#follow(state, hash, action, (after, chance) => keys.push(sightKey(after, 0), chance));
      return sightKey(keys, 0);
    });
    return sightKey([effects, this.#chancesAt(state, actions)], state.turn!);
  }

  #walk(state: BaseState, before: readonly Past[], news: News, luck: number, depth: number): void {
    const { rules } = this.#problem;
    const seat = state.turn;
    if (seat === null) {
      this.#addLeaf(this.#ending(state), before, luck);
      return;
    }
    if (depth > LONGEST_ROUND)
      throw unsolvable('endless-round', `a round can last over ${LONGEST_ROUND} moves.`);
    const hash = hashOf(state);
    const sights = SEATS.map((viewer) => sightOf(rules, state, viewer));
    const keys = sights.map(sightKey);
    let isOpen = true;
    for (const viewer of SEATS) {
      if (sameJson(state, sights[viewer])) continue;
      isOpen = false;
      if (this.#blanked.size < this.#blanked.add(keys[viewer]!).size)
        this.#budget.bytes += BYTES.blanked;
    }
    if (depth > 0 && isOpen && !this.#looksBlanked(keys)) {
      const start = this.#startAt(state, keys);
      this.#next.add(start);
      this.#addLeaf(start.round, before, luck);
      return;
    }

    const pasts = before.map((past, viewer) => {
      const key = keys[viewer]!;
      const memory = key === past.key ? past.memory : hashOf(key, past.memory);
      const latest = news(viewer);
      const heard = latest === 0 ? past.heard : past.heard * NEWS_GROWTH + latest;
      return { key, memory, heard, move: past.move };
    });
    const { key, memory, heard } = pasts[seat]!;
    const actions = someActions(rules, state);
    const { firstMove } = this.#decisionAt(state, sights[seat]!, actions, pasts[seat]!);
    actions.forEach((action, i) => {
      const played = pasts.with(seat, { key, memory, heard, move: firstMove + i });
      this.#follow(state, hash, action, (after, chance, told) => {
        this.#walk(after, played, told, luck * chance, depth + 1);
      });
    });
  }

  /** A seat that plays best starts out at random. */
  #chancesAt(state: BaseState, actions: readonly unknown[]): number[] {
    const player = this.#problem.players[state.turn!]!;
    return typeof player === 'string' ? actions.map(() => 1 / actions.length) : player.mix!(state);
  }

  #decisionAt(
    state: BaseState,
    sight: BaseState,
    actions: readonly unknown[],
    { key, memory, heard, move: parent }: Past,
  ): Decision {
    const { rules } = this.#problem;
    const [round, seat] = [this.#round, state.turn!];
    let decision = this.decisions.get(key);
    if (decision && decision.round !== round) this.fault ??= forgetful(seat, sight);
    if (decision?.round !== round) {
      const { parents, firstMoves, chances } = round.sides[seat]!;
      const seen = hashOf(rules.actions(sight));
      decision = { round, firstMove: chances.length, parent, memory, heard, actions: seen };
      this.decisions.set(key, decision);
      for (const chance of this.#chancesAt(state, actions)) chances.push(chance);
      parents.push(parent);
      firstMoves.push(chances.length);
      this.#budget.addSight(actions.length);
    }
    if (decision.parent !== parent || decision.memory !== memory || !isClose(decision.heard, heard))
      throw forgetful(seat, sight);
    if (decision.actions !== hashOf(actions))
      throw broken(
        `The actions of the sight ${quote(sight)}`,
        quote(actions),
        rules.actions(sight),
      );
    return decision;
  }

  #ending(state: BaseState): RoundEnd {
    const { winner } = state;
    const payoffs = this.#problem.payoffs?.(state);
    const key = `${winner} ${payoffs?.join() ?? ''}`;
    let ending = this.#endings.get(key);
    if (ending) return ending;
    const wins = SEATS.map((seat) => Number(seat === winner));
    const values = [...(payoffs ?? (winner === null ? [0.5, 0.5] : wins))];
    const total = values[0]! + values[1]!;
    if (!isClose(total, (this.#total ??= total)))
      throw unsolvable(
        'not-constant-sum',
        `the payoffs must always add up to the same, but one game ends with ${this.#total} in all and another with ${total}. Use simulate.`,
      );
    this.#endings.set(key, (ending = { odds: [...wins, ...values], best: values }));
    this.#budget.bytes += 2 * BYTES.sight;
    return ending;
  }

  #addLeaf(outcome: RoundEnd, pasts: readonly Past[], luck: number): void {
    const round = this.#round;
    for (const seat of SEATS) round.sides[seat]!.lastMoves.push(pasts[seat]?.move ?? 0);
    round.luck.push(luck);
    round.outcomes.push(outcome);
    this.#budget.bytes += BYTES.leaf;
  }
}

/** Once every state has been seen, it is known which of them start rounds. */
export function exploreMatch(problem: Problem, report: (sights: number) => void): Explorer {
  for (const blanked = new Set<number>(); ;) {
    const explorer = new Explorer(problem, new Budget(problem.maxPositions, report), blanked);
    explorer.explore();
    if (explorer.hasFalseStart) continue;
    if (explorer.fault) throw explorer.fault;
    return explorer;
  }
}
