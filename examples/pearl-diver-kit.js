// Pearl Diver in words: roll-or-hold play examples/pearl-diver-kit.js

import { pearlDiver } from './pearl-diver.js';

/** @type {(cup: Record<string, number>) => string} */
const counted = (cup) =>
  Object.entries(cup)
    .flatMap(([colour, count]) => (count > 0 ? [`${count} ${colour}`] : []))
    .join(', ') || 'nothing';

/** @type {(face: string | number) => string} */
function shown(face) {
  if (typeof face === 'string') return `a ${face}`;
  return face === 1 ? 'a pearl' : `${face} pearls`;
}

/** @type {import('roll-or-hold/kit').GameKit<ReturnType<typeof pearlDiver>>} */
export default {
  rules: pearlDiver,
  name: 'pearl-diver',
  options: { target: { type: 'number', help: 'the pearls to win', min: 1, max: 100 } },
  explain: ({ rules }) => [
    'Dive to throw two dice from a cup, or surface to bank your pearls. A second shark loses them.',
    'Waves are thrown again. White dice are the safest, and black the richest.',
    `Once somebody banks ${rules.options.target}, the others get one last turn.`,
  ],
  tell(event, { players }) {
    if (event.type !== 'thrown') return undefined;
    const finds = event.dice.map(({ kind, face }) => `${shown(face)} on ${kind}`);
    return `${players[event.seat]} finds ${finds.join(' and ')}.`;
  },
  board({ turn, current: { cup, hand, pearls, sharks } }) {
    if (turn === null) return [];
    return [
      `Pearls: ${pearls}. Sharks: ${sharks}. In hand: ${hand.join(', ') || 'nothing'}. In the cup: ${counted(cup)}.`,
    ];
  },
};
