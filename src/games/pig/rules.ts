// Pig. On your turn, roll as often as you dare. A good throw adds to your turn total; a bust loses
// it and ends the turn. Hold to bank it. The first to bank the target wins.

import { checkOptions, oneOf, whole } from '../../core/check.js';
import { checkSeats } from '../../core/game.js';
import { genuine, innerOf, isGenuine } from '../../core/genuine.js';
import type { RulesetFactory, Step } from '../../core/ruleset.js';
import { checkFaces, legalAction, mover } from '../../core/step.js';
import type { PigAction, PigEvent, PigOptions, PigRules, PigState } from './types.js';
import { addLeaver, HIGHEST_TARGET, rankSeats, staying, withSeat } from '../seats.js';
import { isPrimed, VARIANT_NAMES, VARIANTS } from './variants.js';

type PigStep = Step<PigState, PigEvent>;
type Settings = PigRules['options'];

interface PigMoves {
  readonly roll: (state: PigState, seat: number, faces: readonly number[]) => PigStep;
  readonly hold: (state: PigState, seat: number) => PigStep;
}

export const ENDINGS = ['first', 'equal-turns'] as const;
/** So that a move costs the same however long a turn runs. The log keeps every throw. */
const THROWS_KEPT = 100;

function checkPigOptions(options: PigOptions): Settings {
  checkOptions(options, ['target', 'sides', 'variant', 'ending']);
  const { variant = 'classic', ending = 'first' } = options;
  const { defaults, fewestSides = 2 } = VARIANTS[oneOf('variant', variant, VARIANT_NAMES)];
  const { target = defaults?.target ?? 100, sides = defaults?.sides ?? 6 } = options;
  return Object.freeze({
    target: whole('target', target, 1, HIGHEST_TARGET),
    sides: whole('sides', sides, fewestSides, 100),
    variant,
    ending: oneOf('ending', ending, ENDINGS),
  });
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
  { target, ending }: Settings,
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
  const variant = VARIANTS[options.variant];
  const { sides } = options;
  // Fresh arrays cannot be spoilt by a caller, and V8 reads them faster than frozen ones.
  const actions = (state: PigState): PigAction[] => (state.turn === null ? [] : ['roll', 'hold']);
  const dice = (_: PigState, action: PigAction): number[] =>
    action !== 'roll' ? [] : variant.dice === 1 ? [sides] : [sides, sides];

  const rollDice = new Array<number>(variant.dice).fill(sides);

  function roll(state: PigState, seat: number, faces: readonly number[]): PigStep {
    const { scores, throws, left } = state;
    const points = variant.worth(faces, isPrimed(variant, throws));
    if (typeof points === 'number') {
      const turnTotal = state.turnTotal + points;
      return {
        state: {
          turn: seat,
          winner: null,
          scores,
          turnTotal,
          throws: addThrow(throws, faces),
          left,
        },
        events: [{ type: 'rolled', seat, faces, points, turnTotal }],
      };
    }
    const wiped = points === 'wipe' ? scores[seat]! : 0;
    const score = scores[seat]! - wiped;
    const event = { type: 'busted', seat, faces, lost: state.turnTotal, wiped, score } as const;
    return endTurn(options, wiped ? withSeat(scores, seat, score) : scores, left, event);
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
      const scores = new Array<number>(seats).fill(0);
      return {
        state: { turn: 0, winner: null, scores, turnTotal: 0, throws: [], left: [] },
        events: [],
      };
    },
    actions,
    dice,
    apply(state, action, thrown) {
      const seat = mover(state);
      if (action === 'roll') return roll(state, seat, checkFaces(rollDice, thrown));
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
