// The form that starts a game.

import { createGame, pig, type PigVariant } from 'roll-or-hold';
import { byId } from './dom.js';
import { LEVELS, type Session } from './session.js';

export const RULES: Record<PigVariant, string> = {
  classic: 'A 1 busts. Any other face adds itself.',
  piglet: 'The die has two faces. A 1 busts, and a 2 adds one point.',
  'two-dice': 'Two dice add their sum. One 1 busts, and two also wipe your score.',
  big: 'Two dice add their sum, and doubles twice that. One 1 busts, but two add 25.',
  'two-sixes': 'A 1 busts. A 6 straight after a 6 busts and wipes your score.',
};

const field = (id: string): HTMLInputElement => byId(id) as HTMLInputElement;

/** Keeps the form in step with its own choices. */
export function updateForm(): void {
  const variant = field('variant').value as PigVariant;
  byId('friend').hidden = field('second').disabled = field('level').value !== '';
  field('target').placeholder = String(pig({ variant }).options.target);
  byId('variant-rule').textContent = RULES[variant];
}

/** Offers the last game's players again. */
export function fillForm({ game: { players }, level }: Session): void {
  field('first').value = players[0];
  field('level').value = level ?? '';
  if (!level) field('second').value = players[1];
}

/** It throws a `GameError` if the names or the options will not do. */
export function readForm(): Session {
  const level = LEVELS.find((known) => known === field('level').value);
  const target = field('target').value ? field('target').valueAsNumber : undefined;
  const rules = pig({ target, variant: field('variant').value as PigVariant });
  const players = [
    field('first').value.trim(),
    level ? `Computer (${level})` : field('second').value.trim(),
  ];
  return { game: createGame(rules, { players }), level };
}
