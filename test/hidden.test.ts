// Nothing that a seat or a watcher is given depends on what they cannot see.

import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { eventLog, history, tryPlay } from '../src/entries/index.js';
import { liarsDiceKit, present } from '../src/entries/kit.js';
import {
  decide,
  liarsDiceLevels,
  randomPlay,
  simulate,
  simulatedGame,
  treeSearch,
} from '../src/entries/lab.js';
import { cases } from './helpers.js';
import { hiddenPairs, liarsDiceRules } from './hidden-pairs.js';

afterEach(() => {
  vi.restoreAllMocks();
});

/** What `given` returns must be the same for both games, byte for byte. */
function expectAlike(given, runs, pairs = hiddenPairs()) {
  const property = fc.property(pairs, ({ seat, games }) => {
    const [one, other] = games.map((game) => JSON.stringify(given(game, seat)));
    expect(one).toBe(other);
  });
  fc.assert(property, { numRuns: cases(runs) });
}

describe('the pairs', () => {
  test('differ, and reach sealed choices, leavers, palifico and the end', () => {
    const met = new Set();
    const pairs = [hiddenPairs(), hiddenPairs(liarsDiceRules)];
    for (const { games } of pairs.flatMap((each) => fc.sample(each, { numRuns: 80, seed: 1 }))) {
      const [one, other] = games.map((game) => history(game).map(({ move }) => move));
      expect(one).not.toEqual(other);
      const actions = (moves) => JSON.stringify(moves.map((move) => move?.action));
      if (actions(one) !== actions(other)) met.add('sealed');
      if (one.some((move) => move?.type === 'left')) met.add('left');
      if (games[0].state.palifico) met.add('palifico');
      if (games[0].state.turn === null) met.add('over');
    }
    expect([...met].sort()).toEqual(['left', 'over', 'palifico', 'sealed']);
  });
});

describe('two games that differ only in secrets', () => {
  test('have the same JSON, events and refusals', () => {
    expectAlike(
      (game, seat) => [
        game,
        [seat, null, undefined].map((viewer) => eventLog(game, { seat: viewer })),
        tryPlay(game, 'nonsense', { player: game.players[seat] }),
      ],
      60,
    );
  });

  test('get the same choice from each strategy, for one seed', () => {
    expectAlike((game, seat) => {
      if (game.state.turn !== seat) return null;
      const given = [];
      const spy = (sight, context) => {
        given.push(sight, context.random());
        return randomPlay(sight, context);
      };
      const evaluate = (sight) => {
        given.push(sight);
        return game.players.map(() => 0.5);
      };
      const searches = [{}, { playout: spy, evaluate, depth: 2 }].map((options) =>
        treeSearch({ rollouts: 8, ...options }),
      );
      const levels = game.rules.id === 'liars-dice' ? Object.values(liarsDiceLevels) : [];
      const strategies = [spy, ...searches, ...levels];
      const seated = game.players.map(() => spy);
      const run = { seed: 7, from: game.state, maxMoves: 1 };
      simulate(game.rules, seated, { ...run, games: 1 });
      simulatedGame(game.rules, seated, { ...run, index: 0 });
      return [strategies.map((strategy) => decide(game, strategy, { seed: 7 })), given];
    }, 60);
  });

  /** A kit that gives away all that it is given. */
  function tellTale(rules, given) {
    const hooks = [
      ...['tell', 'tellRun', 'board', 'prompt', 'score', 'status', 'label', 'detail', 'whyNot'],
      ...['diceOnTable', 'diceUsed', 'sheet', 'ranks'],
    ];
    const note = (...args) => void given.push(args);
    const choose = (sight, context) => {
      note(sight, context.random());
      return randomPlay(sight, context);
    };
    return {
      rules,
      ...Object.fromEntries([...hooks, 'read'].map((hook) => [hook, note])),
      opponents: { spy: choose },
      idle: choose,
      hint: (sight, context) => ({ action: choose(sight, context) }),
    };
  }

  function allOf(ui, game, seat) {
    // The computer's numbers are fresh, so here they are made the same.
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(7));
    const shown = [{ seat }, undefined].map((viewer) => [
      ui.view(game, viewer),
      ui.tell(game, viewer),
      ['left', 'liar', '2 3s', 'nonsense'].map((text) => [
        ui.read(game, text, viewer),
        ui.refusal(text, game, viewer),
      ]),
      ui.refusal(tryPlay(game, { count: 99, face: 2 }).error, game, viewer),
    ]);
    if (game.state.turn !== seat) return shown;
    return [shown, ui.hint(game), [undefined, ...ui.levels].map((each) => ui.computer(game, each))];
  }

  test('give every hook of a kit the same', () => {
    expectAlike((game, seat) => {
      const given = [];
      return [allOf(present(tellTale(game.rules, given)), game, seat), given];
    }, 40);
  });

  test("are the same in the words and levels of Liar's Dice", () => {
    const ui = present(liarsDiceKit);
    expectAlike((game, seat) => allOf(ui, game, seat), 20, hiddenPairs(liarsDiceRules));
  });

  test('are the same in plain words, with the default levels', () => {
    expectAlike((game, seat) => allOf(present({ ...game.rules }), game, seat), 10);
  });
});
