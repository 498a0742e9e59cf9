// The options of a `turnGame`'s factory that has no kit to list them.

import { sameJson } from '../../core/json.js';
import type { Ruleset } from '../../core/ruleset.js';
import { unlessItFails } from '../call-hooks.js';
import type { CheckedKit } from '../checked-kit.js';
import { optionIn } from '../options.js';
import type { KitOption } from '../types.js';
import { ENDING, HEAD_START, TARGET } from './hooks.js';

const ROUNDS: KitOption = {
  type: 'number',
  help: 'the turns for each player',
  min: 1,
  max: 10_000,
};

/** Those of `turnGame`'s own options that the factory passes on, found by trying another value of each. */
export function goalOptions(rules: CheckedKit['rules'], usual: Ruleset): CheckedKit['options'] {
  const { target = 1, rounds = 1, ending } = usual.model?.turns ?? {};
  const trials: [key: string, option: KitOption, other: unknown][] = [
    ['target', TARGET, target + 1],
    ['rounds', ROUNDS, rounds + 1],
    ['ending', ENDING, ending === 'last-round' ? 'first' : 'last-round'],
    ['headStart', HEAD_START, [0, 1]],
  ];
  const passedOn = trials.filter(([key, , other]) =>
    unlessItFails(() => sameJson(optionIn(rules({ [key]: other }).options, key), other)),
  );
  return Object.fromEntries(passedOn.map(([key, option]) => [key, option]));
}
