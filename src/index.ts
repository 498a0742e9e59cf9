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
export { parseDice, type Dice } from './dice/plain.js';
export type { PigAction, PigEvent, PigOptions, PigRules, PigState } from './games/pig/types.js';
export { pig } from './games/pig/rules.js';
export type { RaceEvent, RaceOptions, RaceRules, RaceState } from './games/race/types.js';
export { race } from './games/race/rules.js';
export {
  roller,
  type RollerEvent,
  type RollerOptions,
  type RollerRules,
  type RollerState,
} from './games/roller/rules.js';
export { statistics, type Statistics } from './games/roller/statistics.js';
export type { PigVariant } from './games/pig/variants.js';
