import { quote } from '../../../core/check.js';
import { GameError } from '../../../core/error.js';
import type { BaseState } from '../../../core/ruleset.js';
import { sightOf } from '../../../core/sight.js';
import { Fingerprint } from '../fingerprint.js';
import type { Answers, Choices, Problem, Progress, Prospect, Stored } from '../solver.js';
import { exploreMatch, type Explorer } from './explore.js';
import { hashOf, sightKey } from './hash.js';
import { solveMatch } from './match.js';
import { settle, VALUES, worthsOf, type RoundEnd, type BluffRound, type Side } from './round.js';

export class HiddenAnswers implements Answers {
  gap = 0;

  readonly #problem: Problem;
  readonly #onProgress: Progress | undefined;
  readonly #match: Explorer;
  /** The seats that play best. */
  readonly #seats: number[];
  /** By move: its reach, and then the sum of each of the odds. They are found when a seat first asks. */
  readonly #worths = new Map<Side, Float64Array[]>();

  /** Explores the match. `solve` or `restore` comes next. */
  constructor(problem: Problem, onProgress?: Progress) {
    this.#problem = problem;
    this.#onProgress = onProgress;
    this.#seats = [0, 1].filter((seat) => problem.players[seat] === 'best');
    this.#match = exploreMatch(problem, (sights) => onProgress?.(sights - 1, 2 * sights));
  }

  get positions(): number {
    return this.#match.decisions.size;
  }

  solve(): this {
    const half = Math.max(1, this.positions);
    const report = (share: number): void =>
      this.#onProgress?.(half + Math.floor(half * share), 2 * half);
    solveMatch(this.#match.rounds, this.#seats, this.#problem.maxPositions, report);
    report(1);
    return this.#settle();
  }

  prospect(state: BaseState): Prospect {
    const start = this.#match.starts.get(sightKey(state, 0));
    if (start) return this.#prospectIn(start.round.odds);
    throw new GameError(
      'unsupported',
      'With hidden dice, there are odds only where a round of this analysis starts, with nothing hidden. Within a round, use advise. For another start, use analyse with "from".',
      { data: { reason: 'mid-round' } },
    );
  }

  /** `given` is the mover's sight, or a whole state. */
  choices(given: BaseState): Choices {
    const { rules } = this.#problem;
    const { decisions } = this.#match;
    const seat = given.turn!;
    let sight = given;
    const decision =
      decisions.get(sightKey(sight, seat)) ??
      decisions.get(sightKey((sight = sightOf(rules, given, seat)), seat));
    const actions = decision ? rules.actions(sight) : [];
    if (decision?.actions !== hashOf(actions)) {
      const fault = `No game of this analysis gives seat ${seat} the sight ${quote(sight)}.`;
      throw new GameError('invalid-options', fault, { data: { reason: 'impossible-state' } });
    }
    const { round, firstMove } = decision;
    const [reach, ...sums] = this.#worthsIn(round, seat);
    const prospects = actions.map((action, i) => ({
      action,
      chance: round.sides[seat]!.chances[firstMove + i]!,
      ...this.#prospectIn(sums.map((sum) => sum[firstMove + i]! / reach![firstMove + i]!)),
    }));
    return { prospects, chosen: undefined };
  }

  store(): Stored {
    const numbers = Float64Array.from(this.#bestSides().flatMap(({ chances }) => chances));
    return { solver: 'hidden', facts: null, numbers, fingerprint: this.#fingerprint() };
  }

  /** Takes back what `store` gave, and measures its gap afresh. Undefined if that was for another game. */
  restore({ numbers, fingerprint }: Stored): this | undefined {
    if (fingerprint !== this.#fingerprint()) return undefined;
    let at = 0;
    for (const { chances } of this.#bestSides())
      for (let move = 0; move < chances.length; move++) chances[move] = numbers[at++]!;
    return at === numbers.length ? this.#settle() : undefined;
  }

  #settle(): this {
    for (const round of this.#match.rounds)
      this.gap = Math.max(this.gap, settle(round, this.#seats));
    return this;
  }

  #bestSides(): Side[] {
    return this.#match.rounds.flatMap(({ sides }) => this.#seats.map((seat) => sides[seat]!));
  }

  #prospectIn(odds: readonly number[]): Prospect {
    const payoffs = this.#problem.payoffs && odds.slice(VALUES);
    return { winChances: odds.slice(0, VALUES), gains: undefined, payoffs };
  }

  #worthsIn(round: BluffRound, seat: number): Float64Array[] {
    const side = round.sides[seat]!;
    if (!this.#worths.has(side)) {
      const sums = round.odds.map((_, at) =>
        worthsOf(round, seat, ({ odds }) => odds[at]!, 'own', true),
      );
      this.#worths.set(side, [worthsOf(round, seat, () => 1, 'own', true), ...sums]);
    }
    return this.#worths.get(side)!;
  }

  #fingerprint(): string {
    const { rounds } = this.#match;
    const places = new Map<RoundEnd, number[]>(rounds.map((round, place) => [round, [place]]));
    const fingerprint = new Fingerprint();
    for (const { sides, luck, outcomes } of rounds) {
      sides.forEach(({ parents, firstMoves, lastMoves, chances }, seat) => {
        fingerprint.addAll(parents).addAll(firstMoves).addAll(lastMoves);
        if (!this.#seats.includes(seat)) fingerprint.addAll(chances);
      });
      fingerprint.addAll(luck);
      for (const outcome of outcomes) fingerprint.addAll(places.get(outcome) ?? outcome.odds);
    }
    return fingerprint.toString();
  }
}
