import type { Game } from 'roll-or-hold';
import type { fiveDice } from '../../../examples/five-dice.js';
import { make } from '../dom.js';
import { words } from '../language.js';

export { default } from '../../../examples/five-dice-kit.js';

export function board({ state }: Game<ReturnType<typeof fiveDice>>): Node[] {
  const { dice, throwsLeft } = state.current;
  const tip = dice.length > 0 && throwsLeft > 0 ? ` · ${words.tapDice}` : '';
  return [make('p', 'soft', words.rollsLeft(throwsLeft) + tip)];
}
