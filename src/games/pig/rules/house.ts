// A house rule as it is stored: the dice, and what each of their throws is worth.

import { mustBe, whole } from '../../../core/check.js';
import { GameError } from '../../../core/error.js';
import { isList, isRecord, sameJson } from '../../../core/json.js';
import { checkFaces } from '../../../core/step.js';
import { HIGHEST_TARGET } from '../../../turns/seats.js';

/**
 * A number of sides, from 2 to 100, or a whole weight from 1 to 1,000,000 for each face.
 *
 * @category Pig
 */
export type HouseDie = number | readonly number[];

/**
 * What a throw does: it adds from 0 to 1,000,000 points, adds them and forbids a hold, loses the
 * turn total, or loses the banked score as well.
 *
 * @category Pig
 */
export type ThrowWorth =
  number | { readonly points: number; readonly mustRoll: true } | 'bust' | 'wipe';

/**
 * Your own dice for Pig, as plain JSON. Make one with {@link houseRule}.
 *
 * @category Pig
 */
export interface HouseRule {
  /** The version of this format. */
  readonly version: 1;
  /** The dice of one throw. */
  readonly dice: readonly HouseDie[];
  /** The worth of every throw, with the last die counting fastest: 1 1, 1 2, and so on to 6 6. */
  readonly throws: readonly ThrowWorth[];
}

/** A turn's throws are looked up in row 0, except that an object sends the next one to row 1. */
export type Effect = ThrowWorth | { readonly points: number; readonly mustRoll?: undefined };

/** The points that a throw adds; 0 for a bust or a wipe. */
export function pointsAdded(effect: Effect): number {
  if (typeof effect === 'number') return effect;
  return typeof effect === 'object' ? effect.points : 0;
}

/** Enough for six dice of six sides. */
const MOST_THROWS = 50_000;

export function facesOf(die: HouseDie): number {
  return isList(die) ? die.length : die;
}

/** The faces of every throw, in the order of a table. */
export function everyThrow(dice: readonly HouseDie[]): number[][] {
  let throws: number[][] = [[]];
  for (const die of dice) {
    const length = whole('The sides of a die', facesOf(die), 2, 100);
    whole('The number of throws', throws.length * length, 2, MOST_THROWS);
    throws = throws.flatMap((first) => Array.from({ length }, (_, i) => [...first, i + 1]));
  }
  return throws;
}

/** A frozen copy of a list, with each item checked. */
function listOf<T>(
  name: string,
  list: unknown,
  check: (item: unknown, index: number) => T,
): readonly T[] {
  if (!isList(list)) throw mustBe(name, 'a list', list);
  return Object.freeze(Array.from(list, check));
}

/** A chat hands in the same rule with every message, and comparing is quicker than checking. */
let latest: unknown;

/** A checked and frozen copy. */
export function checkHouse(house: unknown): HouseRule {
  if (!isRecord(house) || house.version !== 1)
    throw mustBe('house', 'a houseRule of version 1', house);
  if (!sameJson(latest, house)) {
    const dice = listOf('dice', house.dice, (die) =>
      isList(die)
        ? listOf('dice', die, (weight) => whole('A weight', weight, 1, HIGHEST_TARGET))
        : (die as number),
    );
    const faces = everyThrow(dice);
    const throws = listOf('throws', house.throws, (worth, i): ThrowWorth => {
      if (worth === 'bust' || worth === 'wipe') return worth;
      const mustRoll = isRecord(worth) && worth.mustRoll === true;
      const name = `The throw ${String(faces[i])}, if not bust or wipe,`;
      const points = whole(name, mustRoll ? worth.points : worth, 0, HIGHEST_TARGET);
      return mustRoll ? Object.freeze({ points, mustRoll }) : points;
    });
    if (throws.length !== faces.length)
      throw mustBe('The number of throws', `${faces.length} for these dice`, throws.length);
    latest = Object.freeze({ version: 1, dice, throws });
  }
  return latest as HouseRule;
}

/**
 * Your own dice for Pig. `worth` is called once for every throw, of which there may be 50,000, and
 * the answers are kept as plain JSON, so the rule travels in a save.
 *
 * @throws `invalid-options` for bad dice, too many throws, a bad worth, whose throw it names, or a
 * rule under which nothing can ever be banked.
 * @example
 * ```ts
 * import { houseRule, pig } from 'roll-or-hold';
 *
 * const house = houseRule([6, 6], ([a, b]) =>
 *   a === 1 || b === 1 ? 'bust' : a === b ? { points: a + b, mustRoll: true } : a + b,
 * );
 * const rules = pig({ house, target: 50 });
 * ```
 * @category Pig
 */
export function houseRule<const Dice extends readonly HouseDie[]>(
  dice: Dice,
  worth: (faces: { readonly [Die in keyof Dice]: number }) => ThrowWorth,
): HouseRule {
  if (typeof worth !== 'function') throw mustBe("houseRule's worth", 'a function', worth);
  if (!isList(dice) || dice.length === 0) throw mustBe('The dice', 'a list such as [6, 6]', dice);
  const throws = everyThrow(dice).map((faces) => worth(faces as never));
  const house = checkHouse({ version: 1, dice, throws });
  const unwinnable = (lack: string): GameError =>
    new GameError('invalid-options', `Nobody can ever win: no throw ${lack}.`, {
      data: { reason: 'unwinnable' },
    });
  if (!house.throws.some((worth) => pointsAdded(worth) > 0)) throw unwinnable('scores');
  if (!house.throws.some((worth) => typeof worth === 'number')) throw unwinnable('allows a hold');
  return house;
}

/** The first of the numbers that a face owns. */
export function firstNumber(die: HouseDie, face: number): number {
  return isList(die) ? die.slice(0, face - 1).reduce((sum, weight) => sum + weight, 1) : face;
}

/**
 * Turns the faces that real dice showed into the `faces` that {@link play} takes. A weighted die is
 * thrown as a fair one with as many sides as its weights add up to, so its faces own runs of numbers.
 *
 * @throws `invalid-faces` if the faces do not fit the dice.
 * @throws `invalid-options` for a bad house rule.
 * @example
 * ```ts
 * import { createGame, houseRule, pig, play, weightedFaces } from 'roll-or-hold';
 *
 * const house = houseRule([[5, 3, 2]], ([face]) => (face === 1 ? 'bust' : face));
 * const game = createGame(pig({ house }), { players: ['Ada', 'Bo'] });
 * console.log(play(game, 'roll', { faces: weightedFaces(house, [3]) }).state.turnTotal); // 3
 * ```
 * @category Pig
 */
export function weightedFaces(house: HouseRule, faces: readonly number[]): number[] {
  const { dice } = checkHouse(house);
  return checkFaces(dice.map(facesOf), faces).map((face, i) => firstNumber(dice[i]!, face));
}
