// The rules in words.

import { isGameError, pig, type PigRules, type PigVariant } from 'roll-or-hold';
import { pigKit } from 'roll-or-hold/chat';

export const VARIANTS: Record<PigVariant, string> = {
  classic: 'A 1 busts. Any other face adds itself.',
  piglet: 'The die has two faces. A 1 busts, and a 2 adds one point.',
  'two-dice': 'Two dice add their sum. One 1 busts, and two also wipe your score.',
  big: 'Two dice add their sum, and doubles twice that. One 1 busts, but two add 25.',
  'two-sixes': 'A 1 busts. A 6 straight after a 6 busts and wipes your score.',
};

export function explain({ options: { target, variant, opening, overshoot } }: PigRules): string {
  return [
    overshoot === 'busts' ? `First to exactly ${target}: going past busts.` : `First to ${target}.`,
    VARIANTS[variant],
    ...(opening ? [`With no score, you need ${opening} in one turn to hold.`] : []),
  ].join(' ');
}

/** With an exact target, a player can bank a score from which no throws add up to it. */
export function canWinFrom(score: number, { options }: PigRules): boolean {
  try {
    pigKit.check?.(pig({ ...options, headStart: [score, score] }));
    return true;
  } catch (error) {
    if (isGameError(error)) return false;
    throw error;
  }
}
