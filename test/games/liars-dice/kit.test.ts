import { expect, test } from 'vitest';
import { german, liarsDiceKit, present, spanish } from '../../../src/entries/kit.js';
import { asAction, dealt, round } from './tables.js';

const ui = present(liarsDiceKit);
const HANDS = [
  [1, 2, 3, 5, 5],
  [2, 2, 4, 6, 6],
];
const game = dealt({ spotOn: 'on' }, HANDS, [2, 4]);

test.each([
  [
    undefined,
    'bid 3 5|3 5s|three fives|3x5|3 X 5|3×5|3 5|Three 5s!|bid three five|3 5’s|I bid 3 fives',
    'Liar!|doubt',
    'spot on',
  ],
  [spanish, 'apostar 3 5|tres cincos|3 cincos|3x5|three fives', 'dudo|¡Mentiroso!|liar', 'calzo'],
  [german, 'bieten 3 5|drei Fünfen|3 fuenfer|3 5er|3 mal 5|3x5', 'gelogen|Lügner|liar', 'genau'],
])('bids and calls are read as people type them (%#)', (language, bids, doubts, spotOn) => {
  const { read } = present(liarsDiceKit, { language });
  for (const text of bids.split('|')) expect(read(game, text), text).toEqual(asAction([3, 5]));
  for (const text of doubts.split('|')) expect(read(game, text), text).toBe('liar');
  expect(read(game, spotOn)).toBe('spot-on');
  for (const text of ['3', '35', 'three', 'fives three', '3 5 7', '3d5', '3.5', 'two cents', 'x'])
    expect(read(game, text), text).toBeUndefined();
});

test.each([undefined, spanish, german])('every label is read back (%#)', (language) => {
  const { read, view } = present(liarsDiceKit, { language });
  const large = dealt(
    { dice: 10, sides: 20, ones: 'perudo' },
    [...HANDS, HANDS[0], [3, 3, 3, 3, 3, 3, 3]],
    [19, 18],
  );
  for (const table of [large, dealt({ ones: 'plain' }, [[1], [2]])])
    for (const { label, action } of view(table).choices) expect(read(table, label)).toEqual(action);
});

test('a bad move is refused with why', () => {
  const perudo = dealt({ ones: 'perudo' }, [[2, 3], [2], [2]]);
  const between = dealt({ ones: 'perudo' }, [[2, 3], [2], [2]], [4, 6], 'liar');
  for (const [table, text, why] of [
    [game, '2 3', 'That does not beat two 4s. The least on that face is three 3s.'],
    [dealt({}, HANDS, [10, 4]), '10 3', 'That does not beat ten 4s, and no bid on that face does.'],
    [game, '11 5s', 'Only 10 dice are in play.'],
    [game, '3 7', 'The faces go from 1 to 6.'],
    [game, 'three aces', '1s are wild, and cannot be bid.'],
    [game, 'bid lots', 'A bid is a count and then a face, such as 3 5 for three 5s.'],
    [game, 'shake', 'The dice have been shaken. Make a bid.'],
    [perudo, '1 1', '1s are wild, and cannot open a round.'],
    [perudo, 'liar', 'Nobody has bid yet.'],
    [perudo, 'spot on', 'This game has no spot-on.'],
    [between, '1 2', 'The dice must be shaken first.'],
    [round(between, [[1], [2], [3]], [1, 4]), '2 5', 'In a palifico, the face stays 4.'],
  ])
    expect(ui.refusal(text, table)).toBe(why);
});

test('a seat sees its own dice, the last bid and the dice in play, and a watcher no dice', () => {
  const open = ['Last bid: two 4s, by Ada.', '10 dice in play, and 1s are wild.'];
  expect(ui.view(game)).toMatchObject({ board: open, dice: [] });
  const { board, dice, ranks } = ui.view(game, { seat: 1 });
  expect(board).toEqual([...open, 'Your dice: 2 2 4 6 6']);
  expect(dice.map(({ face }) => face)).toEqual(HANDS[1]);
  expect(ranks.map(({ score, status }) => [score, status])).toEqual([
    [5, 'bid two 4s'],
    [5, ''],
  ]);
});
