// From a standing to a table that is ready to solve: the turn, bounded, and all the places.

import { GameError, type GameErrorData } from '../../../core/error.js';
import type { Holding, TurnStructure } from '../../../core/turn.js';
import { banked } from '../../../turns/structure.js';
import { MAX_POSITIONS } from '../limits.js';
import type { Reach, TurnExplorer } from './explore.js';
import type { Standing } from './phases.js';
import { placesFrom, type Places } from './places.js';
import { Table } from './table.js';
import { TurnGraph } from './turn-graph.js';

/** A bound on a turn may change an answer by about this much for each turn of a game. */
export const NEGLIGIBLE = 1e-10;
/** For each position allowed: states and moves of the turn, calls to `bank`, and edges priced. */
const STATES = 0.25;
const MOVES = 5;
const BANKINGS = 100;
const EDGES = 40_000;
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

function tooLarge(message: string, data: GameErrorData): GameError {
  return new GameError('limit-exceeded', message, { data });
}

const SMALLER = 'Make the game smaller, raise maxPositions, or use turnPlanner.';

/** `part` says that the fault is in the turn or its bank, so that a smaller goal would not help. */
function turnTooLarge(fault: string, reason: string, most: number, hook: string): GameError {
  const advice = `If it could grow for ever, give it candidates that stop. If not, give it a ${hook} that leaves more out, or raise maxPositions.`;
  return tooLarge(`${fault} ${advice}`, { reason, most, hook, part: 'turn' });
}

function checkStandings(count: number, most: number, isFalling = false): void {
  if (count <= most) return;
  const data = { reason: 'too-many-positions', most };
  if (!isFalling) throw tooLarge(`This game has more than ${most} standings. ${SMALLER}`, data);
  throw tooLarge(
    'A score can fall too far below 0. Give the game a bank that stops it, as Math.max(0, score + result) does.',
    { ...data, part: 'bank' },
  );
}

function checkWork(work: number, each: number, maxPositions: number): void {
  const most = each * Math.max(maxPositions, MAX_POSITIONS);
  if (work > most)
    throw tooLarge(`This game has too many standings for the size of its turn. ${SMALLER}`, {
      reason: 'too-much-work',
      most,
    });
}

export function boundedTurn(
  turns: TurnStructure,
  holding: Holding,
  bound: number,
  seats: number,
  maxPositions: number,
): BoundedTurn {
  const scale = Math.max(maxPositions, MAX_POSITIONS);
  const stakeOf = (result: unknown): number | undefined => {
    const after = turns.target === undefined ? undefined : banked(turns, result, holding);
    return after && after.score - holding.score;
  };
  function check({ graph, moves, stakes, horizon }: TurnExplorer): void {
    if (graph.nodes > STATES * scale)
      throw turnTooLarge(
        `A turn has more than ${STATES * scale} states.`,
        'too-many-positions',
        STATES * scale,
        'positionKey',
      );
    if (moves > MOVES * scale)
      throw turnTooLarge('A turn has too many throws.', 'too-much-work', MOVES * scale, 'throws');
    // Each stake short of the target is a score that a player can have.
    if (holding.score + horizon < (turns.target ?? 0))
      checkStandings(stakes ** seats, maxPositions);
  }
  return { graph: new TurnGraph(turns, { stakeOf, bound, check }), stakeOf, holding, bound };
}

/**
 * No lead is safe in a race that goes on past its target. A bound matters only if one player could
 * reach it, and the other could then pass the lead that it gives, so it is set where both are too rare.
 */
function safeBound(
  build: (bound: number) => BoundedTurn,
  need: number,
  negligible: number,
): number {
  for (let high = 2 * need; ; high *= 2) {
    const { graph, stakeOf } = build(high);
    if (graph.explorer.cut.size === 0) return high;
    const stakes = graph.results.map((result) => stakeOf(result) ?? -Infinity);
    const reaching = (points: number): number =>
      graph.operations.price(stakes.map((stake) => Number(stake >= points)))[graph.root]!;
    const isSafe = (bound: number): boolean =>
      reaching(bound) * reaching(bound - need) < negligible;
    if (!isSafe(high)) continue;
    for (let low = need; high - low > 1;) {
      const middle = Math.floor((low + high) / 2);
      if (isSafe(middle)) high = middle;
      else low = middle;
    }
    return high;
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

export function buildTable(
  turns: TurnStructure,
  { seats: { length: seats }, starts, epoch }: Standing,
  maxPositions: number,
  negligible = NEGLIGIBLE,
  more: readonly unknown[] = [],
): { turn: BoundedTurn; table: Table } {
  const { target = Infinity, ending = 'first' } = turns;
  const isSudden = ending === 'first' || seats === 1;
  function attempt(holding: Holding, isBounded: boolean): { turn: BoundedTurn; places: Places } {
    const build = (bound: number): BoundedTurn =>
      boundedTurn(turns, holding, bound, epoch > 0 ? 1 : seats, maxPositions);
    const need = Math.max(1, Math.max(target, ...starts.map(({ score }) => score)) - holding.score);
    const turn = build(
      !isBounded ? Infinity : isSudden ? need : safeBound(build, need, negligible),
    );
    for (const state of more) turn.graph.optionsAt(state, turns.turn.actions(state));
    const { results } = turn.graph;
    const places = placesFrom(turns, starts, seats, results, (inTier, inAll, lowest) => {
      checkStandings(Math.max(inTier ** starts.length, inAll), maxPositions, lowest < -target);
      checkWork(
        inAll * results.length,
        turns.rounds === undefined ? BANKINGS / 10 : BANKINGS,
        maxPositions,
      );
    });
    return { turn, places };
  }

  // A wipe or a penalty may lead below every start, and a bank of the user's may win with no stake at all.
  let { turn, places } = attempt(
    starts.reduce((a, b) => (b.score < a.score ? b : a)),
    true,
  );
  if (turns.target !== undefined && places.scores[0]! < turn.holding.score)
    ({ turn, places } = attempt({ score: places.scores[0]!, card: places.cards[0] }, true));
  if (isSudden && !winsAtBound(turns, turn, places))
    ({ turn, places } = attempt(turn.holding, false));

  const table = new Table(turns, places, [...turn.graph.results], seats, epoch);
  checkStandings(table.standings, maxPositions);
  return { turn, table };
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
