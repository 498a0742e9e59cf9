// Pig. On your turn, roll as often as you dare. A good throw adds to your turn total; a bust loses
// it and ends the turn. Hold to bank it. The first to bank the target wins.

import { checkSeats } from '../../core/game.js';
import { genuine, innerOf, isGenuine } from '../../core/genuine.js';
import type { RulesetFactory, Step } from '../../core/ruleset.js';
import { checkFaces, legalAction, mover } from '../../core/step.js';
import { addLeaver, rankSeats, staying, withSeat } from '../seats.js';
import { checkPigOptions } from './options.js';
import { effectOf, faceOf, pointsOf, rowAfter, sidesOf, tableOf, type Table } from './table.js';
import type { PigAction, PigEvent, PigOptions, PigRules, PigSettings, PigState } from './types.js';

export { ENDINGS } from './options.js';

type PigStep = Step<PigState, PigEvent>;

interface PigMoves {
  readonly roll: (state: PigState, seat: number, faces: readonly number[]) => PigStep;
  readonly hold: (state: PigState, seat: number) => PigStep;
}

/** So that a move costs the same however long a turn runs. The log keeps every throw. */
const THROWS_KEPT = 100;

/** Whether the seat to move may hold. */
export function mayHold({ opening = 0 }: PigSettings, table: Table, state: PigState): boolean {
  if (state.turnTotal < opening && state.scores[state.turn!] === 0) return false;
  return !(table.mustRoll && rowAfter(table, state.throws));
}

function addThrow(throws: PigState['throws'], faces: readonly number[]): PigState['throws'] {
  const kept = Math.min(throws.length, THROWS_KEPT - 1);
  // A loop, because a spread here slows whole games measurably.
  const copy = new Array<readonly number[]>(kept + 1);
  for (let i = 0; i < kept; i++) copy[i] = throws[throws.length - kept + i]!;
  copy[kept] = faces;
  return copy;
}

function win(seat: number, { scores, left }: PigState, event: PigEvent): PigStep {
  return {
    state: { turn: null, winner: seat, scores, turnTotal: 0, throws: [], left },
    events: [event, { type: 'won', seat, score: scores[seat]! }],
  };
}

/** The seat that leads alone with the target or more. */
function leader(state: PigState, target: number): number | undefined {
  const seats = staying(state);
  const best = Math.max(target, ...seats.map((seat) => state.scores[seat]!));
  const leaders = seats.filter((seat) => state.scores[seat] === best);
  return leaders.length === 1 ? leaders[0] : undefined;
}

function endTurn(
  { target, ending }: PigSettings,
  scores: readonly number[],
  left: readonly number[],
  event: PigEvent,
): PigStep {
  const { seat } = event;
  let turn = seat;
  do turn = (turn + 1) % scores.length;
  while (left.length > 0 && left.includes(turn));
  const state = { turn, winner: null, scores, turnTotal: 0, throws: [], left };

  const mayEnd = ending === 'first' ? scores[seat]! >= target : turn < seat;
  const winner = mayEnd ? leader(state, target) : undefined;
  return winner === undefined ? { state, events: [event] } : win(winner, state, event);
}

function makePig(given: PigOptions = {}): PigRules {
  const options = checkPigOptions(given);
  const table = tableOf(options);
  const sides = table.dice.map(sidesOf);
  // Fresh arrays cannot be spoilt by a caller, and V8 reads them faster than frozen ones.
  const actions = (state: PigState): PigAction[] =>
    state.turn === null ? [] : mayHold(options, table, state) ? ['roll', 'hold'] : ['roll'];
  const dice = (_: PigState, action: PigAction): number[] =>
    action !== 'roll' ? [] : sides.length === 1 ? [sides[0]!] : [...sides];

  function roll(state: PigState, seat: number, thrown: readonly number[]): PigStep {
    const { scores, throws, left } = state;
    const faces = options.house ? table.dice.map((die, i) => faceOf(die, thrown[i]!)) : thrown;
    const effect = effectOf(table, rowAfter(table, throws), faces);
    const points = pointsOf(effect);
    const turnTotal = state.turnTotal + points;
    const overshot = options.overshoot && scores[seat]! + turnTotal > options.target;
    if (typeof effect !== 'string' && !overshot) {
      const event = { type: 'rolled', seat, faces, points, turnTotal } as const;
      return {
        state: {
          turn: seat,
          winner: null,
          scores,
          turnTotal,
          throws: addThrow(throws, faces),
          left,
        },
        events: [typeof effect === 'object' ? ({ ...event, ...effect } as PigEvent) : event],
      };
    }
    const wiped = effect === 'wipe' ? scores[seat]! : 0;
    const score = scores[seat]! - wiped;
    const event = { type: 'busted', seat, faces, lost: state.turnTotal, wiped, score } as const;
    const after = wiped ? withSeat(scores, seat, score) : scores;
    return endTurn(options, after, left, overshot ? { ...event, overshot } : event);
  }

  function hold({ scores, turnTotal: points, left }: PigState, seat: number): PigStep {
    const score = scores[seat]! + points;
    return endTurn(options, withSeat(scores, seat, score), left, {
      type: 'held',
      seat,
      points,
      score,
    });
  }

  const rules: PigRules = {
    id: 'pig',
    options,
    seats: Object.freeze({ min: 2, max: 10, order: 'given' }),
    start(seats) {
      checkSeats(rules, seats);
      const scores = new Array<number>(seats)
        .fill(0)
        .map((_, seat) => options.headStart?.[seat] ?? 0);
      return {
        state: { turn: 0, winner: null, scores, turnTotal: 0, throws: [], left: [] },
        events: [],
      };
    },
    actions,
    dice,
    apply(state, action, thrown) {
      const seat = mover(state);
      if (action === 'roll') return roll(state, seat, checkFaces(sides, thrown));
      legalAction(actions(state), action);
      checkFaces([], thrown);
      return hold(state, seat);
    },
    leave(before, seat) {
      const state = { ...before, left: addLeaver(before, seat) };
      const event = {
        type: 'left',
        seat,
        lost: seat === state.turn ? state.turnTotal : 0,
      } as const;
      const [first, ...others] = staying(state);
      if (others.length === 0) return win(first!, state, event);
      return seat === state.turn
        ? endTurn(options, state.scores, state.left, event)
        : { state, events: [event] };
    },
    ranks: (state) => rankSeats(state, state.winner === null ? [] : [state.winner]),
  };
  return genuine(rules, { roll, hold } satisfies PigMoves);
}

/** Whether these are rules as `pig()` made them, so that their options say all that they do. */
export function isGenuinePig(rules: unknown): rules is PigRules {
  return isGenuine<PigRules>(rules, 'pig');
}

/** The two moves without their checks, for a caller that has made its own. */
export function uncheckedMoves(rules: PigRules): PigMoves {
  return innerOf(rules) as PigMoves;
}

/**
 * Pig, for 2 to 10 players: roll to build a turn total, and hold to bank it before you bust.
 *
 * @throws {@link GameError} `invalid-options` for a bad option, or two that conflict.
 * @example
 * ```ts
 * import { createGame, pig } from 'roll-or-hold';
 *
 * const rules = pig({ target: 50, variant: 'two-dice' });
 * const game = createGame(rules, { players: ['Ada', 'Bo', 'Cy'] });
 * ```
 * @function
 * @category Pig
 */
export const pig: RulesetFactory<PigRules, PigOptions> = /* @__PURE__ */ Object.assign(makePig, {
  id: 'pig' as const,
});
