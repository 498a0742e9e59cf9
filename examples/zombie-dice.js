// Zombie Dice, for 2 to 10 players. A cup holds thirteen dice: six green, four yellow and three red.
// A roll throws the feet of the last one, and draws to make three. Hold to bank your brains; a third
// shot loses them. When the cup runs short, the dice that showed brains go back in, and their count
// stays. The first to bank 13 wins, or with `--ending equal-turns`, the leader once that round is over.

import { turnGame } from 'roll-or-hold';

const kinds = /** @type {const} */ ({
  green: ['brain', 'brain', 'brain', 'feet', 'feet', 'shot'],
  yellow: ['brain', 'brain', 'feet', 'feet', 'shot', 'shot'],
  red: ['brain', 'feet', 'feet', 'shot', 'shot', 'shot'],
});
const ALL = { green: 6, yellow: 4, red: 3 };
const HAND = 3;
const SHOTS = 3;

/**
 * @typedef {keyof typeof kinds} Colour
 * @typedef {{ cup: typeof ALL, feet: Colour[], shots: Colour[], brains: number }} Turn
 */

/** Every die but those that show feet or shots. @param {Colour[]} out */
function refilled(out) {
  const cup = { ...ALL };
  for (const colour of out) cup[colour]--;
  return cup;
}

/** @type {import('roll-or-hold').Turn<Turn, 'roll' | 'hold', number, never, typeof kinds>} */
const turn = {
  start: { cup: ALL, feet: [], shots: [], brains: 0 },
  actions: () => ['roll', 'hold'],
  dice: ({ cup, feet }, action) =>
    action === 'roll' ? [...feet, { draw: HAND - feet.length, from: cup }] : [],
  apply(turn, action, thrown) {
    if (action === 'hold') return { result: turn.brains };
    let { brains, shots } = turn;
    let cup = { ...turn.cup };
    /** @type {Colour[]} */
    const feet = [];
    for (const { kind, face, drawn } of thrown) {
      if (drawn) cup[kind]--;
      if (face === 'brain') brains++;
      else if (face === 'feet') feet.push(kind);
      else shots = [...shots, kind];
    }
    if (shots.length >= SHOTS) return { result: 0 };
    // In one order, so that turns which are alike are one position.
    if (shots[0] > shots[1]) shots = [shots[1], shots[0]];
    if (cup.green + cup.yellow + cup.red + feet.length < HAND) cup = refilled([...feet, ...shots]);
    return { next: { cup, feet, shots, brains } };
  },
};

/** @param {{ target?: number, ending?: import('roll-or-hold').Ending, headStart?: number[] }} options */
export function zombieDice({ target = 13, ending = 'first', headStart } = {}) {
  return turnGame({ id: 'zombie-dice', target, ending, headStart, kinds, turn });
}
zombieDice.id = 'zombie-dice';

export default zombieDice;
