import type { Ruleset } from '../core/ruleset.js';
import type { Strategy } from '../lab/strategies/strategy.js';
import type { Language } from './languages/language.js';
import type { GameKit, KitOption } from './types.js';

/** A checked kit. Its hooks for words are still optional: `describe-game.ts` has their defaults. */
export interface CheckedKit extends GameKit {
  readonly name: string;
  /** The rules for some options. A ruleset that came ready made ignores them. */
  readonly rules: (options: unknown) => Ruleset;
  /** The rules when no option is set. */
  readonly usual: Ruleset;
  readonly options: Readonly<Record<string, KitOption>>;
  readonly languages: readonly Language[];
  readonly opponents: Readonly<Record<string, Strategy>>;
  readonly hint: NonNullable<GameKit['hint']>;
  readonly idle: Strategy;
  /** Plays for a level that has failed, or that a host has dropped since the game began. */
  readonly standIn: Strategy;
}
