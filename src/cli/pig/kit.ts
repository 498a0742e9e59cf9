// What Pig has in the terminal that other games do not: strategies by name, and a fast solver.

import type { Game } from '../../core/game.js';
import type { Ruleset } from '../../core/ruleset.js';
import { reviewPig, type ReviewedMove } from '../../games/pig/exact/review.js';
import { obstacle } from '../../games/pig/exact/scope.js';
import { optimal } from '../../games/pig/exact/solve.js';
import { pigKit } from '../../games/pig/kit.js';
import type { PigRules } from '../../games/pig/rules/types.js';
import { pigLevels } from '../../games/pig/strategies/levels.js';
import { holdAt, keepPace } from '../../games/pig/strategies/policy.js';
import { titleOf } from '../../kit/describe-game.js';
import type { Strategy } from '../../lab/strategies/strategy.js';
import { terminalKitOf, sceneFor, type TerminalKit } from '../terminal-kit.js';
import { Mistake } from '../terminal.js';
import { whyNotExact } from './refusals.js';

export { pigShortcuts } from '../../games/pig/shortcuts.js';

/** These are all policies, so their matches are exact. */
function policyCalled(
  name: string,
  rules: PigRules,
  seats: number,
): Strategy<PigRules> | undefined {
  const points = /^hold-at-(\d+)$/.exec(name)?.[1];
  if (points) return holdAt(Number(points));
  if (name === 'keep-pace') return keepPace;
  // The kit's own `hard` is this one, except that it plans for a last round.
  if (name === 'hard' && rules.options.ending !== 'last-round') return pigLevels.hard;
  if (name !== 'optimal' && name !== 'perfect') return undefined;
  const refusal = obstacle(rules, seats);
  if (refusal && name === 'optimal')
    throw new Mistake(`${whyNotExact(refusal)} Enter hard or perfect in place of optimal.`);
  return refusal ? undefined : optimal;
}

export const PIG: TerminalKit = {
  ...terminalKitOf(pigKit),
  // Scripts may pass a user's number as the one player's name.
  numberIsName: true,
  strategies: {
    names: ['hold-at-N', 'keep-pace', 'optimal'],
    find: (name, rules: Ruleset, seats) =>
      policyCalled(name, rules as PigRules, seats) as Strategy | undefined,
  },
};

export const pigTitle = (rules: PigRules): string => titleOf(sceneFor(PIG, rules));

/** Undefined for any game that is beyond Pig's fast solver. */
export function quickReview(game: Game): readonly ReviewedMove[] | undefined {
  return obstacle(game.rules, game.players.length) ? undefined : reviewPig(game as Game<PigRules>);
}
