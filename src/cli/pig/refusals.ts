// The fast solver's refusals advise a programmer. These are the same facts, for someone at a prompt.

import { quote } from '../../core/check.js';
import { isGameError, type GameErrorData } from '../../core/error.js';
import { Mistake } from '../terminal.js';

function whyNotExact({
  reason,
  seats,
  ending,
  target,
  largest,
}: GameErrorData): string | undefined {
  switch (reason) {
    case 'two-players-only':
      return `Exact answers are for two players, not ${quote(seats)}.`;
    case 'first-ending-only':
      return `Exact answers need --ending first, not ${String(ending)}.`;
    case 'target-too-large':
      return `Exact answers for these dice go up to a target of ${quote(largest)}, not ${quote(target)}.`;
    default:
      return undefined;
  }
}

/** Runs `work`. If the game is beyond the fast solver, `word` says what that means for this command. */
export function wordingRefusals<T>(work: () => T, word: (why: string) => string): T {
  try {
    return work();
  } catch (error) {
    const why = isGameError(error) && error.data && whyNotExact(error.data);
    throw why ? new Mistake(word(why)) : error;
  }
}
