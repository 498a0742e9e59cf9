import { expect, test } from 'vitest';
import { farkleKit, narrate } from '../../src/entries/chat.js';
import {
  createGame,
  eventLog,
  farkle,
  hog,
  houseRule,
  liarsDice,
  pig,
  play,
  race,
  roller,
  seeded,
} from '../../src/entries/index.js';
import { decide, holdAt, liarsDiceLevels, randomPlay } from '../../src/entries/lab.js';
import { expectRefusal, NAMES } from '../helpers.js';

const house = houseRule([6, 6], ([a, b]) =>
  a === 1 || b === 1 ? 'bust' : a === b ? { points: a + b, mustRoll: true } : a + b,
);

test.each([
  ['pig', pig({ target: 40 }), 2, holdAt(15), 3],
  ['piglet', pig({ variant: 'piglet', target: 4 }), 2, holdAt(2), 1],
  ['pig-two-dice', pig({ variant: 'two-dice', target: 50 }), 2, holdAt(15), 13],
  [
    'pig-big-equal-turns',
    pig({ variant: 'big', target: 50, ending: 'equal-turns' }),
    3,
    holdAt(20),
    1,
  ],
  ['pig-two-sixes', pig({ variant: 'two-sixes', target: 40 }), 2, holdAt(12), 3],
  [
    'pig-house',
    pig({ house, target: 40, opening: 15, overshoot: 'busts', headStart: [0, 4] }),
    2,
    holdAt(15),
    2,
  ],
  ['hog', hog({ target: 40 }), 2, () => 3, 1],
  ['farkle', farkle({ target: 1500 }), 2, farkleKit.opponents.normal, 1],
  ['race', race({ target: 20, until: 'all' }), 3, randomPlay, 1],
  ['roller', roller({ count: 3, modifier: 2 }), 1, randomPlay, 1],
])('%s', async (name, rules, seats, strategy, seed) => {
  let game = createGame(rules, { players: NAMES.slice(0, seats), rng: seeded(seed) });
  while (game.state.turn !== null && (seats > 1 || game.moveCount < 5))
    game = play(game, decide(game, strategy));
  const lines = [
    JSON.stringify(rules.options),
    ...narrate(eventLog(game), game.players, { game: rules }),
    `Ranks of ${game.players}: ${rules.ranks(game.state)}`,
  ];
  // With no game named, it tells the released games as well as with one.
  expect(narrate(eventLog(game), game.players)).toEqual(lines.slice(1, -1));
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`../fixtures/transcripts/${name}.txt`);
});

test('liars-dice, as a watcher is told it', async () => {
  const rules = liarsDice({ dice: 2, ones: 'perudo', spotOn: 'on' });
  let game = createGame(rules, { players: NAMES.slice(0, 3), rng: seeded(1) });
  while (game.state.turn !== null)
    game = play(game, decide(game, liarsDiceLevels.hard, { seed: 1 }));
  const lines = [
    JSON.stringify(rules.options),
    ...narrate(eventLog(game), game.players, { game: rules }),
    `Ranks of ${game.players}: ${rules.ranks(game.state)}`,
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(
    '../fixtures/transcripts/liars-dice.txt',
  );
});

test('narrate keeps a name on one line, and needs one for every seat', () => {
  expect(narrate([{ type: 'left', seat: 0 }], ['A\n\x1b[2J\u202eb'])).toEqual([
    'A [2Jb leaves the game.',
  ]);
  expectRefusal(() => narrate([{ type: 'left', seat: 1 }], ['Ada']), 'invalid-players', /seat 1/);
  const finishes = [2, 3, 11, 21, 100].map((rank) => ({ type: 'finished', seat: 0, rank }));
  expect(narrate(finishes, ['A']).join(' ')).toMatch(/2nd.*3rd.*11th.*21st.*100th/);
});

test("narrate makes a sentence of anybody's event, whatever it is called", () => {
  const events = [
    { type: 'won', seat: 0 },
    { type: 'rolled', seat: 0, faces: [1, 5] },
    { type: 'busted', seat: 0, faces: [2, 3] },
    { type: 'busted', seat: 0, faces: [2, 3], score: 4 },
    { type: 'held', seat: 0 },
    { type: 'scored', seat: 0, faces: [2, 3], points: 5, score: 9 },
    { type: 'kept', seat: 0, faces: [1], points: 100, turnTotal: 100 },
    { type: 'boardCleared', tiles: { left: [] }, bonus: true },
  ];
  expect(narrate(events, ['\u200b'])).toMatchInlineSnapshot(`
    [
      "Someone won.",
      "Someone rolled: faces 1, 5.",
      "Someone busted: faces 2, 3.",
      "Someone busted: faces 2, 3; score 4.",
      "Someone held.",
      "Someone rolls 2 dice: 2, 3. That banks 5. Score: 9.",
      "Someone kept: faces 1; points 100; turn total 100.",
      "Board cleared: tiles left none; bonus yes.",
    ]
  `);
});
