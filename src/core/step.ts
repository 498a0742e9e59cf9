import { mustBe, quote } from './check.js';
import { GameError } from './error.js';
import { isList, isRecord, sameJson } from './json.js';
import { checkRng, Seeded, type Rng } from './rng.js';
import type { ActionOf, BaseState, EventOf, Ruleset, StateOf } from './ruleset.js';

export function checkRules(rules: unknown): void {
  // A factory that was not called is a function, and so has an `apply` too.
  if (!isRecord(rules) || typeof rules.apply !== 'function')
    throw mustBe('The rules', 'a ruleset, such as pig()', rules);
}

/** The seat to move. */
export function mover(state: BaseState): number {
  if (state.turn === null) throw new GameError('game-over', 'The game is over.');
  return state.turn;
}

/** The ruleset's own copy of the action, which the caller cannot change afterwards. */
export function legalAction<A>(legal: readonly A[], action: unknown): A {
  for (let i = 0; i < legal.length; i++) if (legal[i] === action) return legal[i] as A;
  for (const candidate of legal) if (sameJson(candidate, action)) return candidate;
  throw new GameError(
    'illegal-action',
    `Cannot play ${quote(action)}; the legal actions are ${quote(legal)}.`,
  );
}

/** A copy of the faces, if they fit the dice. */
export function checkFaces(dice: readonly number[], faces: unknown): number[] {
  if (!isList(faces) || faces.length !== dice.length) {
    throw mustBe('The faces', `a list of ${dice.length}, one for each die`, faces, 'invalid-faces');
  }
  const copy = new Array<number>(dice.length);
  for (let i = 0; i < copy.length; i++) copy[i] = checkFace(faces[i], dice[i]!);
  return copy;
}

function checkFace(face: unknown, sides: number): number {
  // Not isWhole: this runs for every die, and V8 does better with the test written out.
  if (typeof face === 'number' && face >= 1 && face <= sides && Math.floor(face) === face)
    return face;
  throw new GameError('invalid-faces', `A ${sides}-sided die cannot show ${quote(face)}.`);
}

/** Fills `faces` with one face for each die, and returns the RNG to go on with. */
export function throwDice(dice: readonly number[], rng: Rng, faces: number[]): Rng {
  // Only a shortcut: the other build's RNG goes the long way, to the same faces.
  if (rng instanceof Seeded) return rng.throwDice(dice, faces);
  for (let i = 0; i < dice.length; i++) {
    const rolled = rng.roll(dice[i]!);
    faces[i] = checkFace(rolled[0], dice[i]!);
    rng = checkRng(rolled[1]);
  }
  return rng;
}

/**
 * One checked move with no names and no history, for reducers and search. Most programs want
 * {@link play}.
 *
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
  checkRules(rules);
  if (!isRecord(state) || !('turn' in state))
    throw mustBe('The state', 'a state of these rules, such as game.state', state);
  mover(state);
  const legal = legalAction(rules.actions(state), action);
  const dice = rules.dice(state, legal);
  const faces = new Array<number>(dice.length);
  const next = throwDice(dice, checkRng(rng), faces);
  const after = rules.apply(state, legal, faces);
  return { state: after.state, events: after.events, rng: next };
}
