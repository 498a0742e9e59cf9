// When a game of turns is too large, and the one cure that fits.

import { quote } from '../../../core/check.js';
import type { Turn } from '../../../core/turn.js';
import { isCounted } from '../../../turns/counted.js';
import { allowance, mostBytes, TooLarge } from '../limits.js';
import { growingField, type Samples } from '../samples.js';
import type { TurnExplorer } from './explore.js';
import type { Places } from './places.js';

/** For each position allowed: states and moves of the turn, calls to `bank`, moves' worth of copying long states, questions to a strategy, and edges priced. */
const STATES = 0.25;
const MOVES = 5;
const BANKINGS = 100;
const RACE_BANKINGS = 10;
const COPYING = 2;
const ASKINGS = 100;
export const EDGES = 40_000;
/** A state or a card this long takes about as long as one more move, or one more call to `bank`. */
const STATE_IN_A_MOVE = 400;
const CARD_IN_A_BANKING = 4;
/** The throws to come are estimated this often, from this many states. */
const LOOK_AHEAD_EVERY = 200_000;
const LOOK_AHEAD_STATES = 40;
/** A state takes about this many times the bytes of its JSON. */
const HELD = 4;
const SPOT_BYTES = 100;
/** However few are waiting now, there must be room for this many. */
const LEAST_HELD = 100;

const SMALLER = 'Make the game smaller, raise maxPositions, or use turnPlanner.';

const count = (number: number): string => Number(number.toPrecision(2)).toLocaleString('en');

/** `part` says that the fault is in the turn or its bank, so that a smaller goal would not help. */
function turnTooLarge(
  fault: string,
  facts: { readonly reason: string; readonly most: number },
  found: readonly unknown[],
  bound = 0,
): TooLarge {
  const field = growingField(found, bound < Infinity ? bound : 0);
  const data = { ...facts, hook: 'positionKey', part: 'turn' };
  if (field === undefined)
    return new TooLarge(
      fault,
      'Give the turn a positionKey that leaves more out, or raise maxPositions.',
      data,
    );
  return new TooLarge(
    `${fault} ${field ? `Its ${quote(field)}` : 'It'} keeps growing.`,
    'Keep only what later moves depend on, or give the turn candidates that stop it.',
    { ...data, field },
  );
}

function tooManyThrows(
  turn: Turn,
  explorer: TurnExplorer,
  bound: number,
  throws: number,
  most: number,
): TooLarge {
  const { graph, moves, found } = explorer;
  const state = explorer.pending.values().next().value;
  const fault = `A turn has about ${count(throws)} throws or more, from states such as ${quote(state)}, and the limit is ${count(most)}.`;
  const facts = { reason: 'too-much-work', most, count: Math.round(throws) };
  if (isCounted(turn) || moves < 2 * graph.edges)
    return turnTooLarge(fault, facts, found.list, bound);
  const cure = turn.throws
    ? 'Let its throws list just one for each effect.'
    : 'Give the game kinds, so that only different throws are tried.';
  return new TooLarge(`${fault} Many have the same effect.`, cure, {
    ...facts,
    hook: 'throws',
    part: 'turn',
  });
}

/** A check for the exploring of one turn. */
export function turnLimits(
  turn: Turn,
  bound: number,
  maxPositions: number,
): (explorer: TurnExplorer) => void {
  const [states, throws, bytes] = [
    allowance(STATES, maxPositions),
    allowance(MOVES, maxPositions),
    mostBytes(maxPositions),
  ];
  let [charged, extra, lookAhead] = [0, 0, LOOK_AHEAD_EVERY];
  return (explorer) => {
    const { graph, moves, found, pending } = explorer;
    const { length } = JSON.stringify(found.list.at(-1));
    extra += Math.max(0, moves - charged) * Math.floor(length / STATE_IN_A_MOVE);
    charged = moves;
    if (graph.nodes > states)
      throw turnTooLarge(
        `A turn has more than ${count(states)} states.`,
        { reason: 'too-many-positions', most: states },
        found.list,
        bound,
      );
    if (
      explorer.bytes + graph.bytes + HELD * Math.max(LEAST_HELD, pending.size) * length > bytes ||
      extra > allowance(COPYING, maxPositions)
    )
      throw turnTooLarge(
        `A turn's states are too large: they need more than ${count(bytes / 1e6)} MB, or as long to copy.`,
        { reason: 'too-much-memory', most: bytes },
        found.list,
        bound,
      );
    if (moves < lookAhead) return;

    lookAhead = moves + LOOK_AHEAD_EVERY;
    const stride = Math.ceil(pending.size / LOOK_AHEAD_STATES);
    const sample = [...pending.values()].filter((_, i) => i % stride === stride - 1);
    const ahead = sample.reduce((sum, state) => sum + stride * explorer.throwsAhead(state), 0);
    if (moves + ahead > throws) throw tooManyThrows(turn, explorer, bound, moves + ahead, throws);
  };
}

/** What a fixed seat has kept of its turn. */
interface Spots {
  readonly spots: readonly unknown[];
  readonly found: Samples<unknown>;
  readonly moves: number;
  readonly bytes: number;
}

const PROMISE =
  "If the game's own key is enough for the strategy, set its byPosition to true. Or use simulate.";

export function checkSpots({ spots, found, moves, bytes }: Spots, maxPositions: number): void {
  const most = mostBytes(maxPositions);
  const held = spots.length * (SPOT_BYTES + HELD * JSON.stringify(found.list.at(-1) ?? 0).length);
  if (bytes + held <= most && moves <= allowance(MOVES, maxPositions)) return;
  const field = growingField(found.list);
  const growing = field === undefined ? '' : `, and its ${quote(field)} keeps growing`;
  throw new TooLarge(
    `A strategy's turn has too many states or throws${growing}. ${PROMISE}`,
    'Or give the turn a positionKey that leaves more out.',
    {
      reason: bytes + held > most ? 'too-much-memory' : 'too-much-work',
      most,
      ...(field && { field }),
    },
  );
}

export function checkAsking(askings: number, maxPositions: number): void {
  const most = allowance(ASKINGS, maxPositions);
  if (askings > most)
    throw new TooLarge(
      `The strategies read the scores so often that they would be asked about ${count(askings)} times, and the limit is ${count(most)}.`,
      'Make the game smaller, raise maxPositions, or use simulate.',
      { reason: 'too-much-work', most },
    );
}

export function checkStandings(standings: number, most: number): void {
  if (standings > most)
    throw new TooLarge(`This game has more than ${most} standings.`, SMALLER, {
      reason: 'too-many-positions',
      most,
    });
}

export function checkWork(work: number, each: number, maxPositions: number): void {
  const most = allowance(each, maxPositions);
  if (work > most)
    throw new TooLarge('This game has too many standings for the size of its turn.', SMALLER, {
      reason: 'too-much-work',
      most,
    });
}

/** Refuses a search for places that has gone too far, and blames a falling score or a growing card. */
export function checkPlaces(
  places: Places,
  standings: number,
  results: number,
  maxPositions: number,
): void {
  const { size, characters, scores, cards, rules } = places;
  try {
    checkStandings(Math.max(standings, size), maxPositions);
    const bankings = results * (size + characters / CARD_IN_A_BANKING);
    checkWork(bankings, rules.rounds === undefined ? RACE_BANKINGS : BANKINGS, maxPositions);
    const most = mostBytes(maxPositions);
    if ((HELD + 2) * characters > most)
      throw new TooLarge(`This game's cards need more than ${count(most / 1e6)} MB.`, SMALLER, {
        reason: 'too-much-memory',
        most,
      });
  } catch (error) {
    const { fault, data } = error as TooLarge;
    if (scores.some((score) => score < -(rules.target ?? Infinity))) {
      const cure = 'Give the game a bank that stops it, as Math.max(0, score + result) does.';
      throw new TooLarge('A score can fall too far below 0.', cure, { ...data!, part: 'bank' });
    }
    // Each turn multiplies the places, so their sample is spread by the number of digits.
    const sample = Array.from({ length: 40 }, (_, i) => ({
      card: cards[Math.floor(size ** (i / 40))],
    }));
    const field = (rules.rounds === undefined || characters > size) && growingField(sample);
    if (!field) throw error;
    const cure = 'Let a card hold only what later turns depend on.';
    throw new TooLarge(`${fault} A player's ${quote(field)} keeps growing.`, cure, {
      ...data!,
      part: 'bank',
      field,
    });
  }
}
