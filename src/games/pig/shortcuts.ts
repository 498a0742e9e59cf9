import type { Shortcuts } from '../../lab/simulate/shortcuts.js';
import { evaluate } from './exact/evaluate.js';
import { obstacle } from './exact/scope.js';
import { checkWinnable } from './odds/reach.js';
import { isOurPig } from './rules/rules.js';
import type { PigRules } from './rules/types.js';
import { pigRunner } from './simulate/runner.js';
import { isPolicy } from './strategies/policy.js';

export const pigShortcuts: Shortcuts = {
  check({ rules, strategies }) {
    if (isOurPig(rules)) checkWinnable(rules.options, strategies.length);
  },
  runner: pigRunner,
  evaluate: (rules, seated) =>
    seated.every(isPolicy) && !obstacle(rules, seated.length)
      ? evaluate(rules as PigRules, seated)
      : undefined,
};
