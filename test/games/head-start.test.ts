import { describe, expect, test } from 'vitest';
import { createGame, farkle, hog, load, pig, play, race, save } from '../../src/entries/index.js';
import { farkleKit, hogKit, pigKit, present, raceKit } from '../../src/entries/kit.js';
import { analyse } from '../../src/entries/lab.js';
import { expectRefusal } from '../helpers.js';

const players = ['Ada', 'Bo', 'Cy'];

describe.each([
  ['pig', pig, pigKit, { target: 12 }, 7],
  ['hog', hog, hogKit, { target: 12, maxDice: 3 }, 1],
  ['race', race, raceKit, { target: 12 }, 7],
  // No turn scores 80, so no game without the head start meets these scores.
  ['farkle', farkle, farkleKit, { target: 150, opening: 100 }, 80],
])('%s', (_, factory, kit, options, points) => {
  const rules = factory({ ...options, headStart: [0, points] });

  test('gives the points to the player in that seat, and survives a save', () => {
    const game = createGame(rules, { players });
    expect([game.players, game.state.scores]).toEqual([players, [0, points, 0]]);
    const next = play(game, rules.actions(game.state)[0]);
    expect(load(save(next), factory).state).toEqual(next.state);
  });

  test('is left out at its default, and must be under the target', () => {
    expect(factory({ headStart: [0, 0] }).options).toStrictEqual(factory().options);
    const headStart = [options.target];
    expectRefusal(() => factory({ ...options, headStart }), 'invalid-options', 'headStart');
  });

  test('is an option of the kit', () => {
    const values = { ...options, headStart: `0, ${points}` };
    expect(present(kit).rules(values).options).toEqual(rules.options);
  });

  test('is solved as the general solver solves it, and helps its owner', () => {
    const [, second] = analyse(rules).winChances();
    const general = analyse(rules, { model: { ...rules.model, turns: undefined } });
    expect(second).toBeCloseTo(general.winChances()[1], 9);
    expect(second).toBeGreaterThan(analyse(factory(options)).winChances()[1]);
  });
});

test.each([0, 500])('in Farkle with a penalty of %d, a head start counts as opening', (penalty) => {
  const rules = farkle({ opening: 500, penalty, headStart: [100] });
  const at = (turn) => rules.actions({ ...rules.start(2).state, turn, turnTotal: 50 });
  expect([at(0), at(1)]).toEqual([['roll', 'hold'], ['roll']]);
});

test("Hog's hint is exact from a head start that no throw could give", () => {
  const rules = hog({ target: 12, headStart: [1, 1] });
  const { chances } = present(hogKit).hint(createGame(rules, { players: ['Ada', 'Bo'] }));
  expect(chances[0].chance).toBeCloseTo(analyse(rules).winChances()[0], 9);
});
