// Pearl Diver, for 2 to 10 players. A cup holds nine dice: four white, three blue and two black. To
// dive, draw dice until you hold two, and throw them. A pearl is yours for now, a shark stays on the
// table, and a wave stays in your hand for the next dive. A second shark loses your pearls. Surface to
// bank them, as you must once the cup is too empty. When somebody banks 15, the others get a last turn.

import { turnGame } from 'roll-or-hold';

/** A number is so many pearls. Darker water has more of them, and more sharks. */
const kinds = /** @type {const} */ ({
  white: [1, 1, 1, 'wave', 'wave', 'shark'],
  blue: [2, 1, 'wave', 'wave', 'shark', 'shark'],
  black: [3, 3, 'wave', 'shark', 'shark', 'shark'],
});
const HAND = 2;
const SHARKS = 2;

/**
 * @typedef {keyof typeof kinds} Colour
 * @typedef {{ cup: Record<Colour, number>, hand: Colour[], pearls: number, sharks: number }} Turn
 */

/** @type {import('roll-or-hold').Turn<Turn, 'dive' | 'surface', number, never, typeof kinds>} */
const turn = {
  start: { cup: { white: 4, blue: 3, black: 2 }, hand: [], pearls: 0, sharks: 0 },
  actions: ({ cup, hand }) =>
    cup.white + cup.blue + cup.black + hand.length >= HAND ? ['dive', 'surface'] : ['surface'],
  dice: ({ cup, hand }, action) =>
    action === 'dive' ? [...hand, { draw: HAND - hand.length, from: cup }] : [],
  apply(turn, action, thrown) {
    if (action === 'surface') return { result: turn.pearls };
    /** @type {Turn} */
    const next = { ...turn, cup: { ...turn.cup }, hand: [] };
    for (const { kind, face, drawn } of thrown) {
      if (drawn) next.cup[kind]--;
      if (face === 'wave') next.hand.push(kind);
      else if (face === 'shark') next.sharks++;
      else next.pearls += face;
    }
    return next.sharks >= SHARKS ? { result: 0 } : { next };
  },
};

export function pearlDiver({ target = 15 } = {}) {
  return turnGame({
    id: 'pearl-diver',
    version: 2,
    options: { target },
    target,
    ending: 'last-round',
    kinds,
    turn,
  });
}
pearlDiver.id = 'pearl-diver';

export default pearlDiver;
