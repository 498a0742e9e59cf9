// How a front end finds what our own games bring.

import { isOurs } from '../core/provenance.js';
import type { Model, Ruleset } from '../core/ruleset.js';
import { farkleKit } from '../games/farkle/kit.js';
import { hogKit } from '../games/hog/kit.js';
import { liarsDiceKit } from '../games/liars-dice/kit.js';
import { pigKit } from '../games/pig/kit.js';
import { raceKit } from '../games/race/kit.js';
import { rollerKit } from '../games/roller/kit.js';
import { asKit, checkKit, makerOf } from '../kit/check-kit.js';
import type { CheckedKit } from '../kit/checked-kit.js';
import type { GameKit, Playable } from '../kit/types.js';

/** What a chat offers unless it is told otherwise. */
export const USUAL_GAMES: readonly Playable[] = [pigKit, raceKit];

/** Every kit of ours but the roller's, which only tells events. Pig, the default, comes first. */
export const GAMES: readonly GameKit[] = [pigKit, raceKit, farkleKit, hogKit, liarsDiceKit];

/** Our own factories carry the id of their rules. */
const idOf = ({ rules }: GameKit): unknown => (rules as { id?: unknown }).id;

function builtInKit(rules: Ruleset): GameKit | undefined {
  return isOurs(rules) ? [...GAMES, rollerKit].find((kit) => idOf(kit) === rules.id) : undefined;
}

export function modelOf({ model }: GameKit, rules: Ruleset): Model | undefined {
  return typeof model === 'function' ? model(rules) : model;
}

/** A user's kit, factory or ruleset, checked. If its rules are ours, our kit fills in the rest. */
export function kitOf(game: Playable): CheckedKit {
  const given = asKit(game);
  const ours = builtInKit(makerOf(given)({}));
  if (!ours) return checkKit(given);
  // A ruleset, or a function that wraps our factory, may ignore the options that the factory takes.
  const takesOptions = typeof given.rules === 'function' && idOf(given) === idOf(ours);
  const kit = checkKit({ ...ours, options: takesOptions ? ours.options : {}, ...given });
  return { ...kit, languages: [...new Set([...kit.languages, ...(ours.languages ?? [])])] };
}
