// The stored games, under the form.

import { button, byId, make } from './dom.js';
import { gameName } from './games.js';
import { tongue, words } from './language.js';
import { forget, type StoredGame } from './storage.js';

export function drawGameList(
  games: readonly StoredGame[],
  open: (stored: StoredGame) => void,
): void {
  const rows = games.map((stored) => {
    const name = gameName(stored.kind);
    const when = new Date(stored.at).toLocaleString(tongue, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const resume = button(
      'stored',
      () => {
        open(stored);
      },
      make('b', '', `${stored.isOver ? words.result : words.resume}: ${name}`),
      make('small', 'soft', `${stored.players.join(', ')} · ${when}`),
    );
    const remove = button(
      'quiet remove',
      () => {
        if (!confirm(words.forget)) return;
        forget(stored.id);
        drawGameList(
          games.filter((other) => other !== stored),
          open,
        );
      },
      '✕',
    );
    remove.ariaLabel = words.remove(name);
    return make('li', '', resume, remove);
  });
  byId('stored').hidden = rows.length === 0;
  byId('stored-games').replaceChildren(...rows);
}
