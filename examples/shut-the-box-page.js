// Shut the Box with its tiles drawn, for the page: roll-or-hold web examples/shut-the-box-page.js

import { TILES } from './shut-the-box-kit.js';

export { withoutSolver as default } from './shut-the-box-kit.js';

export const page = {
  /** @type {(game: import('roll-or-hold').Game<typeof import('./shut-the-box.js').shutTheBox>) => string[]} */
  tiles: ({ state }) => TILES.map((tile) => (state.open.includes(tile) ? String(tile) : '')),
};
