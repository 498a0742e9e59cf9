import { isWhole, quote } from '../../core/check.js';
import { isList, isRecord } from '../../core/json.js';
import { diceFor } from '../../core/move.js';
import { checkSides } from '../../core/rng.js';
import type { BaseState, Model, Ruleset } from '../../core/ruleset.js';
import type { Throw } from '../../core/turn.js';
import { MOST_THROWS } from '../../turns/count-throws.js';
import { isCounted } from '../../turns/counted.js';
import { TooLarge } from '../solvers/limits.js';
import { untrue } from './model.js';

export function countThrows(dice: readonly number[]): number {
  return dice.reduce((count, sides) => count * checkSides(sides), 1);
}

/** One of all the throws of some dice. The last die changes fastest. */
export function throwAt(dice: readonly number[], index: number): number[] {
  const faces = new Array<number>(dice.length);
  for (let die = dice.length - 1, rest = index; die >= 0; die--) {
    faces[die] = (rest % dice[die]!) + 1;
    rest = Math.floor(rest / dice[die]!);
  }
  return faces;
}

function everyThrow(dice: readonly number[], count: number): Throw[] {
  return Array.from({ length: count }, (_, i) => ({ faces: throwAt(dice, i), chance: 1 / count }));
}

function tooMany(action: unknown, dice: readonly number[], count: number): TooLarge {
  return new TooLarge(
    `The action ${quote(action)} has ${count.toLocaleString('en')} throws, and the limit is ${MOST_THROWS.toLocaleString('en')}.`,
    'Give a turnGame kinds, or a model throws that lists one for each effect. groupThrows can build that, but only if the order of the dice makes no difference.',
    { reason: 'too-many-throws', hook: 'throws', dice: dice.length, count, most: MOST_THROWS },
  );
}

function fits(faces: unknown, dice: readonly number[]): boolean {
  if (!isList(faces) || faces.length !== dice.length) return false;
  for (let i = 0; i < dice.length; i++) if (!isWhole(faces[i], 1, dice[i])) return false;
  return true;
}

/** What a model gave, without the throws that cannot happen. */
function checkThrows(given: unknown, dice: readonly number[], state: BaseState): readonly Throw[] {
  if (!isList(given)) throw untrue('throws', state, `gave ${quote(given)}, not a list.`);
  let total = 0;
  let least = 1;
  for (let i = 0; i < given.length; i++) {
    const item = given[i];
    if (!isRecord(item) || typeof item.chance !== 'number' || !(item.chance >= 0))
      throw untrue('throws', state, `gave ${quote(item)}, not { faces, chance }.`);
    if (!fits(item.faces, dice))
      throw untrue('throws', state, `gave ${quote(item.faces)}, not a throw of ${quote(dice)}.`);
    total += item.chance;
    least = Math.min(least, item.chance);
  }
  if (Math.abs(total - 1) > 1e-9)
    throw untrue('throws', state, `gave chances that add up to ${total}, not 1.`);
  const throws = given as readonly Throw[];
  return least > 0 ? throws : throws.filter(({ chance }) => chance > 0);
}

function sameDice(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The lists may be shared between calls, so copy the faces before rules get them. */
export type ThrowsOf = (state: BaseState, action: unknown) => readonly Throw[];

export function throwLister(rules: Pick<Ruleset, 'dice'>, model: Model): ThrowsOf {
  const noDice = everyThrow([], 1);
  const isTrusted = isCounted(model);
  const kept = new Map<string, Throw[]>();
  let keptThrows = 0;
  let last = { dice: [] as readonly number[], throws: noDice };

  function all(dice: readonly number[], action: unknown): Throw[] {
    const key = dice.join();
    const known = kept.get(key);
    if (known) return known;
    const count = countThrows(dice);
    if (count > MOST_THROWS) throw tooMany(action, dice, count);
    if ((keptThrows += count) > 2 * MOST_THROWS) {
      kept.clear();
      keptThrows = count;
    }
    const throws = everyThrow(dice, count);
    kept.set(key, throws);
    return throws;
  }

  return (state, action) => {
    const dice = diceFor(rules, state, action);
    if (dice.length === 0) return noDice;
    if (isTrusted) return model.throws!(state, action);
    if (model.throws) {
      const throws = checkThrows(model.throws(state, action), dice, state);
      if (throws.length > MOST_THROWS) throw tooMany(action, dice, throws.length);
      return throws;
    }
    if (!sameDice(dice, last.dice)) last = { dice: [...dice], throws: all(dice, action) };
    return last.throws;
  };
}
