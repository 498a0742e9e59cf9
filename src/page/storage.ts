// localStorage has each game under a key of its own, so tabs never overwrite each other's, and a
// tab keeps its form, and the id of the game that it shows, in sessionStorage.

import { GAME_IDS, presenterOf } from './games.js';
import type { Kind } from './kind.js';
import type { Session } from './session.js';

const GAME = 'roll-or-hold:game:';
const SHOWN = 'roll-or-hold:shown';
const DRAFT = 'roll-or-hold:form';
const LANGUAGE = 'roll-or-hold:language';
/** Version 1 kept one game of Pig here, on both shelves. */
const FIRST_VERSION = 'roll-or-hold';

const MOST_RESULTS = 10;
/** Pages under several paths of one host share its storage. */
const HERE = new URL('.', location.href).pathname;

interface FirstVersion {
  readonly id?: string;
  /** Of the second seat. */
  readonly level: string | null;
  readonly save: string;
}

/** A stored game. It says enough to be listed before its rules are loaded. */
export interface StoredGame {
  readonly version: 2;
  readonly id: string;
  readonly kind: string;
  readonly players: readonly string[];
  readonly levels: Session['levels'];
  readonly isOver: boolean;
  /** When it was last played, as `Date.now` gives it. */
  readonly at: number;
  readonly save: string;
  /** The path of the page that stored it. */
  readonly page?: string;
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

function write(stored: StoredGame): void {
  localStorage.setItem(GAME + stored.id, JSON.stringify(stored));
}

function read(id: string): StoredGame | undefined {
  return ifPossible(() => {
    const stored = JSON.parse(localStorage.getItem(GAME + id)!) as StoredGame;
    const { kind, players, at } = stored;
    const canList = typeof kind === 'string' && Array.isArray(players) && Number.isFinite(at);
    return canList ? { ...stored, id } : undefined;
  });
}

/** The latest first. Some may be another page's, or of a game that is no longer on offer. */
function allGames(): StoredGame[] {
  return keys()
    .filter((key) => key.startsWith(GAME))
    .flatMap((key) => read(key.slice(GAME.length)) ?? [])
    .sort((a, b) => b.at - a.at);
}

const ownGames = (): StoredGame[] => allGames().filter(({ page = HERE }) => page === HERE);

/** Those that can be resumed here. A page that has moved still finds its games. */
export function storedGames(): StoredGame[] {
  return allGames().filter(({ kind }) => GAME_IDS.includes(kind));
}

export function forget(id: string): void {
  localStorage.removeItem(GAME + id);
}

/** Every unfinished game is kept, and the last results. False if the browser will not store it. */
export function store({ id, kind, game, levels }: Session, isOver: boolean): boolean {
  const { players } = game;
  const [at, text] = [Date.now(), kind.save(game)];
  const isStored = ifPossible(() => {
    write({ version: 2, id, kind: kind.id, players, levels, isOver, at, save: text, page: HERE });
    const results = isOver ? ownGames().filter((each) => each.isOver && each.id !== id) : [];
    for (const old of results.slice(MOST_RESULTS - 1)) forget(old.id);
    return true;
  });
  return isStored ?? false;
}

/** Undefined if it is damaged. */
export function sessionOf(kind: Kind, { id, levels, save }: StoredGame): Session | undefined {
  return ifPossible(() => {
    const game = kind.load(save);
    const known = [null, ...presenterOf(kind).levels];
    const isSeated = game.players.every((_, seat) => known.includes(levels[seat]));
    return isSeated ? { id, kind, game, levels } : undefined;
  });
}

/** The same game, if another tab has played on in it. */
export function playedElsewhere({ id, kind, game }: Session): Session | undefined {
  const stored = read(id);
  const own = kind.save(game);
  const other = stored && stored.save !== own ? sessionOf(kind, stored) : undefined;
  // An older release wrote the very same game as another text.
  const isLater = other && other.game.moveCount >= game.moveCount && kind.save(other.game) !== own;
  return isLater ? other : undefined;
}

/** An empty id stands for the form. */
export function rememberShown(id: string): void {
  ifPossible(() => {
    sessionStorage.setItem(SHOWN + HERE, id);
  });
}

/** The game to open the page on: this tab's own, or else the latest, unless that may be damaged. */
export function lastShown(): StoredGame | undefined {
  const id = ifPossible(
    () => sessionStorage.getItem(SHOWN + HERE) ?? sessionStorage.getItem(SHOWN),
  );
  if (typeof id === 'string') return read(id);
  return hasDamaged() ? undefined : ownGames().at(0);
}

export function storeDraft(draft: object): void {
  ifPossible(() => {
    sessionStorage.setItem(DRAFT + HERE, JSON.stringify(draft));
  });
}

export function storedDraft(): object | undefined {
  return ifPossible(() => JSON.parse(sessionStorage.getItem(DRAFT + HERE)!) as object);
}

/** Moves the games of version 1 to keys of their own. One that cannot be read stays as it is. */
export function upgrade(): void {
  for (const shelf of ['localStorage', 'sessionStorage'] as const) {
    ifPossible(() => {
      const text = window[shelf].getItem(FIRST_VERSION);
      if (text === null) return;
      const { id = 'first', level, save } = JSON.parse(text) as FirstVersion;
      const { players } = JSON.parse(save) as Pick<StoredGame, 'players'>;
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
  const isGame = (key: string): boolean => key.startsWith(GAME);
  return keys().filter(
    (key) => key === FIRST_VERSION || (isGame(key) && !read(key.slice(GAME.length))),
  );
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
