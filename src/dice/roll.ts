import { checkRng, secure, type Rng } from '../core/rng.js';
import { throwDice } from '../core/step.js';
import { mostThrows } from './check.js';
import {
  isComparison,
  keepsHighest,
  keptOf,
  matches,
  operate,
  worthOf,
  type Die,
  type Expression,
  type KeepRule,
  type Pool,
  type Term,
  type Thrown,
} from './expression.js';
import { parseOne } from './parse.js';
import { refuse } from './refusal.js';
import { writeRoll } from './write.js';

/**
 * What {@link rollDice} returns.
 *
 * @category Dice notation
 */
export interface DiceRoll {
  /** What the expression came to. */
  readonly total: number;
  /** Every die, in the order thrown. */
  readonly dice: readonly Die[];
  /** The expression as it was understood, without its label: `adv + 5` is `2d20kh1+5`. */
  readonly notation: string;
  /** The label as it was typed, or `null`. Escape it as you would any text of a user's. */
  readonly label: string | null;
  /** The roll in one line, without the label: `4d6kh3+2: [4, (2), 6, 5] + 2 = 17`. */
  readonly text: string;
  /** The RNG to use for the next roll. */
  readonly rng: Rng;
}

type Loose = Omit<Die, 'kept'> & { kept: boolean };

/** A die once its re-rolls are over. Only a compounded one is made of several throws. */
interface SettledDie {
  value: number;
  readonly throws: Loose[];
}

function standingOf({ compound, explode }: Pool, thrown: readonly Loose[]): SettledDie[] {
  const standing: SettledDie[] = [];
  let adding = false;
  for (const die of thrown) {
    if (!die.kept) continue;
    if (adding) {
      const last = standing.at(-1)!;
      last.value += die.face;
      last.throws.push(die);
    } else {
      standing.push({ value: die.face, throws: [die] });
    }
    adding = compound && matches(explode, die.face);
  }
  return standing;
}

/** Takes out the dice that are not kept. Of equal ones, the one thrown last goes first. */
function drop(standing: SettledDie[], keep: KeepRule): void {
  const sign = keepsHighest(keep) ? 1 : -1;
  standing.sort((a, b) => sign * (b.value - a.value));
  for (const { throws } of standing.splice(keptOf(keep, standing.length)))
    for (const die of throws) die.kept = false;
}

/** Rolls once, whatever `repeats` is. `writeRoll` puts the result into text. */
export function rollExpression({ source, root }: Expression, rng: Rng): Thrown {
  const all: Die[] = [];
  const pools: Die[][] = [];
  const compared: [number, number][] = [];

  function throwPool(pool: Pool): Loose[] {
    const { sides, fate, faces } = pool;
    const dice: Loose[] = [];
    const most = mostThrows(pool);
    const one = [sides];
    const drawn = [0];
    for (let owed = pool.count, rerolled = false; owed > 0;) {
      if (dice.length === most) throw refuse(source, pool, 'endless', 'The RNG seems stuck.');
      rng = throwDice(one, rng, drawn);
      const face = faces ? faces[drawn[0]! - 1]! : fate ? drawn[0]! - 2 : drawn[0]!;
      rerolled = matches(pool.reroll, face) && !(pool.once && rerolled);
      const die = { sides, face, kept: !rerolled };
      dice.push(faces ? { ...die, faces } : fate ? { ...die, fate } : die);
      if (!rerolled && !matches(pool.explode, face)) owed--;
    }
    return dice;
  }

  function rollPool(pool: Pool): number {
    const dice = throwPool(pool);
    pools.push(dice);
    for (const die of dice) all.push(die);
    const standing = standingOf(pool, dice);
    if (pool.keep) drop(standing, pool.keep);
    return standing.reduce((total, { value }) => total + worthOf(pool, value), 0);
  }

  function roll(term: Term): number {
    switch (term.kind) {
      case 'pool':
        return rollPool(term);
      case 'number':
        return term.value;
      case 'brackets':
        return roll(term.inner);
      case 'minus':
        return 0 - roll(term.inner);
      case 'operation': {
        const left = roll(term.left);
        const right = roll(term.right);
        if (isComparison(term.operator)) compared.push([left, right]);
        return operate(term.operator, left, right);
      }
    }
  }

  const total = roll(root);
  return { total, dice: all, pools, compared, rng };
}

/**
 * Rolls dice as people write them, such as `4d6kh3`, `adv+5 stealth` or `7d10>=8!`. With no `rng`,
 * the dice are fresh each time. The manual's page on dice has the notation and its limits.
 *
 * @throws {@link GameError} `invalid-dice` if a part cannot be read, cannot end or might divide by
 * zero. The error's `data` has the `part` and its `position`.
 * @throws {@link GameError} `limit-exceeded` if the text, its dice or its totals are past a limit.
 * @throws {@link GameError} `invalid-options` if `rng` is not an RNG.
 * @throws {@link GameError} `invalid-faces` if `rng` gives a face that the die does not have.
 * @example
 * ```ts
 * import { scripted } from 'roll-or-hold';
 * import { rollDice } from 'roll-or-hold/dice';
 *
 * const { total, label, text } = rollDice('4d6kh3+2 strength', scripted([4, 2, 6, 5]));
 * console.log(label, total); // strength 17
 * console.log(text); // 4d6kh3+2: [4, (2), 6, 5] + 2 = 17
 * ```
 * @category Dice notation
 */
export function rollDice(expression: string, rng: Rng = secure()): DiceRoll {
  const parsed = parseOne(expression);
  const thrown = rollExpression(parsed, checkRng(rng));
  return {
    total: thrown.total,
    dice: thrown.dice,
    notation: parsed.notation,
    label: parsed.label,
    text: writeRoll(parsed, thrown),
    rng: thrown.rng,
  };
}
