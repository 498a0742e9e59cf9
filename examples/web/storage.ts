// localStorage has the game that was last played in any tab. Each tab also keeps its own in
// sessionStorage, so that starting a game in one tab does not end the game in another.

import { load, pig, save } from 'roll-or-hold';
import { levelNamed, type Session } from './session.js';

const KEY = 'roll-or-hold';

type Shelf = 'localStorage' | 'sessionStorage';

function write(shelf: Shelf, { id, game, level }: Session): boolean {
  try {
    window[shelf].setItem(KEY, JSON.stringify({ id, level: level ?? null, save: save(game) }));
    return true;
  } catch {
    return false;
  }
}

function parse(text: string): Session | 'damaged' {
  try {
    const stored = JSON.parse(text) as { id?: string; level: unknown; save: string };
    const game = load(stored.save, pig);
    const level = levelNamed(stored.level);
    const { sides, house, ending } = game.rules.options;
    const fitsPage = game.players.length === 2 && sides <= 6 && !house && ending === 'first';
    if (!fitsPage || (!level && stored.level !== null)) return 'damaged';
    return { id: stored.id ?? '', game, level };
  } catch {
    return 'damaged';
  }
}

function read(shelf: Shelf): Session | 'damaged' | undefined {
  try {
    const text = window[shelf].getItem(KEY);
    return text === null ? undefined : parse(text);
  } catch {
    // A browser that forbids storage throws at the very mention of it.
    return undefined;
  }
}

/** False if the browser will not store it. */
export function store(session: Session): boolean {
  write('sessionStorage', session);
  return write('localStorage', session);
}

/** The same game, if another tab has played on in it. */
export function playedElsewhere({ id, game }: Session): Session | undefined {
  const shared = read('localStorage');
  if (typeof shared !== 'object' || shared.id !== id) return undefined;
  if (shared.game.moveCount < game.moveCount || save(shared.game) === save(game)) return undefined;
  write('sessionStorage', shared);
  return shared;
}

/** The game to open the page on, if there is one. */
export function restore(): Session | 'damaged' | undefined {
  const own = read('sessionStorage');
  if (typeof own === 'object') return playedElsewhere(own) ?? own;
  const shared = read('localStorage');
  if (typeof shared === 'object') write('sessionStorage', shared);
  return shared;
}
