/**
 * The engine and its games. Start with {@link createGame}, {@link play} and {@link pig}.
 *
 * @module roll-or-hold
 */

export type { Move } from '../core/entry.js';
export { GameError, isGameError, type GameErrorCode, type GameErrorData } from '../core/error.js';
export { commitment, fair } from '../core/fair.js';
export { createGame, isGameOf, type Game, type GameOptions } from '../core/game.js';
export { load, type LoadedGame, type RulesOf, type RulesSource } from '../core/saves/load.js';
export { eventLog, history, rewind, type HistoryEntry } from '../core/log.js';
export { applyMove, leave, play, tryPlay, type PlayOptions } from '../core/play.js';
export { scripted, secure, type Rng } from '../core/rng.js';
export { seeded } from '../core/seeded.js';
export type {
  ActionOf,
  BaseState,
  EventOf,
  Ruleset,
  RulesetFactory,
  StateOf,
  Step,
} from '../core/ruleset.js';
export { save } from '../core/saves/save.js';
export { step } from '../core/step.js';
export { parseDice, type Dice } from '../dice/simple-dice.js';
export * from '../games/farkle/index.js';
export * from '../games/hog/index.js';
export * from '../games/liars-dice/index.js';
export * from '../games/pig/index.js';
export * from '../games/race/index.js';
export * from '../games/roller/index.js';
export type {
  Draw,
  Ending,
  Holding,
  Kinds,
  NamedDie,
  Turn,
  TurnRules,
  TurnStep,
  TurnStructure,
} from '../core/turn.js';
export type { LastRound } from '../turns/endings.js';
export {
  turnGame,
  type ThrownEvent,
  type TurnEvent,
  type TurnGame,
  type TurnGameOptions,
  type TurnState,
} from '../turns/turn-game.js';
