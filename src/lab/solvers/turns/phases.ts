// A standing is the players' places, with the mover's first and the others in the order of play. So
// seats that only differ in their number share their standings. A phase is the standings at one stage
// of the game's ending, numbered as the digits of a number are.

import type { TurnStructure } from '../../../core/turn.js';
import { staying, type Scored } from '../../../turns/seats.js';
import { holdingOf } from '../../../turns/structure.js';
import type { Layout, Places, Start } from './places.js';

/** A run of places. */
interface Range {
  readonly from: number;
  readonly size: number;
}

export interface Phase {
  readonly ranges: readonly Range[];
  /** Play only ever moves on to an epoch that is the same or later. */
  readonly epoch: number;
  readonly size: number;
  /** Which of the seats that stay is to move, where the phase says. */
  readonly mover: number;
  /** Play reaches no standing of this phase with a higher score, and those are left unsolved. */
  ceiling: number;
  /** In a last round, how many have yet to play. */
  readonly chasers?: number;
  /** The number of its first standing. Before all standings come the endings: each winner, then a draw. */
  offset: number;
  /** The phase that the others move on in, if the mover's new place is in its last range. */
  onward?: Phase | undefined;
  /** The standing or the ending after any other new place. */
  beyond: (places: readonly number[], place: number) => number;
}

/** A state, as the phases see it. */
export interface Standing {
  /** How many began the game. They all share a draw. */
  readonly allSeats: number;
  /** The seats that stay, from the mover on. */
  readonly seats: readonly number[];
  readonly phase: string;
  readonly epoch: number;
  readonly starts: readonly Start[];
}

export function indexIn({ ranges, offset }: Phase, places: readonly number[]): number {
  let index = 0;
  for (let i = 0; i < ranges.length; i++)
    index = index * ranges[i]!.size + places[i]! - ranges[i]!.from;
  return offset + index;
}

export function placesAt({ ranges, offset }: Phase, standing: number): number[] {
  const places = new Array<number>(ranges.length);
  for (let i = ranges.length - 1, rest = standing - offset; i >= 0; i--) {
    const { from, size } = ranges[i]!;
    places[i] = from + (rest % size);
    rest = Math.floor(rest / size);
  }
  return places;
}

/** The seats that stay, from the mover on. */
export function seatsFrom(state: Scored): number[] {
  const inOrder = staying(state);
  const turn = inOrder.indexOf(state.turn!);
  return [...inOrder.slice(turn), ...inOrder.slice(0, turn)];
}

/** Undefined for a state that the phases have no room for. */
export function standingOf(
  turns: TurnStructure,
  state: Scored,
  layout: Layout,
): Standing | undefined {
  const { target = Infinity, rounds, ending } = turns;
  const turn = staying(state).indexOf(state.turn!);
  const seats = seatsFrom(state);
  const allSeats = state.scores.length;
  const starts = seats.map((seat) => ({ ...holdingOf(turns, state, seat), tier: 0 }));
  if (turn < 0 || (seats.length === 1 && state.scores.length > 1)) return undefined;
  const scores = starts.map(({ score }) => score);

  if (rounds !== undefined) {
    const epoch = state.roundsPlayed! * seats.length + turn;
    const tiered = starts.map((start, i) => ({
      ...start,
      tier: Math.floor((epoch + i) / seats.length),
    }));
    return state.roundsPlayed! < rounds
      ? { allSeats, seats, phase: `turn ${epoch}`, epoch, starts: tiered }
      : undefined;
  }
  if (state.lastRound) {
    const chasers = seats.indexOf(state.lastRound.by);
    const leader = scores.indexOf(Math.max(...scores.slice(chasers)), chasers);
    if (
      chasers < 1 ||
      scores.some((score, i) => (i < chasers ? score >= target : i === leader && score < target))
    )
      return undefined;
    const epoch = seats.length - chasers;
    if (layout.isSeated)
      return scores[chasers]! < target
        ? undefined
        : { allSeats, seats, phase: `last ${chasers} ${turn}`, epoch, starts };
    return {
      allSeats,
      seats,
      phase: `last ${chasers} ${leader}`,
      epoch,
      starts: [...starts.slice(0, chasers), starts[leader]!],
    };
  }
  if (ending !== 'equal-turns' || seats.length === 1)
    return Math.max(...scores) < target
      ? { allSeats, seats, phase: `race ${layout.isSeated ? turn : 0}`, epoch: 0, starts }
      : undefined;

  const [mine, theirs] = scores as [number, number];
  if (seats.length > 2 || (turn === 0 && mine !== theirs && Math.max(mine, theirs) >= target))
    return undefined;
  const past = layout.keepsScores ? 0 : Math.max(0, mine - target);
  if (theirs >= target && theirs - past < target) return undefined;
  const shifted = starts.map((start) =>
    start.score >= target ? { ...start, score: start.score - past } : start,
  );
  return { allSeats, seats, phase: `seat ${turn}`, epoch: 0, starts: shifted };
}

function rangeWhere({ size }: Places, test: (place: number) => boolean): Range {
  let from = 0;
  while (from < size && !test(from)) from++;
  let end = from;
  while (end < size && test(end)) end++;
  return { from, size: end - from };
}

function phaseOf(
  ranges: readonly Range[],
  epoch: number,
  mover: number,
  beyond: Phase['beyond'],
): Phase {
  return {
    ranges,
    mover,
    epoch,
    beyond,
    offset: 0,
    ceiling: Infinity,
    size: ranges.reduce((size, range) => size * range.size, 1),
  };
}

type Phases = Map<string, Phase>;

function roundsPhases(rounds: number, places: Places, seats: number, firstEpoch: number): Phases {
  const tiers: { from: number; size: number }[] = [];
  places.tiers.forEach((tier, from) => (tiers[tier] ??= { from, size: 0 }).size++);
  function winner(before: readonly number[], place: number): number {
    const scores = [...before.slice(1), place].map((each) => places.scores[each]!);
    const best = scores.indexOf(Math.max(...scores));
    return best === scores.lastIndexOf(scores[best]!) ? best : seats;
  }
  const phases: Phases = new Map();
  for (let epoch = rounds * seats - 1; epoch >= firstEpoch; epoch--) {
    const ranges = Array.from(
      { length: seats },
      (_, i) => tiers[Math.floor((epoch + i) / seats)] ?? { from: 0, size: 0 },
    );
    phases.set(`turn ${epoch}`, {
      ...phaseOf(ranges, epoch, epoch % seats, winner),
      onward: phases.get(`turn ${epoch + 1}`),
    });
  }
  return phases;
}

function equalTurnsPhases(target: number, places: Places): Phases {
  const moving = rangeWhere(places, (place) => places.moves(place));
  const second = phaseOf([moving, { from: 0, size: places.size }], 0, 1, ([, rival], place) => {
    const [theirs, mine] = [places.scores[rival!]!, places.scores[place]!];
    if (Math.max(theirs, mine) < target) return indexIn(first, [rival!, place]);
    if (theirs !== mine) return theirs > mine ? 0 : 1;
    const tied = places.tied(place);
    return tied === undefined ? places.cutTieWinner : indexIn(first, [places.tied(rival!)!, tied]);
  });
  const first = phaseOf([moving, moving], 0, 0, ([, rival], place) =>
    indexIn(second, [rival!, place]),
  );
  return new Map([
    ['seat 0', first],
    ['seat 1', second],
  ]);
}

/** All that matters of those who have played in a last round is who leads, and with what. */
function chasePhases(
  places: Places,
  seats: number,
  most: number,
  [under, over]: [Range, Range],
): Phases {
  const phases: Phases = new Map();
  for (let chasers = 1; chasers <= most; chasers++) {
    for (let leader = chasers; leader < seats; leader++) {
      const ranges = [...new Array<Range>(chasers).fill(under), over];
      const beyond: Phase['beyond'] = (before, place) => {
        const leads = places.scores[place]! > places.scores[before[chasers]!]!;
        const next = leads ? seats - 1 : leader - 1;
        if (chasers === 1) return next;
        return indexIn(phases.get(`last ${chasers - 1} ${next}`)!, [
          ...before.slice(1, chasers),
          leads ? place : before[chasers]!,
        ]);
      };
      phases.set(`last ${chasers} ${leader}`, phaseOf(ranges, seats - chasers, 0, beyond));
    }
  }
  return phases;
}

/** A fixed strategy may read every score of a last round. */
function seatedChasePhases(
  places: Places,
  seats: number,
  most: number,
  [under, over]: [Range, Range],
): Phases {
  const phases: Phases = new Map();
  const any = { from: 0, size: places.size };
  for (let chasers = 1; chasers <= most; chasers++) {
    for (let mover = 0; mover < seats; mover++) {
      const ranges = Array.from({ length: seats }, (_, i) =>
        i < chasers ? under : i === chasers ? over : any,
      );
      const beyond: Phase['beyond'] = (before, place) => {
        const after = [...before.slice(1), place];
        if (chasers > 1)
          return indexIn(phases.get(`last ${chasers - 1} ${(mover + 1) % seats}`)!, after);
        const scores = after.map((each) => places.scores[each]!);
        return scores.indexOf(Math.max(...scores));
      };
      phases.set(`last ${chasers} ${mover}`, {
        ...phaseOf(ranges, seats - chasers, mover, beyond),
        chasers,
      });
    }
  }
  return phases;
}

function racePhases(places: Places, seats: number, firstEpoch: number): Phases {
  const {
    isSudden,
    layout: { isSeated },
  } = places;
  const under = rangeWhere(places, (place) => places.moves(place));
  const over = { from: under.size, size: places.size - under.size };
  const chasers = isSudden ? 0 : seats - Math.max(1, firstEpoch);
  const phases = (isSeated ? seatedChasePhases : chasePhases)(places, seats, chasers, [
    under,
    over,
  ]);
  if (firstEpoch > 0) return phases;
  const races = Array.from({ length: isSeated ? seats : 1 }, (_, mover) => {
    const begun = phases.get(`last ${seats - 1} ${isSeated ? (mover + 1) % seats : seats - 1}`);
    return phaseOf(new Array<Range>(seats).fill(under), 0, mover, (before, place) =>
      begun ? indexIn(begun, [...before.slice(1), place]) : seats - 1,
    );
  });
  races.forEach((race, mover) => {
    race.onward = races[(mover + 1) % races.length];
    phases.set(`race ${mover}`, race);
  });
  return phases;
}

/** The phases from `firstEpoch` on, by name. */
export function phasesOf(
  { target, rounds }: TurnStructure,
  places: Places,
  seats: number,
  firstEpoch: number,
): Phases {
  let phases: Phases;
  if (rounds !== undefined) phases = roundsPhases(rounds, places, seats, firstEpoch);
  else if (places.hasTies) phases = equalTurnsPhases(target!, places);
  else phases = racePhases(places, seats, firstEpoch);
  let offset = seats + 1;
  for (const phase of phases.values()) [phase.offset, offset] = [offset, offset + phase.size];
  return phases;
}
