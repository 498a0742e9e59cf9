import { mustBe, quote } from './check.js';
import { GameError } from './error.js';
import { asJson, isList, isRecord, sameJson } from './json.js';
import { diceFor, moveStep } from './move.js';
import { checkRng, type QuickRng, type Rng } from './rng.js';
import type { ActionOf, BaseState, EventOf, Ruleset, StateOf } from './ruleset.js';
import { asState, blamingFields, checkFields, hasNaN } from './state.js';

function checkMethods(rules: unknown, methods: readonly string[]): void {
  // A factory that was not called is a function, and so has an `apply` too.
  if (!isRecord(rules)) throw mustBe('The rules', 'a ruleset, such as pig()', rules);
  for (const name of methods) {
    if (typeof rules[name] !== 'function')
      throw mustBe(`"${name}" of a ruleset`, 'a function', rules[name]);
  }
}

/** Checks the parts that every game needs. Only a save needs `id`, so `save` asks for that. */
export function checkRules(rules: unknown): void {
  checkMethods(rules, ['actions', 'dice', 'apply', 'start']);
  const { seats } = rules as { seats: unknown };
  if (!isRecord(seats) || seats.min === undefined || !seats.max)
    throw mustBe('"seats" of a ruleset', '{ min, max, order }', seats);
}

/** The seat to move. */
export function mover(state: BaseState): number {
  if (state.turn === null) throw new GameError('game-over', 'The game is over.');
  return state.turn;
}

/** The ruleset's own copy of the action, which the caller cannot change afterwards. */
export function legalAction<A>(legal: readonly A[], action: unknown): A {
  for (let i = 0; i < legal.length; i++) if (legal[i] === action) return legal[i] as A;
  return equalAction(legal, action);
}

// Apart from legalAction, so that V8 can inline the common case.
function equalAction<A>(legal: readonly A[], action: unknown): A {
  for (const candidate of legal) if (sameJson(candidate, action)) return candidate;
  const count = legal.length;
  // As many as `quote` will show.
  const shown = legal.slice(0, 12);
  while (shown.length > 1 && !quote(shown).startsWith('[')) shown.pop();
  const which = shown.length < count ? `${count} legal actions include` : 'legal actions are';
  // The facts may be sent on, so they hold only a short copy of what was tried.
  const json = asJson(action) ?? null;
  throw new GameError(
    'illegal-action',
    `Cannot play ${quote(action)}; the ${which} ${quote(shown)}.`,
    {
      data: {
        reason: 'not-legal',
        count,
        action: JSON.stringify(json).length <= 200 ? json : null,
      },
    },
  );
}

/** A copy of the faces, if they fit the dice. */
export function checkFaces(dice: readonly number[], faces: unknown): number[] {
  if (!isList(faces) || faces.length !== dice.length) {
    throw mustBe(
      'The faces',
      `a list of ${dice.length}, one for each die`,
      faces,
      'invalid-faces',
      {
        reason: 'face-count',
        count: dice.length,
        found: isList(faces) ? faces.length : 0,
      },
    );
  }
  const copy = new Array<number>(dice.length);
  for (let i = 0; i < copy.length; i++) copy[i] = checkFace(faces[i], dice[i]!);
  return copy;
}

function checkFace(face: unknown, sides: number): number {
  // Not isWhole: this runs for every die, and V8 does better with the test written out.
  if (typeof face === 'number' && face >= 1 && face <= sides && Math.floor(face) === face)
    return face;
  throw new GameError('invalid-faces', `A ${sides}-sided die cannot show ${quote(face)}.`, {
    data: { reason: 'no-such-face', face: Number.isFinite(face) ? face : null, sides },
  });
}

/** Fills `faces` with one face for each die, and returns the RNG to go on with. */
export function throwDice(dice: readonly number[], rng: QuickRng, faces: number[]): Rng {
  if (rng['roll-or-hold.throw']) return rng['roll-or-hold.throw'](dice, faces);
  for (let i = 0; i < dice.length; i++) {
    const rolled = rng.roll(dice[i]!);
    faces[i] = checkFace(rolled[0], dice[i]!);
    rng = checkRng(rolled[1]);
  }
  return rng;
}

/** How many play, for a caller that has only a state. Rules with no `ranks` may not say. */
export function seatsAt(rules: Partial<Ruleset>, state: BaseState): number {
  const { min, max = Infinity } = rules.seats ?? {};
  return min === max || !rules.ranks ? max : rules.ranks(state).length;
}

/**
 * One checked move with no names and no history, for reducers and search. Most programs want
 * {@link play}.
 *
 * @throws {@link GameError} `game-over` if the game has ended.
 * @throws {@link GameError} `illegal-action` if the rules do not allow the action now.
 * @throws {@link GameError} `invalid-faces` if what the RNG rolls does not fit the dice.
 * @throws {@link GameError} `invalid-dice` if the rules ask for a die that cannot exist.
 * @throws {@link GameError} `invalid-options` if the rules lack a method, the state lacks a field
 * that the move needs, or `rng` is not an RNG.
 * @example
 * ```ts
 * import { pig, seeded, step } from 'roll-or-hold';
 *
 * const rules = pig();
 * const { state, events, rng } = step(rules, rules.start(2).state, 'roll', seeded(42));
 * ```
 * @category Playing
 */
export function step<R extends Ruleset>(
  rules: R,
  state: NoInfer<StateOf<R>>,
  action: NoInfer<ActionOf<R>>,
  rng: Rng,
): { readonly state: StateOf<R>; readonly events: readonly EventOf<R>[]; readonly rng: Rng } {
  checkMethods(rules, ['actions', 'dice', 'apply']);
  mover(asState('The state', state));
  return blamingFields(rules, state, () => {
    const legal = legalAction(rules.actions(state), action);
    const dice = diceFor(rules, state, legal);
    const faces = new Array<number>(dice.length);
    const next = throwDice(dice, checkRng(rng), faces);
    const { state: after, events } = moveStep(rules, seatsAt(rules, state), state, legal, faces);
    // A missing list throws, but a missing number only spoils the sums.
    if (hasNaN(after) || events.some(hasNaN)) checkFields(rules, state);
    return { state: after, events, rng: next };
  });
}
