// What holds for every game in src/built-in/find-kit.ts, so that a new one is tested from its first day.

import { describe, expect, test } from 'vitest';
import { GAMES, kitOf } from '../../src/built-in/find-kit.js';
import { load, save } from '../../src/entries/index.js';
import { rulesFor } from '../../src/kit/options.js';
import { simulatedGame } from '../../src/entries/lab.js';
import { checkRuleset } from '../../src/entries/testing.js';

describe.each(GAMES.map((game) => [kitOf(game).name, game]))('%s', (_, game) => {
  const kit = kitOf(game);
  const rules = rulesFor(kit, { target: Math.ceil(0.3 * kit.usual.options.target) });

  test('is found by its factory, and keeps the laws with its model', () => {
    expect(kitOf(game.rules).title).toBe(game.title);
    expect(rules.model.isPossible).toBeTypeOf('function');
    for (const copy of [{ ...rules }, Object.create(rules), JSON.parse(JSON.stringify(rules))])
      expect(copy.model).toBeUndefined();
    checkRuleset(rules, { runs: 5, maxMoves: 30 });
  });

  test('each level of its computer, and its idle play, finishes a game that loads', () => {
    const levels = Object.values(kit.opponents);
    for (const strategy of [...levels, kit.idle]) {
      const seats = [strategy, levels[0]].slice(0, rules.seats.max);
      const end = simulatedGame(rules, seats, { seed: 1, index: 0 });
      expect(load(save(end), game.rules).state).toEqual({ ...end.state, turn: null });
    }
  });
});
