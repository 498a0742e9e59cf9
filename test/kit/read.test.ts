import { expect, test } from 'vitest';
import {
  createGame,
  farkle,
  hog,
  houseRule,
  leave,
  liarsDice,
  pig,
  play,
  tryPlay,
  turnGame,
} from '../../src/entries/index.js';
import {
  farkleKit,
  german,
  hogKit,
  liarsDiceKit,
  pigKit,
  present,
  spanish,
} from '../../src/entries/kit.js';
import { refusal } from '../helpers.js';

const started = (rules) => createGame(rules, { players: ['Ada', 'Bo'] });
const opening = started(farkle({ opening: 500 }));
const thrown = play(opening, 'roll', { faces: [1, 5, 2, 2, 3, 6] });
const kept = play(thrown, { keep: [1, 5] });
const forced = houseRule([2], ([face]) => (face === 1 ? 1 : { points: 2, mustRoll: true }));

test.each([
  [farkleKit, thrown, 'Keep 1 5', { keep: [1, 5] }],
  [farkleKit, thrown, 'k 51, please!', { keep: [1, 5] }],
  [farkleKit, thrown, "OK, I'll take all", { keep: [1, 5] }],
  [farkleKit, thrown, '{"keep":[5]}', { keep: [5] }],
  [farkleKit, thrown, 'keep 2', undefined],
  [farkleKit, thrown, 'keep 1 5 roll', undefined],
  [hogKit, started(hog()), 'roll 4 dice', 4],
  [pigKit, started(pig()), 'Pass', 'hold'],
  [pigKit, started(pig()), 'bank it', 'hold'],
  [pigKit, started(pig()), "don't roll", undefined],
  [pigKit, leave(started(pig()), 'Bo'), 'roll', undefined],
])('read %#', (kit, game, text, action) => {
  expect(present(kit).read(game, text)).toEqual(action);
});

test.each([undefined, spanish, german])('every label reads as its action %#', (language) => {
  for (const [kit, game] of [
    [farkleKit, thrown],
    [hogKit, started(hog())],
    [pigKit, started(pig())],
  ]) {
    const ui = present(kit, { language });
    for (const { label, action } of ui.view(game).choices)
      expect(ui.read(game, label)).toEqual(action);
  }
});

test.each([
  [pigKit, started(pig()), ['roll', { faces: [7] }], 'A die with 6 sides cannot show 7.'],
  [pigKit, started(pig()), ['hold', { faces: [2] }], 'That move throws no dice.'],
  [pigKit, started(pig()), ['roll', { faces: [null] }], 'The dice cannot show that.'],
  [pigKit, started(pig({ opening: 20 })), ['hold'], 'You need 20 to open, and are 20 short.'],
  [
    pigKit,
    play(started(pig({ house: forced })), 'roll', { faces: [2] }),
    ['hold'],
    'You must roll again after that throw.',
  ],
  [farkleKit, opening, ['roll', { faces: [1, 2, 3, 4, 5] }], 'That move throws 6 dice.'],
  [farkleKit, kept, ['hold'], 'You need 500 to open, and are 350 short.'],
  [farkleKit, kept, [{ keep: [1] }], 'No dice can be kept now.'],
  [farkleKit, thrown, ['roll'], 'First keep some dice that score.'],
  [farkleKit, thrown, [{ keep: [1, 3, 5] }], 'The 3 does not score.'],
  [farkleKit, thrown, [{ keep: [2, 2] }], 'The dice 2 2 do not score.'],
  [
    farkleKit,
    thrown,
    [{ keep: [1, 1] }],
    'A number keeps a die that shows it, and the dice are 1 2 2 3 5 6.',
  ],
  [farkleKit, thrown, [{ keep: 7 }], 'You cannot play that now.'],
  [farkleKit, thrown, [null], 'You cannot play that now.'],
])('a refusal says why, in each language %#', (kit, game, move, sentence) => {
  const error = JSON.parse(JSON.stringify(refusal(() => play(game, ...move))));
  const said = [undefined, spanish, german].map((language) =>
    present(kit, { language }).refusal(error, game),
  );
  expect([said[0], new Set(said).size]).toEqual([sentence, 3]);
});

test('a pass is read by either word, in a language that does not link them', () => {
  const language = { commands: { hold: ['garder'] }, phrases: { 'pig.pass': 'Passer' } };
  const { read } = present(pigKit, { language });
  expect(['passer', 'garder'].map((text) => read(started(pig()), text))).toEqual(['hold', 'hold']);
});

test('a text that is not read is refused with its reason, or with the moves', () => {
  const ui = present(farkleKit);
  expect(ui.refusal('bank it', kept)).toBe('You need 500 to open, and are 350 short.');
  expect(ui.refusal('keep 1 3', thrown)).toBe('The 3 does not score.');
  expect(ui.refusal('hm', thrown)).toBe(
    'That is not a move. You can play: Keep 1 5, Keep 1, Keep 5.',
  );
});

test.each([
  [{ target: '10.000' }, { target: 10_000 }],
  [{ target: '1,000' }, { target: 1000 }],
  [{ target: '1\u202f000\u202f000' }, { target: 1e6 }],
  [{ headStart: '1,000, 500' }, { headStart: [1000, 500] }],
  [{ headStart: '1,000' }, { headStart: [1000] }],
  [{ headStart: '100,500' }, { headStart: [100, 500] }],
  [{ headStart: ['1,500', '', 50] }, { headStart: [1500, 0, 50] }],
])('the form %j is read', (values, options) => {
  expect(present(farkleKit).rules(values).options).toMatchObject(options);
});

test.each(['1.5', '1,00', '1,000.000'])('%s is no whole number', (target) => {
  expect(() => present(farkleKit).rules({ target })).toThrow(/whole number/);
});

test("a title has players' words for its options", () => {
  const game = started(farkle({ ending: 'last-round', opening: 500, headStart: [0, 300] }));
  expect(present(farkleKit).view(game).title).toBe(
    'Farkle (500 to open, one last round, head start 0/300) to 10,000',
  );
});

test('telling a move does not replay the game', () => {
  const rules = hog({ target: 1000 });
  let applied = 0;
  const counting = { ...rules, apply: (...move) => (applied++, rules.apply(...move)) };
  let game = started(counting);
  for (let move = 0; move < 30; move++) game = play(game, 1);
  expect(present({ ...hogKit, rules: counting }).tell(game)).toHaveLength(1);
  expect(applied).toBe(30);
});

test('a leading ! or / does not matter', () => {
  const shaken = play(started(liarsDice()), 'shake');
  for (const mark of ['!', '/', ' ! ']) {
    expect(present(pigKit).read(started(pig()), `${mark}roll`)).toBe('roll');
    expect(present(pigKit).read(started(pig()), mark)).toBeUndefined();
    expect(present(liarsDiceKit).read(shaken, `${mark}3x5`)).toEqual({ count: 3, face: 5 });
  }
});

test('a refusal shows none of the numbers behind named dice', () => {
  const rules = turnGame({
    id: 'named',
    target: 13,
    kinds: { green: ['brain', 'feet', 'feet'] },
    turn: {
      start: {},
      actions: () => ['roll'],
      dice: () => ['green', 'green'],
      apply: () => ({ result: 1 }),
    },
  });
  const [game, { refusal }] = [started(rules), present(rules)];
  const why = 'The dice of this game cannot be entered as numbers.';
  for (const faces of [[1, 60], [1], ['brain', 'feet']]) {
    const { error } = tryPlay(game, 'roll', { faces });
    expect([refusal(error, game), refusal(error)]).toEqual([why, why]);
  }
});
