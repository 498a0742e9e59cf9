import { describe, expect, test } from 'vitest';
import { createGame, liarsDice, play } from '../../../src/entries/index.js';
import {
  decide,
  randomPlay,
  review,
  simulate,
  simulateAsync,
  simulatedGame,
  tournament,
  tournamentAsync,
  treeSearch,
} from '../../../src/entries/lab.js';
import { expectRefusal, refusal } from '../../helpers.js';

const players = ['Ada', 'Bo'];
const rules = liarsDice({ dice: 1, sides: 20 });
const shaken = (some = rules) => play(createGame(some, { players }), 'shake', { faces: [17, 19] });

test.each(
  Object.entries({
    decide: (spy) => decide(shaken(), spy),
    simulate: (spy) => simulate(rules, [spy, spy], { games: 3, seed: 1 }),
    simulateAsync: (spy) => simulateAsync(rules, [spy, spy], { games: 3, seed: 1 }),
    simulatedGame: (spy) => simulatedGame(rules, [spy, spy], { seed: 1, index: 0 }),
    tournament: (spy) => tournament(rules, { spy, randomPlay }, { games: 3 }),
    tournamentAsync: (spy) => tournamentAsync(rules, { spy, randomPlay }, { games: 3 }),
    playout: (spy) => decide(shaken(), treeSearch({ rollouts: 9, playout: spy }), { seed: 1 }),
    evaluate: (_spy, note) =>
      decide(shaken(), treeSearch({ rollouts: 9, evaluate: (sight) => note(sight) ?? [0.5, 0.5] })),
  }),
)("%s hands over the mover's hand, and no other", async (_name, run) => {
  const seen = new Set();
  const note = ({ turn, hands, shaken }) => {
    if (shaken) seen.add(`${hands[turn].length} and ${hands[1 - turn].length}`);
  };
  await run((sight, context) => note(sight) ?? randomPlay(sight, context), note);
  expect([...seen]).toEqual(['1 and 0']);
});

test('a result still names the strategies', () => {
  const { run } = simulate(rules, [randomPlay, randomPlay], { games: 1, seed: 1 });
  expect(run.strategies).toEqual(['randomPlay', 'randomPlay']);
});

test.each(
  Object.entries({
    decide: (spy, options) => decide(shaken(), spy, options),
    tournament: (spy, options) => tournament(rules, { spy, randomPlay }, { games: 1, ...options }),
  }),
)('%s draws fresh numbers, unless it is given a seed', (_name, run) => {
  const drawn = (options) => {
    let first;
    run((sight, context) => {
      first ??= context.random();
      return randomPlay(sight, context);
    }, options);
    return first;
  };
  expect(drawn({})).not.toBe(drawn({}));
  expect(drawn({ seed: 0 })).toBe(drawn({ seed: 0 }));
});

describe('treeSearch', () => {
  /** Ada takes a sure 0.3, or hides a coin, which is worth 1 to her unless Bo names its hand. */
  const coin = {
    id: 'coin',
    seats: { min: 2, max: 2, order: 'given' },
    start: () => ({ state: { turn: 0, winner: null, hand: null, gain: 0 } }),
    actions: ({ turn }) => ['left', 'right', ...(turn === 0 ? ['settle'] : [])],
    dice: () => [],
    apply(state, action) {
      if (action === 'settle') return { state: { ...state, turn: null, gain: 0.3 } };
      if (state.turn === 0) return { state: { ...state, turn: 1, hand: action } };
      return { state: { ...state, turn: null, gain: Number(action !== state.hand) } };
    },
    ranks: () => [1, 1],
    payoffs: ({ gain }) => [gain, -gain],
    sight: (state, seat) => (seat === 0 ? state : { ...state, hand: null }),
    guess: (sight, random) =>
      sight.turn === 0 ? sight : { ...sight, hand: random() < 0.5 ? 'left' : 'right' },
  };
  const choices = (some) =>
    [1, 2, 3, 4, 5].map((seed) => decide(createGame(some, { players }), treeSearch(), { seed }));

  test('does not let a rival in its tree see a sealed choice', () => {
    expect(choices(coin)).not.toContain('settle');
    expect(new Set(choices({ ...coin, sight: undefined }))).toEqual(new Set(['settle']));
  });

  test('refuses without a guess, even where there is no choice', () => {
    const game = createGame({ ...rules, guess: undefined }, { players });
    expectRefusal(() => decide(game, treeSearch()), 'unsupported', /liars-dice.*"guess"/);
  });

  test.each(
    Object.entries({
      guess: { guess: () => undefined },
      sight: { sight: () => undefined },
      'no action': { actions: (state) => (state.bids.length > 0 ? [] : rules.actions(state)) },
      'change the state': {
        apply(state, action, faces) {
          state.moves = 1;
          return rules.apply(state, action, faces);
        },
      },
    }),
  )('names a fault in the rules, and no secret: %s', (fault, changes) => {
    const game = createGame(rules, { players, from: shaken().state });
    const error = refusal(() => decide({ ...game, rules: { ...rules, ...changes } }, treeSearch()));
    expect(error.message).toContain(fault);
    expect(JSON.stringify(error)).not.toContain('17');
  });
});

test('review is refused', () => {
  expectRefusal(() => review(shaken()), 'unsupported', /hidden dice cannot be reviewed/);
});
