import type { Game } from 'roll-or-hold';
import { TILES } from '../../../examples/shut-the-box-kit.js';
import type { shutTheBox } from '../../../examples/shut-the-box.js';
import { make } from '../dom.js';

export { withoutSolver as default } from '../../../examples/shut-the-box-kit.js';

export function board({ state: { open } }: Game<typeof shutTheBox>): Node[] {
  const tiles = TILES.map((tile) => make('li', '', open.includes(tile) ? String(tile) : ''));
  return [make('ol', 'tiles', ...tiles)];
}
