/**
 * Dice as people write them, with their exact odds. Start with {@link rollDice} and
 * {@link distribution}.
 *
 * @module roll-or-hold/dice
 */

export { rollDice, type DiceRoll } from '../dice/roll.js';
export { distribution, type Distribution } from '../dice/distribution.js';
export type { Die } from '../dice/expression.js';
export { fairness, type Fairness } from '../dice/fairness.js';
export type { Dice } from '../dice/simple-dice.js';
