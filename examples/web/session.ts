import { createGame, type Game, type PigRules } from 'roll-or-hold';
import { pigLevels } from 'roll-or-hold/lab';

export type Level = keyof typeof pigLevels;

/** A game on this page. */
export interface Session {
  /** Tells a tab whether another one is playing the same game. */
  readonly id: string;
  readonly game: Game<PigRules>;
  /** The computer's level, if it has the second seat. */
  readonly level: Level | undefined;
}

export function levelNamed(name: unknown): Level | undefined {
  return (Object.keys(pigLevels) as Level[]).find((level) => level === name);
}

export function newSession(
  rules: PigRules,
  players: readonly string[],
  level: Level | undefined,
): Session {
  return { id: String(Math.random()), game: createGame(rules, { players }), level };
}
