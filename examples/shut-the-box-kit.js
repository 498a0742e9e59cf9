// Shut the Box in words, for a page, a terminal or a chat: roll-or-hold play examples/shut-the-box-kit.js

import { analyse } from 'roll-or-hold/lab';
import { shutTheBox } from './shut-the-box.js';
import { LANGUAGES } from './shut-the-box-words.js';

export const TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {(state: { open: readonly number[] }) => number} */
const score = ({ open }) => open.reduce((sum, tile) => sum + tile, 0);

/** @typedef {import('roll-or-hold/kit').GameKit<typeof shutTheBox>} Kit */

/** For a page that solves in a worker, and so need not load the solver itself. @type {Kit} */
export const withoutSolver = {
  rules: shutTheBox,
  name: 'box',
  languages: LANGUAGES,
  title: ({ say }) => say('shut-the-box.name'),
  explain: ({ say }) => [say('box.rules'), say('box.ending'), say('box.score')],
  tell: (event, { say, list }) =>
    say(`box.${event.type}`, 'tiles' in event ? { ...event, tiles: list(event.tiles) } : event),
  board: ({ open }) => [TILES.map((tile) => (open.includes(tile) ? tile : '■')).join(' ')],
  prompt: ({ open, sum }, { say }) =>
    sum > 0 ? say('box.make', { sum }) : say('box.open', { count: open.length }),
  score,
  label: (action, _state, { say }) =>
    action === 'roll' ? say('box.roll') : say('box.shutThese', { tiles: action.shut.join(' ') }),

  // The tiles may come in any order, and without the word: `6 3` is `shut 3 6`.
  read(words, _state, { means }) {
    const [, verb, tiles] = /^(\D*)(\d+)$/.exec(words.join('')) ?? [];
    const isOurs = tiles && (!verb || means(verb, 'shut'));
    return isOurs ? { shut: Array.from(tiles, Number).sort() } : undefined;
  },
};

/** Solved at the first hint. @type {import('roll-or-hold/lab').Analysis<typeof shutTheBox> | undefined} */
let analysis;

/** @type {NonNullable<Kit['hint']>} */
function hint(state) {
  analysis ??= analyse(shutTheBox);
  const chances = analysis.advise(state).map(({ action, value }) => ({ action, chance: value }));
  return { action: chances[0].action, chances };
}

/** A bundler would keep a spread, and the solver with it, even if nobody imports this. @type {Kit} */
export default /* @__PURE__ */ Object.assign({}, withoutSolver, { hint });
