// The value of every standing.

import type { TurnStructure } from '../../../core/turn.js';
import type { Scored } from '../../../turns/seats.js';
import { indexIn, phasesOf, placesAt, standingOf, type Phase, type Standing } from './phases.js';
import { REFUSED, type Places } from './places.js';
import { untrueTurns } from './untrue.js';

/** A result that changes nothing is worth this much less, for its size, so that a tie moves the game on. */
const IMPATIENCE = 1e-12;

export function impatient(worth: number): number {
  return worth - IMPATIENCE * Math.abs(worth) - 1e-300;
}

/** Where each result of a turn leads from one standing. */
export interface Exits {
  /** By result: a standing, an ending, or `REFUSED`. */
  readonly next: Int32Array;
  /** By result, for a player who is alone: what it adds to their payoff. */
  readonly gains: Float64Array;
  /** By result: the mover's new place. */
  places: Int32Array;
  /** The mover's place before. */
  place: number;
}

export class Table {
  readonly turns: TurnStructure;
  readonly seats: number;
  /** With those who have left. */
  readonly allSeats: number;
  readonly places: Places;
  /** The results that the turn had when this was made, and then, from `firstPlayed`, those of the fixed seats. */
  readonly results: readonly unknown[];
  readonly firstPlayed: number;
  /** By standing, where a fixed seat is to move: the chance of each of their results. A list may stop short. */
  played: (Float64Array | undefined)[] = [];
  readonly phases: ReadonlyMap<string, Phase>;
  /** The endings and the standings. */
  readonly size: number;
  /** A standing's row: each player's chance from the mover on, that of nobody, and alone, the gain to come. */
  readonly width: number;
  values = new Float64Array(0);
  /** By standing: its value to the player who has just moved, or NaN until it is solved. */
  worths = new Float64Array(0);
  /** By standing and maximum: a choice that is not just the first of the best. */
  readonly exceptions = new Map<number, Map<number, number>>();
  /** Whether play can end with no winner, or never end. */
  hasDraws: boolean;
  /** Whether some ties are too high to be played on from. */
  readonly cutsTies: boolean;
  /** If so, the `worths` with those given to the second seat. */
  otherWorths: Float64Array | undefined;
  gap = 0;

  readonly #staying: readonly number[];
  readonly #list: readonly Phase[];
  /** By place. A player of rounds who is alone meets each place once, so those are not kept. */
  readonly #rows: Int32Array[] = [];
  #last: Phase;

  constructor(
    turns: TurnStructure,
    places: Places,
    results: readonly unknown[],
    start: Standing,
    played: readonly unknown[] = [],
  ) {
    const seats = start.seats.length;
    this.#staying = start.seats;
    this.firstPlayed = results.length;
    this.turns = turns;
    this.seats = seats;
    this.allSeats = start.allSeats;
    this.places = places;
    this.results = [...results, ...played];
    this.phases = phasesOf(turns, places, seats, start.epoch);
    this.#list = [...this.phases.values()];
    this.#last = this.#list.at(-1)!;
    this.size = this.#last.offset + this.#last.size;
    this.width = seats === 1 ? 3 : seats + 1;
    this.cutsTies = places.hasTies && places.layout.keepsScores && !places.moves(places.size - 1);
    this.hasDraws = turns.rounds !== undefined && seats > 1;
  }

  get standings(): number {
    return this.size - this.seats - 1;
  }

  /** Apart from the constructor, so that a table that is too large can be refused first. */
  makeRoom(): void {
    this.exceptions.clear();
    this.values = new Float64Array(this.size * this.width);
    this.worths = new Float64Array(this.size).fill(NaN);
    for (let ending = 0; ending <= this.seats; ending++) {
      this.values[ending * this.width + ending] = 1;
      this.settle(ending);
    }
  }

  /** What a row is worth to the player at some position in it. A part that is still unknown counts as a draw. */
  worthIn(rows: Float64Array, at: number, position: number, unknown = 0): number {
    const { seats } = this;
    return seats === 1
      ? rows[at + 2]!
      : rows[at + position]! + (rows[at + seats]! + unknown) / this.allSeats;
  }

  /** The most by which a standing's chances may be wrong, for the ties that are cut. */
  doubtAt(standing: number): number {
    return this.otherWorths ? Math.abs(this.otherWorths[standing]! - this.worths[standing]!) : 0;
  }

  /** Takes a standing's row as its answer. */
  settle(standing: number, unknown = 0): void {
    this.worths[standing] = this.worthIn(
      this.values,
      standing * this.width,
      this.seats - 1,
      unknown,
    );
  }

  write(standing: number, row: Float64Array, unknown = 0): void {
    for (let column = 0; column < row.length; column++)
      this.values[standing * row.length + column] = row[column]!;
    this.settle(standing, unknown);
  }

  /** The standing of a state, if the table has it. */
  locate(state: Scored): number | undefined {
    const standing = standingOf(this.turns, state, this.places.layout);
    if (standing?.seats.length !== this.seats) return undefined;
    if (
      this.places.layout.isSeated &&
      !standing.seats.every((seat) => this.#staying.includes(seat))
    )
      return undefined;
    const places = standing.starts.map(({ tier, score, card }) =>
      this.places.find(tier, score, card),
    );
    const index = this.standingAt(standing.phase, places);
    return index === undefined || this.isUnreached(index) ? undefined : index;
  }

  standingAt(name: string, places: readonly (number | undefined)[]): number | undefined {
    const phase = this.phases.get(name);
    const isHeld = phase?.ranges.every(
      ({ from, size }, i) => places[i]! >= from && places[i]! < from + size,
    );
    return isHeld ? indexIn(phase!, places as number[]) : undefined;
  }

  phaseAt(standing: number): Phase {
    const holds = ({ offset, size }: Phase): boolean =>
      standing >= offset && standing < offset + size;
    return holds(this.#last) ? this.#last : (this.#last = this.#list.find(holds)!);
  }

  /** Whether a standing is past its ceiling, or would begin a round though the game is won. The usual layout has few such. */
  isUnreached(standing: number): boolean {
    const { hasTies, isSudden, layout, scores } = this.places;
    if (isSudden || this.turns.rounds || !(layout.isSeated || layout.keepsScores)) return false;
    const phase = this.phaseAt(standing);
    const own = placesAt(phase, standing).map((place) => scores[place]!);
    const highest = Math.max(...own);
    return (
      highest > phase.ceiling ||
      (hasTies && phase.mover === 0 && own[0] !== own[1] && highest >= this.turns.target!)
    );
  }

  /** The standing or ending after the mover reaches a place. */
  after(standing: number, place: number): number {
    const phase = this.phaseAt(standing);
    const places = placesAt(phase, standing);
    const { from = 0, size = 0 } = phase.onward?.ranges.at(-1) ?? {};
    if (place < from || place >= from + size) return phase.beyond(places, place);
    return indexIn(phase.onward!, [...places.slice(1), place]);
  }

  newExits(): Exits {
    const { length } = this.results;
    const gains = new Float64Array(length).fill(this.seats === 1 ? -1 : 0);
    return { next: new Int32Array(length), gains, places: new Int32Array(length), place: 0 };
  }

  /** Where each result leads from a place. */
  rowOf(place: number): Int32Array {
    return (this.#rows[place] ??= this.#follow(place, new Int32Array(this.results.length)));
  }

  /** As `after`, for every result at once. */
  findExits(standing: number, exits: Exits): Exits {
    const phase = this.phaseAt(standing);
    const places = placesAt(phase, standing);
    const { next, gains } = exits;
    const isScoring = this.seats === 1 && this.turns.rounds !== undefined;
    exits.place = places[0]!;
    const row = (exits.places = isScoring
      ? this.#follow(exits.place, exits.places, gains)
      : this.rowOf(exits.place));

    const { from = 0, size = 0 } = phase.onward?.ranges.at(-1) ?? {};
    const base = phase.onward ? indexIn(phase.onward, [...places.slice(1), from]) - from : 0;
    for (let result = 0; result < row.length; result++) {
      const place = row[result]!;
      if (place >= from && place < from + size) next[result] = base + place;
      else next[result] = place === REFUSED ? REFUSED : phase.beyond(places, place);
    }
    return exits;
  }

  /** What each result is worth to the mover, once all that they lead to is solved. */
  worthsOf({ next, gains, places, place }: Exits): Float64Array {
    const worths = new Float64Array(next.length);
    for (let result = 0; result < next.length; result++) {
      const worth = next[result] === REFUSED ? -Infinity : this.worths[next[result]!]!;
      worths[result] = gains[result]! + (places[result] === place ? impatient(worth) : worth);
    }
    return worths;
  }

  /** The same, with the ties that are cut given to the second seat. Undefined if none are. */
  otherWorthsOf(standing: number, { next, places }: Exits): Float64Array | undefined {
    const { otherWorths, seats } = this;
    const { scores } = this.places;
    const rival = otherWorths && placesAt(this.phaseAt(standing), standing)[1];
    return (
      otherWorths &&
      Float64Array.from(next, (to, result) => {
        if (to === REFUSED) return -Infinity;
        return to <= seats && scores[places[result]!] === scores[rival!] ? 1 : otherWorths[to]!;
      })
    );
  }

  #follow(place: number, row: Int32Array, gains?: Float64Array): Int32Array {
    if (this.places.follow(place, this.results, row, gains)) return row;
    throw untrueTurns(
      '"bank" gave a score or a card that it had not given before. It must be pure.',
    );
  }
}
