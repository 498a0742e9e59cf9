import { checkOptions, oneOf, whole } from '../../../core/check.js';
import { GameError } from '../../../core/error.js';
import { checkHeadStart } from '../../../turns/head-start.js';
import { ENDINGS, HIGHEST_TARGET } from '../../../turns/seats.js';
import { checkHouse } from './house.js';
import type { PigOptions, PigSettings } from './types.js';
import { VARIANT_NAMES, VARIANTS } from './variants.js';

export const OVERSHOOTS = ['wins', 'busts'] as const;

function conflict(name: string, other: string): GameError {
  return new GameError('invalid-options', `${name} cannot go with ${other}.`, {
    data: { reason: 'conflict', name, other },
  });
}

/** A house option at its default is left out, since `load` compares options by value. */
export function checkPigOptions(given: PigOptions): PigSettings {
  checkOptions(given, [
    'target',
    'sides',
    'variant',
    'ending',
    'house',
    'opening',
    'overshoot',
    'headStart',
  ]);
  const { variant = 'classic', ending = 'first' } = given;
  const { house, opening = 0, overshoot = 'wins' } = given;
  const { defaults, fewestSides = 2 } = VARIANTS[oneOf('variant', variant, VARIANT_NAMES)];
  const { target = defaults?.target ?? 100, sides = defaults?.sides ?? 6 } = given;
  const options: { -readonly [Name in keyof PigSettings]: PigSettings[Name] } = {
    target: whole('target', target, 1, HIGHEST_TARGET),
    sides: whole('sides', sides, fewestSides, 100),
    variant,
    ending: oneOf('ending', ending, ENDINGS),
  };
  if (house !== undefined) {
    if (variant !== 'classic' || sides !== 6) throw conflict('house', 'variant or sides');
    options.house = checkHouse(house);
  }
  if (whole('opening', opening, 0, target)) options.opening = opening;
  if (oneOf('overshoot', overshoot, OVERSHOOTS) === 'busts') {
    // Two players on the target would be tied for ever.
    if (ending !== 'first') throw conflict('overshoot', ending);
    options.overshoot = 'busts';
  }
  return Object.freeze({ ...options, ...checkHeadStart(given.headStart, target) });
}
