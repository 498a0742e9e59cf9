import { expect, test } from 'vitest';
import fiveDiceKit from '../../examples/five-dice-kit.js';
import boxKit from '../../examples/shut-the-box-kit.js';
import { zombieDice } from '../../examples/zombie-dice.js';
import { createGame, play, seeded, turnGame } from '../../src/entries/index.js';
import { present } from '../../src/entries/kit.js';
import { analyse } from '../../src/entries/lab.js';
import { whyNotPlanned } from '../../src/kit/scored/turn-kit.js';

const started = (rules, players = ['Ada', 'Bo']) => createGame(rules, { players, rng: seeded(1) });

/** One throw of these dice, for their sum, or 1 point without it. */
const oneThrow = (dice, goal) =>
  turnGame({
    id: 'one-throw',
    ...goal,
    turn: {
      start: 0,
      actions: () => ['roll', 'settle'],
      dice: (_turn, action) => (action === 'roll' ? dice : []),
      apply: (_turn, action, faces) => ({
        result: action === 'roll' ? faces.reduce((sum, face) => sum + face) : 1,
      }),
    },
  });

test('named dice are told and shown by name, one for each real die', () => {
  const ui = present(zombieDice);
  const game = play(started(zombieDice()), 'roll');
  const [{ dice }] = game.events;
  const names = dice.map(({ kind, face }) => `${kind} ${face}`).join(', ');
  expect(ui.tell(game)).toEqual([`Ada plays Roll and throws ${names}.`]);
  expect(ui.view(game).dice).toMatchObject(
    dice.map(({ kind, face }) => ({ kind, colour: kind, text: face })),
  );
});

test('dice that a kit does not describe have their sides', () => {
  const rules = oneThrow([6, 20], { target: 100 });
  const game = play(started(rules), 'roll', { faces: [2, 3] });
  expect(present(rules).view(game).dice).toEqual([{ face: 2 }, { face: 3, sides: 20 }]);
});

test("a bare factory offers those of turnGame's options that it passes on", () => {
  const keys = (game) => present(game).options.map(({ key }) => key);
  expect(keys(zombieDice)).toEqual(['target', 'ending', 'headStart']);
  expect(keys(({ rounds = 3 }) => oneThrow([6], { rounds }))).toEqual(['rounds']);
  expect([keys(() => zombieDice()), keys(zombieDice())]).toEqual([[], []]);
  expect(keys({ rules: zombieDice, options: {} })).toEqual([]);
  expect(present(zombieDice).rules({ target: '20' }).options.target).toBe(20);
});

test.each(['normal', 'hard'])('%s searches a turn that is too large to plan', (level) => {
  const rules = oneThrow(new Array(13).fill(6), { target: 13 });
  const game = started(rules);
  const ui = present(rules);
  expect([ui.computer(game, level), ui.computer(game, level)]).toEqual(['roll', 'roll']);
  expect(whyNotPlanned(rules).code).toBe('limit-exceeded');
});

test("with a solitaire's analysis, hard takes no sure loss in the last round", () => {
  const rules = turnGame({
    id: 'bet',
    rounds: 1,
    turn: {
      start: 0,
      actions: () => ['safe', 'bold'],
      dice: (_turn, action) => (action === 'bold' ? [6] : []),
      apply: (_turn, action, [face]) => ({ result: action === 'safe' ? 3 : face === 6 ? 6 : 0 }),
    },
  });
  const ui = present(rules, { analysis: analyse(rules, { seats: 1 }) });
  const behind = play(started(rules), 'bold', { faces: [6] });
  expect([ui.computer(behind, 'hard'), ui.hint(behind).action]).toEqual(['bold', 'bold']);
  expect(ui.computer(started(rules, ['Ada']), 'hard')).toBe('safe');
});

test("five dice's sheet adds up, with jokers and the upper bonus", () => {
  const ui = present(fiveDiceKit);
  let game = started(ui.rules(), ['Ada']);
  for (const [face, box] of [
    [4, 'five-alike'],
    [4, 'fours'],
    [6, 'sixes'],
    [5, 'fives'],
    [4, 'long-straight'],
  ])
    game = play(play(game, 'roll', { faces: new Array(5).fill(face) }), { box });
  const filled = ui.view(game).sheet.filter(({ points }) => points[0] !== null);
  expect(Object.fromEntries(filled.map(({ label, points }) => [label, points[0]]))).toEqual({
    Fours: 20,
    Fives: 25,
    Sixes: 30,
    'Upper total': 75,
    'Bonus for 63': 35,
    'Long straight': 40,
    'Five alike': 50,
    'Bonus for jokers': 400,
    Total: 600,
  });
  expect(game.state.scores).toEqual([600]);
});

test('Shut the Box scores its open tiles, during play and at the end', () => {
  const from = { turn: 0, winner: null, open: [5, 9], sum: 0 };
  const game = createGame(boxKit.rules, { players: ['Ada'], from });
  const scores = [game, play(game, 'roll', { faces: [1, 1] })].map(
    (each) => present(boxKit).view(each).ranks[0].score,
  );
  expect(scores).toEqual([14, 14]);
});
