// Asks a fixed player about a state of a turn at some standing, and sorts out what it read.

import { quote } from '../../../core/check.js';
import { GameError } from '../../../core/error.js';
import { sameJson } from '../../../core/json.js';
import { openingStep } from '../../../core/move.js';
import type { Scored } from '../../../turns/seats.js';
import { someActions } from '../../model/guard.js';
import { samplePlay } from '../../model/sample-play.js';
import type { FixedPlayer } from '../players.js';
import { askNoted, FIELD_NAMES, noting } from '../reads.js';
import { Declined, type Problem } from '../solver.js';

/** How much of the standing an answer rests on: nothing, what the mover holds, or more. */
export const [NOTHING, OWN, MORE] = [0, 1, 2];

/** The fields of a state that a table knows. All others are the turn's, or its past's. */
export type StandingFields = Scored & { readonly cards?: readonly unknown[] };

/** These are the same at every standing of a table, for one seat. */
const CONSTANT = ['turn', 'winner', 'left'];
const KNOWN_PAST = ['roundsPlayed', 'reached'];
const [EARLY_ROUNDS, LATE_ROUND] = [23, 1_000_001];
const SAMPLE_MOVES = 300;

export function standingFields({ model }: Problem, state: StandingFields): StandingFields {
  const { turn, winner, scores, left, cards, roundsPlayed, lastRound } = state;
  return {
    turn,
    winner,
    scores,
    left,
    ...(cards && { cards }),
    ...(model.turns!.rounds !== undefined && { roundsPlayed: roundsPlayed! }),
    ...(lastRound && { lastRound }),
  };
}

/** The fields that a table knows nothing of, and that a new turn does not start afresh. */
export function pastFields(problem: Problem): Set<string> {
  const { rules, players, isBuiltIn } = problem;
  const opening = openingStep(rules, players.length).state as Scored;
  const past = new Set(KNOWN_PAST.filter((field) => field in opening));
  for (const { before, after } of samplePlay(
    rules,
    players.length,
    opening,
    isBuiltIn ? 0 : SAMPLE_MOVES,
  )) {
    if (after.turn === before.turn || after.turn === null) continue;
    for (const [field, value] of Object.entries(after))
      if (!sameJson(value, opening[field as never])) past.add(field);
  }
  for (const field of ['lastRound', ...Object.keys(standingFields(problem, opening))])
    past.delete(field);
  return past;
}

export class Asker {
  /** What the latest answer rests on. */
  read = NOTHING;
  /** The most that any answer at this standing rests on. */
  readHere = NOTHING;
  readsScores = false;
  /** The fields of the turn that it reads, and that the turn's key may leave out. */
  readonly hidden: string[] = [];
  asked = 0;

  readonly #problem: Problem;
  readonly #player: FixedPlayer | 'random';
  readonly #isPromised: boolean;
  readonly #past: ReadonlySet<string>;
  readonly #seat: number;
  readonly #ofState = noting((field) => {
    this.#noteField(field);
  });
  readonly #ofCards = noting((seat) => {
    this.#noteSeat(seat);
  });
  readonly #ofScores = noting((seat) => {
    this.readsScores = this.#noteSeat(seat) || this.readsScores;
  });
  #standing: StandingFields | undefined;
  #isCopied = false;
  #pastField: string | undefined;

  constructor(problem: Problem, seat: number, past: ReadonlySet<string>) {
    this.#problem = problem;
    this.#seat = seat;
    this.#player = problem.players[seat] as FixedPlayer | 'random';
    this.#isPromised = this.#player === 'random' || this.#player.byPosition;
    this.#past = past;
  }

  goTo(standing: StandingFields): void {
    this.#standing = standing;
    this.readHere = NOTHING;
  }

  /** The actions that it plays, each as often. `isOpen` says that this state is known to rest on the standing. */
  ask(turnState: Scored, isOpen = false): readonly unknown[] {
    const state = { ...turnState, ...this.#standing };
    const player = this.#player;
    const isNoted = !(isOpen && this.#isPromised && this.readHere === MORE);
    const shown = isNoted ? this.#noted(state) : state;
    this.asked++;
    this.read = isNoted ? NOTHING : MORE;
    this.#pastField = undefined;
    this.#isCopied = false;
    const actions =
      player === 'random'
        ? someActions(this.#problem.rules, shown)
        : [askNoted(player, state, shown)];
    this.readHere = Math.max(this.readHere, this.read);
    this.readsScores ||= this.read === MORE;
    if (player !== 'random') this.#checkPast(player, state, actions[0]);
    return actions;
  }

  /** Taking a list out of a state reads nothing of it. Each is new, or a strategy could know it by sight. */
  #noted(state: StandingFields): Scored {
    const noted = { ...state, scores: new Proxy<number[]>([...state.scores], this.#ofScores) };
    if (state.cards) noted.cards = new Proxy<unknown[]>([...state.cards], this.#ofCards);
    return new Proxy<Scored>(noted, this.#ofState);
  }

  /** A copy of a whole state reads its past too, but seldom cares. So it is asked again with other pasts. */
  #ignoresPast(player: FixedPlayer, state: Scored, action: unknown): boolean {
    const { reached } = state;
    if ([...this.#past].some((field) => !KNOWN_PAST.includes(field))) return false;
    return [1 + (this.asked % EARLY_ROUNDS), LATE_ROUND].every((round) => {
      const other = {
        ...state,
        ...(this.#past.has('roundsPlayed') && { roundsPlayed: round }),
        ...(reached && { reached: reached.map((_, i) => reached[(i + round) % reached.length]!) }),
      };
      return sameJson(action, player.ask(other));
    });
  }

  #checkPast(player: FixedPlayer, state: Scored, action: unknown): void {
    if (
      this.#pastField === undefined ||
      (this.#isCopied && this.#ignoresPast(player, state, action))
    )
      return;
    const seat = this.#seat;
    const cause = new GameError(
      'unsupported',
      `The strategy in seat ${seat} reads ${quote(this.#pastField)}, and this game cannot be solved with that in its positions. If it makes no difference, set the strategy's byPosition to true. Or use simulate.`,
      { data: { reason: 'endless-game', seat } },
    );
    throw new Declined(undefined, { cause });
  }

  /** Returns whether an item of the list was read. */
  #noteSeat(key: string): boolean {
    const seat = key === FIELD_NAMES ? NaN : Number(key);
    if (!Number.isNaN(seat)) this.read = Math.max(this.read, seat === this.#seat ? OWN : MORE);
    return !Number.isNaN(seat);
  }

  #noteField(field: string): void {
    this.#isCopied ||= field === FIELD_NAMES;
    if (field === 'scores' || field === 'cards' || CONSTANT.includes(field)) return;
    if (field === 'lastRound' || field === FIELD_NAMES) this.read = MORE;
    else if (field in this.#standing!) this.read = Math.max(this.read, OWN);
    else if (this.#isPromised || this.hidden.includes(field)) return;
    else if (this.#past.has(field)) this.#pastField = field;
    else if (field !== 'current' || this.#problem.model.turns!.turn.positionKey)
      this.hidden.push(field);
  }
}
