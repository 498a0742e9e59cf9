// localStorage has each game under a key of its own, so tabs never overwrite each other's, and a
// tab keeps the id of the game that it shows in sessionStorage.

import { save } from 'roll-or-hold';
import { GAME_IDS } from './games.js';
import { loadGame, presenterOf, type Kind } from './kind.js';
import type { Session } from './session.js';

const GAME = 'roll-or-hold:game:';
const SHOWN = 'roll-or-hold:shown';
const LANGUAGE = 'roll-or-hold:language';
/** Version 1 kept one game of Pig here, on both shelves. */
const FIRST_VERSION = 'roll-or-hold';

interface FirstVersion {
  readonly id?: string;
  /** Of the second seat. */
  readonly level: string | null;
  readonly save: string;
}

/** A stored game. It says enough to be listed before its rules are loaded. */
export interface Stored {
  readonly version: 2;
  readonly id: string;
  readonly kind: string;
  readonly players: readonly string[];
  readonly levels: Session['levels'];
  readonly isOver: boolean;
  /** When it was last played, as `Date.now` gives it. */
  readonly at: number;
  readonly save: string;
}

/** A browser that forbids storage throws at the very mention of it, and a full one at a write. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const keys = (): string[] => ifPossible(() => Object.keys(localStorage)) ?? [];

function write(stored: Stored): void {
  localStorage.setItem(GAME + stored.id, JSON.stringify(stored));
}

function read(id: string): Stored | undefined {
  return ifPossible(() => {
    const stored = JSON.parse(localStorage.getItem(GAME + id)!) as Stored;
    const { kind, players, at } = stored;
    const canList = GAME_IDS.includes(kind) && Array.isArray(players) && Number.isFinite(at);
    return canList ? { ...stored, id } : undefined;
  });
}

/** The latest first. */
export function storedGames(): Stored[] {
  return keys()
    .filter((key) => key.startsWith(GAME))
    .flatMap((key) => read(key.slice(GAME.length)) ?? [])
    .sort((a, b) => b.at - a.at);
}

export function forget(id: string): void {
  localStorage.removeItem(GAME + id);
}

/** Every unfinished game is kept, and the last result. False if the browser will not store it. */
export function store({ id, kind, game, levels }: Session, isOver: boolean): boolean {
  const { players } = game;
  const [at, text] = [Date.now(), save(game)];
  const isStored = ifPossible(() => {
    write({ version: 2, id, kind: kind.id, players, levels, isOver, at, save: text });
    for (const other of storedGames())
      if (isOver && other.isOver && other.id !== id) forget(other.id);
    return true;
  });
  return isStored ?? false;
}

/** Undefined if it is damaged. */
export function sessionOf(kind: Kind, { id, levels, save }: Stored): Session | undefined {
  return ifPossible(() => {
    const game = loadGame(kind, save);
    const known = [null, ...presenterOf(kind).levels];
    const isSeated = game.players.every((_, seat) => known.includes(levels[seat]));
    return isSeated ? { id, kind, game, levels } : undefined;
  });
}

/** The same game, if another tab has played on in it. */
export function playedElsewhere({ id, kind, game }: Session): Session | undefined {
  const stored = read(id);
  const own = save(game);
  const other = stored && stored.save !== own ? sessionOf(kind, stored) : undefined;
  // An older release wrote the very same game as another text.
  const isLater = other && other.game.moveCount >= game.moveCount && save(other.game) !== own;
  return isLater ? other : undefined;
}

export function rememberShown(id: string): void {
  ifPossible(() => {
    sessionStorage.setItem(SHOWN, id);
  });
}

/** The game to open the page on: this tab's own, or else the latest. */
export function lastShown(): Stored | undefined {
  const id = ifPossible(() => sessionStorage.getItem(SHOWN));
  return (id ? read(id) : undefined) ?? storedGames().at(0);
}

/** Moves the games of version 1 to keys of their own. One that cannot be read stays as it is. */
export function upgrade(): void {
  for (const shelf of ['localStorage', 'sessionStorage'] as const) {
    ifPossible(() => {
      const text = window[shelf].getItem(FIRST_VERSION);
      if (text === null) return;
      const { id = 'first', level, save } = JSON.parse(text) as FirstVersion;
      const { players } = JSON.parse(save) as Pick<Stored, 'players'>;
      const [levels, at] = [[null, level], Date.now()];
      // Both shelves may have this game, and a save grows with each move.
      if (save.length > (read(id)?.save.length ?? 0))
        write({ version: 2, id, kind: 'pig', players, levels, isOver: false, at, save });
      rememberShown(id);
      window[shelf].removeItem(FIRST_VERSION);
    });
  }
}

/** The keys of what is too damaged even to be listed. */
function damaged(): string[] {
  const isJson = (key: string): unknown =>
    ifPossible((): unknown => JSON.parse(localStorage.getItem(key)!));
  return keys().filter((key) => key === FIRST_VERSION || (key.startsWith(GAME) && !isJson(key)));
}

export const hasDamaged = (): boolean => damaged().length > 0;

export function forgetDamaged(): void {
  for (const key of damaged()) localStorage.removeItem(key);
}

export function storedLanguage(): string | null | undefined {
  return ifPossible(() => localStorage.getItem(LANGUAGE));
}

export function storeLanguage(tag: string): void {
  ifPossible(() => {
    localStorage.setItem(LANGUAGE, tag);
  });
}
