import { mustBe, quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { isList } from '../../core/json.js';
import { checkSides } from '../../core/rng.js';
import type { Throw } from '../../core/turn.js';

const MOST_SORTED_THROWS = 1_000_000;
const MOST_DICE = 100;

/** For each die: the last die before it with as many sides (or -1), and how many such came before. */
function likeDice(dice: readonly number[]): { previous: number; before: number }[] {
  return dice.map((sides, die) => {
    const earlier = dice.slice(0, die);
    return {
      previous: earlier.lastIndexOf(sides),
      before: earlier.filter((other) => other === sides).length,
    };
  });
}

function tooMany(dice: readonly number[]): GameError {
  return new GameError(
    'limit-exceeded',
    `Up to ${MOST_DICE} dice that fall in up to ${MOST_SORTED_THROWS} ways can be grouped, and ${quote(dice)} cannot. List the throws yourself.`,
    { data: { reason: 'too-many-throws', dice: dice.length, most: MOST_SORTED_THROWS } },
  );
}

type KeyOf = (faces: readonly number[]) => string | number;
type Groups = Map<string | number, { faces: number[]; chance: number }>;

function checkDice(dice: readonly number[], keyOf: KeyOf): void {
  if (!isList(dice)) throw mustBe('The dice', 'a list such as [6, 6]', dice, 'invalid-dice');
  if (typeof keyOf !== 'function') throw mustBe('keyOf', 'a function', keyOf);
  if (dice.length > MOST_DICE) throw tooMany(dice);
}

function addThrow(groups: Groups, keyOf: KeyOf, faces: readonly number[], chance: number): void {
  const key: unknown = keyOf([...faces]);
  if (typeof key !== 'string' && typeof key !== 'number')
    throw mustBe('The answer of keyOf', 'a string or a number', key);
  const group = groups.get(key);
  if (group) group.chance += chance;
  else groups.set(key, { faces: [...faces], chance });
}

/**
 * Builds a model's `throws` for dice whose order does not matter. `keyOf` sees each throw once, with
 * the faces of like dice rising, and throws with equal keys become one. Six dice fall in 46,656
 * ways, but it looks at only 462. Call it once for each set of dice, and keep the answer.
 *
 * @param dice - The sides of each die, as `rules.dice` gives them.
 * @param keyOf - What matters about a throw. By default, every face does.
 * @throws `invalid-dice` if `dice` is not a list of sides.
 * @throws `invalid-options` if `keyOf` is not a function that returns a string or a number.
 * @throws `limit-exceeded` past 100 dice, or 1,000,000 throws once order is set aside.
 * @example
 * ```ts
 * import { groupThrows } from 'roll-or-hold/lab';
 *
 * const bySum = groupThrows([6, 6], ([a, b]) => a + b);
 * console.log(bySum.length); // 11
 * ```
 * @category Exact answers
 */
export function groupThrows(
  dice: readonly number[],
  keyOf: (faces: readonly number[]) => string | number = String,
): Throw[] {
  checkDice(dice, keyOf);
  const like = likeDice(Array.from(dice, checkSides));
  const ways = like.reduce((ways, { before }, i) => (ways * (dice[i]! + before)) / (before + 1), 1);
  if (Math.round(ways) > MOST_SORTED_THROWS) throw tooMany(dice);

  const groups: Groups = new Map();
  const faces = new Array<number>(dice.length).fill(0);
  /** How many like dice, up to and including this one, show its face. */
  const runs = [...faces];

  function place(die: number, chance: number): void {
    if (die === dice.length) {
      addThrow(groups, keyOf, faces, chance);
      return;
    }
    const { previous, before } = like[die]!;
    const sides = dice[die]!;
    for (let face = faces[previous] ?? 1; face <= sides; face++) {
      faces[die] = face;
      const run = (runs[die] = face === faces[previous] ? runs[previous]! + 1 : 1);
      // The multinomial count of this throw's orders, built up one die at a time.
      place(die + 1, (chance * (before + 1)) / (run * sides));
    }
  }

  place(0, 1);
  return [...groups.values()];
}

/**
 * Builds a model's `throws` for dice that differ, or that are drawn from a cup. It adds one die at a
 * time, so `keyOf` sees the first face, then the first two, and so on. Equal keys become one at each
 * step, so a key must hold all that matters of those faces. Keep the answer, as for {@link groupThrows}.
 *
 * @throws `invalid-dice` if `dice` is not a list of sides.
 * @throws `invalid-options` if `keyOf` is not a function that returns a string or a number.
 * @throws `limit-exceeded` past 100 dice, or 1,000,000 faces to try in one step.
 * @example
 * ```ts
 * import { groupFaces } from 'roll-or-hold/lab';
 *
 * // To draw two from a cup of five, throw a d5 and then a d4.
 * function drawn(faces: readonly number[]): string {
 *   const cup = ['red', 'red', 'red', 'blue', 'blue'];
 *   return faces.flatMap((face) => cup.splice(face - 1, 1)).sort().join();
 * }
 * console.log(groupFaces([5, 4], drawn).length); // 3
 * ```
 * @category Exact answers
 */
export function groupFaces(
  dice: readonly number[],
  keyOf: (faces: readonly number[]) => string | number,
): Throw[] {
  checkDice(dice, keyOf);
  let throws: Throw[] = [{ faces: [], chance: 1 }];
  for (const sides of Array.from(dice, checkSides)) {
    if (throws.length * sides > MOST_SORTED_THROWS) throw tooMany(dice);
    const groups: Groups = new Map();
    for (const { faces, chance } of throws)
      for (let face = 1; face <= sides; face++)
        addThrow(groups, keyOf, [...faces, face], chance / sides);
    throws = [...groups.values()];
  }
  return throws;
}
