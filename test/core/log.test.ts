import { expect, test } from 'vitest';
import {
  createGame,
  eventLog,
  history,
  leave,
  load,
  pig,
  play,
  rewind,
  roller,
  save,
  seeded,
} from '../../src/entries/index.js';
import { played } from '../helpers.js';

const players = ['Ada', 'Bo', 'Cy'];
const endless = pig({ target: 1_000_000 });

/** The game after each move. `before` may swap the game that a move is played on. */
function playEach(start, moves, before = (game) => game) {
  const games = [start];
  for (let n = 0; n < moves; n++) {
    const game = before(games[n], n);
    games.push(n === 128 ? leave(game, 'Bo') : play(game, n % 3 === 2 ? 'hold' : 'roll'));
  }
  return games;
}

const withScores = (game, n) => ({ ...game, state: { ...game.state, scores: [n, n, n] } });
const twoDice = pig({ target: 1_000_000, variant: 'two-dice' });
let calls = 0;
function counted(...args) {
  return { ...endless.apply(...args), events: [{ type: 'counted', calls: calls++ }] };
}

test.each([
  ['our rules', endless],
  ['rules that never give the same events twice', { ...endless, apply: counted }],
  ['edited states', endless, (game, n) => (n % 70 === 5 ? withScores(game, n) : game)],
  [
    'swapped rules',
    endless,
    (game, n) =>
      ({ 50: { ...game, rules: { ...twoDice } }, 150: { ...game, rules: endless } })[n] ?? game,
  ],
])('with %s, the event log since any move is what happened', (_, rules, before) => {
  const games = playEach(createGame(rules, { players, rng: seeded(1) }), 260, before);
  for (let since = 0; since <= 260; since++) {
    const happened = games.slice(since + 1).flatMap(({ events }) => events);
    expect(JSON.stringify(eventLog(games[260], { since }))).toBe(JSON.stringify(happened));
  }
});

test('a fork at a checkpoint leaves the other game alone', () => {
  const games = playEach(createGame(endless, { players, rng: seeded(1) }), 260);
  const before = eventLog(games[260]);
  for (const at of [255, 256, 257]) {
    for (const from of [games[at], rewind(games[260], at)]) {
      const fork = play(from, 'roll', { faces: [6] });
      expect(eventLog(fork)).toEqual([...eventLog(games[at]), ...fork.events]);
    }
  }
  expect(eventLog(games[260])).toEqual(before);
});

test('the log keeps what was thrown, whoever reorders the faces', () => {
  const rules = {
    ...pig(),
    dice: () => [20, 4],
    apply: (state, _, faces) => ({
      state: { ...state, turnTotal: faces.sort((a, b) => a - b).pop() },
      events: [],
    }),
  };
  const game = played(rules, '17+3');
  history(game)[1].move.faces.reverse();
  expect(rewind(game, 1).state.turnTotal).toBe(17);
  expect(history(load(save(game), rules))[1].move.faces).toEqual([17, 3]);
});

test('a long history holds few states, and gives each in any order', () => {
  let game = createGame(roller({ sides: 20 }), { players: ['Ada'], rng: seeded(1) });
  const states = [game.state];
  while (game.moveCount < 10_050) states.push((game = play(game, 'roll')).state);
  const steps = history(game);
  for (const n of [10_050, 0, 1, 2, 2, 1, 99, 100, 101, 250, 199, 10_000])
    expect(steps[n].state).toEqual(states[n]);
  expect({ ...steps[7] }).toStrictEqual(history(rewind(game, 7))[7]);
  expect(Object.getOwnPropertyDescriptor(steps[7], 'state').value).toBeUndefined();
});

test("the last move's events are the very objects that the game has", () => {
  const game = played(pig(), '4 5 h');
  expect(eventLog(game).at(-1)).toBe(game.events[0]);
  expect(history(game).at(-1).events).toBe(game.events);
});
