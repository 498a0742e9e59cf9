// A save never opens as a different game.

import { expect, test } from 'vitest';
import { load, pig, play, race, rewind, save } from '../../src/entries/index.js';
import { expectRefusal, played, playOn } from '../helpers.js';

const real = pig();
const twoBusts = {
  ...real,
  apply: (state, action, faces) => real.apply(state, action, faces[0] === 2 ? [1] : faces),
};

function edit(text, change) {
  const data = JSON.parse(text);
  change(data);
  return JSON.stringify(data);
}

test.each([
  ['2 5 h', /other rules.*state\.turn of 1, not 0/],
  ['2 2 5 h', /state\.scores\.0 of 9, not 5/],
  // Both games end in the opening state.
  ['2 2 1 1', /other players/],
])('after %s under altered rules, only those rules open the save', (moves, message) => {
  const game = played(twoBusts, moves);
  expectRefusal(() => load(save(game), pig), 'invalid-save', message);
  expect(load(save(game), twoBusts).state).toEqual(game.state);
});

test('a wrapper that changes nothing loads either way, and is not run by save', () => {
  let calls = 0;
  const wrapper = { ...real, apply: (...args) => (calls++, real.apply(...args)) };
  const text = save(played(wrapper, '2 5 h'));
  expect(calls).toBe(3);
  expect(load(text, pig).state.scores).toEqual([7, 0]);
  expect(load(save(played(real, '2 5 h')), wrapper).state.scores).toEqual([7, 0]);
});

test('a state may gain fields at any depth, and a factory may gain options', () => {
  const version = (options, seat) => ({
    ...real,
    options,
    apply: (state, ...rest) => {
      const after = real.apply(state, ...rest);
      return { ...after, state: { ...after.state, ...seat, seats: [{ id: 1, ...seat }] } };
    },
  });
  const later = Object.assign((saved) => version({ ...saved, bonus: 0 }, { mood: 'calm' }), {
    id: 'pig',
  });
  const game = load(save(played(version({ target: 100 }, {}), '2 5 h')), later);
  expect(game.state).toMatchObject({ scores: [7, 0], seats: [{ id: 1, mood: 'calm' }] });
});

test.each([
  ['our rules', real],
  ['other rules', { ...real }],
])('an edited game of %s is not saved, but a plain copy is', (_, rules) => {
  const game = played(rules, '4');
  const edited = { ...game, state: { ...game.state, scores: [50, 0] } };
  const playedOn = playOn(edited, 'h 3');
  for (const wrong of [edited, playedOn])
    expectRefusal(() => save(wrong), 'invalid-save', /edited.*state\.scores\.0/);
  expect(load(save(rewind(playedOn, 1)), pig).state).toEqual(game.state);
  expect(load(save(play({ ...game }, 'hold')), pig).state.scores).toEqual([4, 0]);
});

test('a game that was revived after its end is not saved', () => {
  const over = played(pig({ target: 2 }), '2 h');
  const revived = playOn({ ...over, state: { ...over.state, turn: 1 } }, '3');
  expectRefusal(() => save(revived), 'invalid-save', /cannot be replayed/);
});

test('a deleted or changed option is refused', () => {
  for (const [rules, factory] of [
    [pig({ target: 50 }), pig],
    [race({ target: 20 }), race],
  ]) {
    const text = save(played(rules, '4'));
    const wrapped = Object.assign((options) => ({ ...factory(options) }), { id: factory.id });
    const deleted = edit(text, (data) => delete data.rules.options.target);
    const changed = edit(text, (data) => (data.rules.options.target = 60));
    const unchecked = edit(deleted, (data) => delete data.check);
    for (const [wrong, source] of [
      [deleted, factory],
      [deleted, wrapped],
      [changed, factory],
      [unchecked, factory],
    ])
      expectRefusal(() => load(wrong, source), 'invalid-save', /"rules".*options/);
  }
});

test('a changed or lost move is refused', () => {
  const text = save(played(real, '4 5 h 3'));
  for (const change of [(data) => (data.moves[0] = 6), (data) => data.moves.pop()])
    expectRefusal(() => load(edit(text, change), pig), 'invalid-save', /edited/);
});

test.each([
  ['a BigInt', 1n],
  ['a Set', new Set([1])],
  ['NaN', NaN],
  ['undefined', undefined],
])('a state that holds %s still saves and loads', (_, odd) => {
  const rules = {
    ...real,
    options: { unset: undefined },
    apply: (state) => ({ state: { ...state, odd }, events: [] }),
  };
  expect(load(save(played(rules, '4')), rules).state.odd).toBe(odd);
});
