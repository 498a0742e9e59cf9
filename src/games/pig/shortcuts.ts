import type { Shortcuts } from '../../lab/shortcuts.js';
import { evaluate } from './exact/evaluate.js';
import { obstacle } from './exact/scope.js';
import { policyOf, type PigPolicy } from './policy.js';
import { pigRunner } from './run-pig.js';
import type { PigRules } from './types.js';

export const pigShortcuts: Shortcuts = {
  runner: pigRunner,
  evaluate: (rules, seated) =>
    seated.every(policyOf) && !obstacle(rules, seated.length)
      ? evaluate(rules as PigRules, seated as PigPolicy[])
      : undefined,
};
