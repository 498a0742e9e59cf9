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
  /** Whether the player to move has asked to see their secrets. It is never stored. */
  readonly isLooking?: boolean;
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

/** Whose secrets the screen shows: those of the only person, or of a mover who has asked. */
export function viewerOf({ game, levels, isLooking }: Session): { seat: number | null } {
  const people = [...levels.keys()].filter((seat) => !levels[seat]);
  if (people.length === 1) return { seat: people[0] };
  return { seat: isLooking ? game.state.turn : null };
}

export function isSeen(event: object, seat: number | null): boolean {
  const { seenBy } = event as { seenBy?: readonly unknown[] };
  return !seenBy || (seat !== null && seenBy.includes(seat));
}

/** The game with no more in it than the screen may show. With hidden dice, it cannot be played on. */
export function gameSeen(session: Session): Game {
  const { rules, players, state, events, moveCount, revision } = session.game;
  if (!rules.sight) return session.game;
  const { seat } = viewerOf(session);
  const seen = events.filter((event) => isSeen(event, seat));
  const sight = rules.sight(state, seat);
  return { rules, players, state: sight, events: seen, lastMove: null, moveCount, revision };
}

/** Whether the player to move has a choice to make, and has yet to ask for their secrets. */
export function isCovered(session: Session, { turn, choices }: GameView): boolean {
  const isHidden = session.game.rules.sight !== undefined && viewerOf(session).seat === null;
  return isHidden && !session.levels[turn!] && choices.length > 1;
}

/** Whether the dice on the table are more than a watcher would see. */
export function showsOwnDice({ kind, game }: Session, { dice }: GameView): boolean {
  return game.rules.sight !== undefined && !isSame(dice, presenterOf(kind).view(game).dice);
}

export function lastMoveIn(session: Session): readonly string[] {
  return presenterOf(session.kind).tell(session.game, viewerOf(session));
}

/** The presenter's view, but a game that nobody can win any more is a draw. */
export function viewOf(session: Session): GameView {
  const { kind, game } = session;
  const ui = presenterOf(kind);
  const view = ui.view(game, viewerOf(session));
  const isStuck = (_: string, seat: number): boolean => !!kind.isStuck?.(gameSeen(session), seat);
  if (view.ending || !game.players.every(isStuck)) return view;
  return { ...view, turn: null, choices: [], ending: { winner: null, text: ui.say('drawn') } };
}

/** An action is any JSON. */
export function isSame(action: unknown, other: unknown): boolean {
  return JSON.stringify(action) === JSON.stringify(other);
}
