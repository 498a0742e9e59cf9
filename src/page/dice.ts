// Draws dice.

import type { TableDie } from 'roll-or-hold/kit';
import { make } from './dom.js';
import { words } from './language.js';

/** The cells of a 3 by 3 grid that each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function faceOf({ face, sides = 6, text }: TableDie): HTMLElement[] {
  if (text !== undefined) return [make('span', text.length > 2 ? 'text' : 'number', text)];
  if (Math.max(sides, face) > 6) return [make('span', 'number', String(face))];
  return Array.from({ length: 9 }, (_, cell) =>
    make('span', PIPS[face - 1].includes(cell) ? 'pip' : ''),
  );
}

/** A die that can be tapped is a button. */
export function drawDie(die: TableDie, tag: 'button' | 'div'): HTMLElement {
  const element = make(tag, die.kept ? 'die kept' : 'die', ...faceOf(die));
  if (tag === 'div') element.role = 'img';
  const { kind = die.colour } = die;
  element.ariaLabel = words.die(die.text ?? String(die.face)) + (kind ? ` (${kind})` : '');
  if (die.colour) element.style.setProperty('--colour', die.colour);
  return element;
}

/** Holds the place of a die that is yet to be thrown. */
export function waitingDie(die: TableDie): HTMLElement {
  const element = make('div', 'die waiting', ...faceOf(die));
  element.ariaHidden = 'true';
  return element;
}
