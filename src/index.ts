/**
 * The engine and its three games. Start with {@link createGame}, {@link play} and {@link pig}.
 *
 * @module roll-or-hold
 */

export { GameError, isGameError, type GameErrorCode } from './core/error.js';
export { createGame, isGameOf, type Game, type GameOptions } from './core/game.js';
export { load, type RulesOf, type RulesSource } from './core/load.js';
export { eventLog, history, rewind, type HistoryEntry, type Move } from './core/log.js';
export { leave, play, tryPlay, type PlayOptions } from './core/play.js';
export { scripted, secure, seeded, type Rng } from './core/rng.js';
export type {
  ActionOf,
  BaseState,
  EventOf,
  Ruleset,
  RulesetFactory,
  StateOf,
  Step,
} from './core/ruleset.js';
export { save } from './core/save.js';
export { step } from './core/step.js';
export { parseDice, type Dice } from './rulesets/dice.js';
export type { PigAction, PigEvent, PigOptions, PigRules, PigState } from './rulesets/pig-types.js';
export { pig } from './rulesets/pig.js';
export type { RaceEvent, RaceOptions, RaceRules, RaceState } from './rulesets/race-types.js';
export { race } from './rulesets/race.js';
export {
  roller,
  type RollerEvent,
  type RollerOptions,
  type RollerRules,
  type RollerState,
} from './rulesets/roller.js';
export { statistics, type Statistics } from './rulesets/statistics.js';
export type { PigVariant } from './rulesets/variants.js';
