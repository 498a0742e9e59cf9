import { expect, test } from 'vitest';
import { narrate } from '../../src/chat/index.js';
import { createGame, eventLog, pig, play, race, roller, seeded } from '../../src/index.js';
import { decide, holdAt, randomPlay } from '../../src/lab/index.js';
import { expectRefusal, NAMES } from '../helpers.js';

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
  ['race', race({ target: 20, until: 'all' }), 3, randomPlay, 1],
  ['roller', roller({ count: 3, modifier: 2 }), 1, randomPlay, 1],
])('%s', async (name, rules, seats, strategy, seed) => {
  let game = createGame(rules, { players: NAMES.slice(0, seats), rng: seeded(seed) });
  while (game.state.turn !== null && (seats > 1 || game.moveCount < 5))
    game = play(game, decide(game, strategy));
  const lines = [
    JSON.stringify(rules.options),
    ...narrate(eventLog(game), game.players),
    `Ranks of ${game.players}: ${rules.ranks(game.state)}`,
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`../fixtures/transcripts/${name}.txt`);
});

test('narrate keeps a name on one line, and needs one for every seat', () => {
  expect(narrate([{ type: 'left', seat: 0 }], ['A\n\x1b[2J\u202eb'])).toEqual([
    'A [2Jb leaves the game.',
  ]);
  expectRefusal(() => narrate([{ type: 'left', seat: 1 }], ['Ada']), 'invalid-players', /seat 1/);
  const finishes = [2, 3, 11, 21, 100].map((rank) => ({ type: 'finished', seat: 0, rank }));
  expect(narrate(finishes, ['A']).join(' ')).toMatch(/2nd.*3rd.*11th.*21st.*100th/);
});
