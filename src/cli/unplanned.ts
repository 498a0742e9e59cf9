import type { GameError } from '../core/error.js';
import type { Ruleset } from '../core/ruleset.js';
import { whyNotPlanned } from '../kit/scored/turn-kit.js';
import { complain } from './terminal.js';

const told = new WeakSet<GameError>();

/** Says why, once, if the computer has found that it cannot plan these rules. */
export function tellIfUnplanned(rules: Ruleset): void {
  const why = whyNotPlanned(rules);
  if (!why || told.has(why)) return;
  told.add(why);
  complain(`The computer cannot plan this game's turn, so it searches instead. ${why.message}`);
}
