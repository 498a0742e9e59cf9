import type { Game, Ruleset } from 'roll-or-hold';
import type { GameView } from 'roll-or-hold/kit';
import { presenterOf } from './games.js';
import type { Kind } from './kind.js';

/** A game on this page. */
export interface Session {
  /** Tells a tab whether another one is playing the same game. */
  readonly id: string;
  readonly kind: Kind;
  readonly game: Game;
  /** By seat: the computer's level, or `null` for a person. */
  readonly levels: readonly (string | null)[];
}

export function newSession(
  kind: Kind,
  rules: Ruleset,
  players: readonly string[],
  levels: Session['levels'],
): Session {
  const game = kind.createGame(rules, { players, order: 'given' });
  return { id: String(Math.random()).slice(2), kind, game, levels };
}

/** The presenter's view, but a game that nobody can win any more is a draw. */
export function viewOf({ kind, game }: Session): GameView {
  const ui = presenterOf(kind);
  const view = ui.view(game);
  if (view.ending || !game.players.every((_, seat) => kind.isStuck?.(game, seat))) return view;
  return { ...view, turn: null, choices: [], ending: { winner: null, text: ui.say('drawn') } };
}

/** An action is any JSON. */
export function isSame(action: unknown, other: unknown): boolean {
  return JSON.stringify(action) === JSON.stringify(other);
}
