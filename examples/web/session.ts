// The game in hand, and its place in localStorage.

import { load, pig, save, type Game, type PigRules } from 'roll-or-hold';

export const LEVELS = ['easy', 'normal', 'hard'] as const;

export interface Session {
  readonly game: Game<PigRules>;
  /** The computer's level, if it has the second seat. */
  readonly level: (typeof LEVELS)[number] | undefined;
}

const KEY = 'roll-or-hold';

/** False if the browser will not store it. */
export function store({ game, level }: Session): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ level: level ?? null, save: save(game) }));
    return true;
  } catch {
    return false;
  }
}

/** The stored game, if there is one. It throws if that is damaged. */
export function restore(): Session | undefined {
  let text: string | null;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return undefined;
  }
  if (text === null) return undefined;
  const stored = JSON.parse(text) as { level: unknown; save: string };
  const level = LEVELS.find((known) => known === stored.level);
  const game = load(stored.save, pig);
  if (
    (!level && stored.level !== null) ||
    game.players.length !== 2 ||
    game.rules.options.sides > 6
  ) {
    throw new Error('It is not a game that this page plays.');
  }
  return { game, level };
}
