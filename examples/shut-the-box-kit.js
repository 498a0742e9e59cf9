// Shut the Box in words, for a terminal or a chat: roll-or-hold play examples/shut-the-box-kit.js

import { analyse } from 'roll-or-hold/lab';
import { shutTheBox } from './shut-the-box.js';

const { advise } = analyse(shutTheBox);
const TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {import('roll-or-hold/chat').GameKit<typeof shutTheBox>} */
export default {
  rules: shutTheBox,
  name: 'box',
  title: () => 'Shut the Box',
  explain: () => [
    'Roll two dice, and shut any open tiles that add up to their sum.',
    'Shut all nine to win. A sum that you cannot make ends the game.',
  ],
  tell(event, { players, list }) {
    const name = players[event.seat];
    if (event.type === 'rolled') return `${name} rolls ${event.faces.join(' and ')}: ${event.sum}.`;
    if (event.type === 'shut') return `${name} shuts ${list(event.tiles)}.`;
    if (event.type === 'stuck') return 'No open tiles add up to that.';
    return `${name} shuts the box. Congratulations!`;
  },
  board: ({ open }) => [TILES.map((tile) => (open.includes(tile) ? tile : '■')).join(' ')],
  prompt: ({ open, sum }) => (sum > 0 ? `make ${sum}` : `${open.length} still open`),
  label: (action) => (action === 'roll' ? 'Roll' : `Shut ${action.shut.join(' ')}`),

  // The tiles may come in any order, and without the word: `6 3` is `shut 3 6`.
  read(words) {
    const tiles = words.join('').replace(/^shut/, '');
    return /^\d+$/.test(tiles) ? { shut: Array.from(tiles, Number).sort() } : undefined;
  },
  hint(state) {
    const chances = advise(state).map(({ action, value }) => ({ action, chance: value }));
    return { action: chances[0].action, chances };
  },
};
