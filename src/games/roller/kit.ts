// The roller is not played in a chat or at a prompt, so its kit only tells its events.

import type { GameKit } from '../../kit/types.js';
import { roller, type RollerRules } from './rules.js';

export const rollerKit: GameKit<RollerRules> = {
  rules: roller,
  languages: [
    {
      locale: 'en',
      phrases: {
        'roller.rolled': '{name} rolls {faces}. Total: {total}.',
        'roller.plus': '{name} rolls {faces}, plus {modifier}. Total: {total}.',
        'roller.minus': '{name} rolls {faces}, minus {modifier}. Total: {total}.',
      },
    },
    {
      locale: 'es',
      phrases: {
        'roller.rolled': '{name} saca {faces}. Total: {total}.',
        'roller.plus': '{name} saca {faces}, más {modifier}. Total: {total}.',
        'roller.minus': '{name} saca {faces}, menos {modifier}. Total: {total}.',
      },
    },
    {
      locale: 'de',
      phrases: {
        'roller.rolled': '{name} würfelt {faces}. Summe: {total}.',
        'roller.plus': '{name} würfelt {faces}, plus {modifier}. Summe: {total}.',
        'roller.minus': '{name} würfelt {faces}, minus {modifier}. Summe: {total}.',
      },
    },
  ],
  tell({ seat, faces, modifier, total }, { say, list }) {
    const kind = modifier === 0 ? 'rolled' : modifier > 0 ? 'plus' : 'minus';
    return say(`roller.${kind}`, { seat, faces: list(faces), modifier: Math.abs(modifier), total });
  },
};
