import { expect, test } from 'vitest';
import { liarsDice } from '../../../src/entries/index.js';
import { decide, liarsDiceLevels, simulate } from '../../../src/entries/lab.js';
import { possibleHands, unseenOdds } from '../../../src/games/liars-dice/hands.js';
import { asAction, dealt } from './tables.js';

const { easy, normal, hard } = liarsDiceLevels;

/** What a level plays over many seeds, each once. */
function choicesOf(game, level) {
  const played = Array.from({ length: 40 }, (_, seed) => decide(game, level, { seed }));
  return [...new Set(played.map((action) => JSON.stringify(action)))].map((json) =>
    JSON.parse(json),
  );
}

test('the hands that a rival may hold agree with the binomial odds', () => {
  const hands = possibleHands(5, 6, true);
  expect(hands).toHaveLength(252);
  const threeFours = hands.reduce((sum, { held, chance }) => sum + (held[4] >= 3 ? chance : 0), 0);
  expect(threeFours).toBeCloseTo(51 / 243, 12);
  expect(unseenOdds(5, 2, 6)(3)).toBeCloseTo(51 / 243, 12);
});

test('easy picks among the next few bids and a doubt', () => {
  const game = dealt(
    {},
    [
      [2, 2],
      [3, 3],
    ],
    [1, 5],
  );
  const expected = ['liar', [1, 6], [2, 2], [2, 3], [2, 4]].map(asAction);
  expect(new Set(choicesOf(game, easy))).toEqual(new Set(expected));
});

test('normal makes its likeliest bid, or doubts where that is likelier to be right', () => {
  const hands = [
    [2, 3, 6],
    [1, 4, 4],
  ];
  expect(choicesOf(dealt({}, hands, [2, 6]), normal)).toEqual([asAction([3, 4])]);
  // Four 4s need one of three dice, 19 in 27. Three 6s need two, and so are false 20 in 27.
  expect(choicesOf(dealt({}, hands, [3, 6]), normal)).toEqual(['liar']);
  expect(choicesOf(dealt({}, hands, [6, 6]), normal)).toEqual(['liar']);
});

test('hard believes a rival who keeps to one face, where normal does not', () => {
  const game = dealt(
    {},
    [
      [6, 6, 6, 1, 2],
      [2, 2, 3, 4, 6],
    ],
    [1, 6],
    [2, 2],
    [2, 6],
    [3, 2],
    [4, 6],
  );
  expect(choicesOf(game, normal)).toEqual(['liar']);
  expect(choicesOf(game, hard)).not.toEqual(['liar']);
});

test('hard sometimes bids a face that it does not hold', () => {
  const faces = choicesOf(
    dealt({}, [
      [2, 2, 3, 3, 4],
      [2, 2, 3, 3, 4],
    ]),
    hard,
  ).map(({ face }) => face);
  expect(faces.some((face) => face > 4)).toBe(true);
  expect(faces.some((face) => face <= 4)).toBe(true);
});

test('hard calls spot-on when that is its best chance', () => {
  const game = dealt({ spotOn: 'on', sides: 20, ones: 'plain' }, [[5], [20, 20]], [2, 20]);
  expect(choicesOf(game, hard)).toContain('spot-on');
});

test.each([
  [{ dice: 3, ones: 'plain' }, 2],
  [{ dice: 3, sides: 2 }, 2],
  [{ dice: 2, sides: 12 }, 2],
  [{ dice: 3, ones: 'perudo', spotOn: 'on' }, 3],
])(
  'each level wins more than its share against the one below, with %j for %i',
  (options, seats) => {
    for (const [better, worse] of [
      [hard, normal],
      [normal, easy],
    ]) {
      const table = [...new Array(seats - 1).fill(worse), better];
      const { winRates } = simulate(liarsDice(options), table, { games: 60, seed: 1 });
      expect(winRates.at(-1)).toBeGreaterThan(1 / seats);
    }
  },
);
