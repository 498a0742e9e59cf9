// What keeps a client's copy of a game in step with the server's.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyMove,
  createGame,
  eventLog,
  leave,
  load,
  pig,
  play,
  rewind,
  save,
  seeded,
} from '../../src/entries/index.js';
import { anyRules, expectRefusal, NAMES, played, refusal } from '../helpers.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test('lastMove is the latest move, also after a save or a rewind', () => {
  const game = played(pig(), '4 h', 3);
  const rolled = { type: 'played', seat: 0, action: 'roll', faces: [4] };
  const held = { type: 'played', seat: 0, action: 'hold', faces: [] };
  expect([0, 1, 2].map((moves) => rewind(game, moves).lastMove)).toEqual([null, rolled, held]);
  expect(leave(game, 'Cy').lastMove).toEqual({ type: 'left', seat: 2 });
  expect(load(save(game, { rng: false }), pig).lastMove).toEqual(held);
});

test('changing a lastMove leaves the game alone', () => {
  const game = played(pig({ variant: 'two-dice' }), '4+5');
  game.lastMove.faces[0] = 6;
  expect(game.lastMove.faces).toEqual([4, 5]);
});

test('a copy that applies each lastMove is the same game', () => {
  const picks = fc.array(fc.nat(99), { minLength: 5, maxLength: 20 });
  const follows = (rules, seed, picks) => {
    const players = NAMES.slice(0, Math.min(3, rules.seats.max));
    let game = createGame(rules, { players, rng: seeded(seed) });
    let copy = load(save(game, { rng: false }), rules);
    picks.forEach((pick, i) => {
      if (game.state.turn === null) return;
      const actions = rules.actions(game.state);
      game =
        i === 4 && rules.leave
          ? leave(game, game.players[game.state.turn])
          : play(game, actions[pick % actions.length]);
      copy = applyMove(copy, throughJson(game.lastMove));
    });
    expect(save(copy, { rng: false })).toBe(save(game, { rng: false }));
    expect(eventLog(copy)).toEqual(eventLog(game));
  };
  fc.assert(fc.property(anyRules, fc.nat(), picks, follows), { numRuns: 30 });
});

const start = createGame(pig(), { players: ['Ada', 'Bo'], rng: seeded(1) });
const roll = { type: 'played', seat: 0, action: 'roll', faces: [4] };

test('applyMove leaves the dice alone', () => {
  const dice = (game) => JSON.parse(save(game)).rng;
  expect(dice(applyMove(start, roll))).toEqual(dice(start));
});

test.each([
  [null, 'invalid-options'],
  ['roll', 'invalid-options'],
  [{ ...roll, type: 'rolled' }, 'invalid-options'],
  [{ ...roll, faces: undefined }, 'invalid-options'],
  [{ ...roll, seat: undefined }, 'unknown-player'],
  [{ type: 'left', seat: 2 }, 'unknown-player'],
  [{ ...roll, seat: 1 }, 'not-your-turn'],
  [{ ...roll, action: 'fly' }, 'illegal-action'],
  [{ ...roll, faces: [7] }, 'invalid-faces'],
  [{ ...roll, faces: [] }, 'invalid-faces'],
])('applyMove refuses %j as %s', (move, code) => expectRefusal(() => applyMove(start, move), code));

test("an error's JSON keeps its code, message and data", () => {
  expect(throughJson(refusal(() => createGame(pig(), { players: ['Ada'] })))).toEqual({
    name: 'GameError',
    code: 'invalid-players',
    message: expect.stringMatching('2 to 10'),
    data: { reason: 'player-count', min: 2, max: 10 },
  });
});
