// From a standing to a table that is ready to solve: the turn, bounded, and all the places.

import type { Holding, Turn, TurnStructure } from '../../../core/turn.js';
import { banked } from '../../../turns/structure.js';
import { remember } from '../../strategies/remember.js';
import type { Problem } from '../solver.js';
import type { Reach, TurnExplorer } from './explore.js';
import type { FixedSeats } from './fixed-seats.js';
import { checkPlaces, checkStandings, checkWork, EDGES, turnLimits } from './limits.js';
import type { Standing } from './phases.js';
import { placesFrom, type Layout, type Places } from './places.js';
import { Table } from './table.js';
import { TurnGraph } from './turn-graph.js';

/** A bound on a turn may change an answer by about this much for each turn of a game. */
export const NEGLIGIBLE = 1e-10;
/** Standings that lead to each other are priced many times over. */
const SWEEPS = 8;

/** A turn, and how it was bounded. */
export interface BoundedTurn {
  readonly graph: TurnGraph;
  readonly stakeOf: Reach['stakeOf'];
  /** Stakes are measured from here. */
  readonly holding: Holding;
  readonly bound: number;
}

export interface Solved {
  readonly turn: BoundedTurn;
  readonly table: Table;
  /** How many the turn had when the table was made. Later questions may add more. */
  readonly operations: number;
  readonly fixed?: FixedSeats | undefined;
  /** Whether the values came from a file, and so are checked as they are used. */
  readonly isLoaded?: boolean;
}

export interface Building {
  /** How much a bound on the turn may matter. */
  readonly negligible: number;
  /** A state of the turn that the table must cover, though the candidates may never reach it. */
  readonly more: unknown;
  readonly fixed: FixedSeats | undefined;
  /** The bound of a race that goes on past its target, if an earlier solve has found one. */
  readonly savedBound: number | undefined;
}

export function boundedTurn(
  turns: TurnStructure,
  holding: Holding,
  bound: number,
  seats: number,
  maxPositions: number,
): BoundedTurn {
  const stakeOf = (result: unknown): number | undefined => {
    const after = turns.target === undefined ? undefined : banked(turns, result, holding);
    return after && after.score - holding.score;
  };
  const checkTurn = turnLimits(turns.turn, bound, maxPositions);
  function check(explorer: TurnExplorer): void {
    checkTurn(explorer);
    // Each stake short of the target is a score that a player can have.
    if (holding.score + explorer.horizon < (turns.target ?? 0))
      checkStandings(explorer.stakes ** seats, maxPositions);
  }
  return { graph: new TurnGraph(turns, { stakeOf, bound, check }), stakeOf, holding, bound };
}

/**
 * No lead is safe in a race that goes on past its target. A bound matters only if one player could
 * reach it, and the other could then pass the lead that it gives, so it is set where both are too rare.
 */
function safelyBounded(
  build: (bound: number) => BoundedTurn,
  need: number,
  negligible: number,
): BoundedTurn {
  for (let bound = Math.ceil(1.5 * need); ;) {
    const turn = build(bound);
    const { graph, stakeOf } = turn;
    if (graph.explorer.cut.size === 0) return turn;
    const stakes = graph.results.map((result) => stakeOf(result) ?? -Infinity);
    const reaching = (points: number): number =>
      graph.operations.price(stakes.map((stake) => Number(stake >= points)))[graph.root]!;
    const [far, near] = [reaching(bound), reaching(bound - need)];
    if (far * near < negligible) return turn;
    // Each chance falls by about the same factor with each point.
    const fall = Math.log(reaching(bound / 2) / far) / (bound / 2);
    const more = Math.log((far * near) / negligible) / (2 * Math.max(0, fall));
    bound = Math.ceil(bound + Math.min(3 * bound, 1.05 * more + 1));
  }
}

/** Whether the player wins at every place where the bound makes them stop. */
function winsAtBound(turns: TurnStructure, { graph }: BoundedTurn, places: Places): boolean {
  const stops = new Map(
    Array.from(graph.explorer.cut.values(), (results) => [JSON.stringify(results), results]),
  );
  return places.scores.every((score, place) => {
    const wins = (result: unknown): boolean =>
      (banked(turns, result, { score, card: places.cards[place] })?.score ?? -Infinity) >=
      turns.target!;
    return !places.moves(place) || [...stops.values()].every((results) => results.some(wins));
  });
}

/** Where nobody plays best, the whole turn is not needed, and may have no end. */
function turnWithOnly(result: unknown): Turn {
  return { start: 0, actions: () => [0], dice: () => [], apply: () => ({ result }) };
}

/** Makes tables for a problem. It keeps the turn, since a fixed seat's new results call for a new table. */
export function tableBuilder(
  { model, players, maxPositions }: Problem,
  { negligible, more, fixed, savedBound }: Building,
): (start: Standing, layout: Layout) => Solved {
  const turns = model.turns!;
  const { target = Infinity, ending = 'first' } = turns;

  const turnFor = remember(
    2,
    (
      holding: Holding,
      need: number,
      isSudden: boolean,
      seats: number,
      isPlayed: boolean,
    ): BoundedTurn => {
      const rules = isPlayed ? turns : { ...turns, turn: turnWithOnly(fixed!.results.list[0]) };
      const build = (bound: number): BoundedTurn =>
        boundedTurn(rules, holding, bound, seats, maxPositions);
      const turn = isSudden
        ? build(need)
        : savedBound
          ? build(savedBound)
          : safelyBounded(build, need, negligible);
      if (more !== undefined) turn.graph.optionsAt(more, turns.turn.actions(more));
      return turn;
    },
  );

  return (start, layout) => {
    const { starts, epoch } = start;
    const seats = start.seats.length;
    const isSudden = ending === 'first' || seats === 1;
    const isPlayed = start.seats.some((seat) => players[seat] === 'best');
    const played = fixed?.results.list ?? [];
    function attempt(holding: Holding, goal: number): { turn: BoundedTurn; places: Places } {
      const turn = turnFor(
        holding,
        Math.max(1, goal - holding.score),
        isSudden,
        epoch > 0 ? 1 : seats,
        isPlayed,
      );
      const results = [...turn.graph.results, ...played];
      const places = placesFrom(turns, starts, seats, layout, results, (found, inTier) => {
        checkPlaces(found, inTier ** starts.length, results.length, maxPositions);
      });
      return { turn, places };
    }

    // A wipe or a penalty may lead below every start, and a bank of the user's may win with no stake at all.
    const goal = Math.max(target, ...starts.map(({ score }) => score));
    let { turn, places } = attempt(
      starts.reduce((a, b) => (b.score < a.score ? b : a)),
      goal,
    );
    if (turns.target !== undefined && places.scores[0]! < turn.holding.score)
      ({ turn, places } = attempt({ score: places.scores[0]!, card: places.cards[0] }, goal));
    if (isSudden && !winsAtBound(turns, turn, places))
      ({ turn, places } = attempt(turn.holding, Infinity));

    const table = new Table(turns, places, turn.graph.results, start, played);
    checkStandings(table.standings, maxPositions);
    return { turn, table, operations: turn.graph.operations.size, fixed };
  };
}

/** Refuses a table that would take too long. Last turns are mostly alike, so they are not counted. */
export function checkSolvingWork(
  table: Table,
  { graph }: BoundedTurn,
  hasCircles: boolean,
  maxPositions: number,
): void {
  const lastTurns = [...table.phases].filter(
    ([name]) => name.startsWith('last 1 ') || name === 'seat 1',
  );
  const standings = lastTurns.reduce((rest, [, { size }]) => rest - size, table.standings);
  checkWork(standings * graph.operations.edges * (hasCircles ? SWEEPS : 1), EDGES, maxPositions);
}
