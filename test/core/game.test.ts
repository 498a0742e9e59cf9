import fc from 'fast-check';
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
  save,
  scripted,
  seeded,
  step,
  tryPlay,
} from '../../src/entries/index.js';
import { gameArbitrary } from '../../src/entries/testing.js';
import { anyRules, deepFreeze, expectRefusal, played, refusal } from '../helpers.js';

const games = anyRules.chain((rules) => gameArbitrary(rules, { maxMoves: 60 }));
const fresh = (rng = seeded(1)) => createGame(pig(), { players: ['Ada', 'Bo'], rng });

test.each([
  [['Ada'], /2 to 10 players, not 1/],
  [['Ada', 'Ada'], /Two players are called "Ada"/],
  [['Ada', ' '], /A name/],
  [['Ada', 7], /not 7/],
  [['Ada', 'x'.repeat(101)], /1 to 100 characters/],
  ['Ada,Bo', /a list/],
])('the players %j are refused', (players, message) => {
  expectRefusal(() => createGame(pig(), { players }), 'invalid-players', message);
});

test('likely slips get clear errors', () => {
  const players = ['Ada', 'Bo'];
  expectRefusal(() => createGame(pig, { players }), 'invalid-options', /such as pig\(\)/);
  expectRefusal(() => createGame(pig(), { players, seed: 1 }), 'invalid-options', /"seed"/);
  expectRefusal(() => createGame(pig(), { players, rng: 42 }), 'invalid-options', /seeded\(42\)/);
  expectRefusal(
    () => play(JSON.parse(JSON.stringify(fresh())), 'roll'),
    'invalid-options',
    /load\(json, rules\).*in merge/,
  );
  expectRefusal(() => play(fresh(), 'roll', { playr: 'Ada' }), 'invalid-options', /"playr"/);
  expectRefusal(
    () => play(fresh({ roll: () => [7, null] }), 'roll'),
    'invalid-faces',
    /cannot show 7/,
  );
});

test('each refusal has its code', () => {
  expectRefusal(() => play(fresh(), 'roll', { player: 'Bo' }), 'not-your-turn', /"Ada"/);
  expectRefusal(() => play(fresh(), 'roll', { player: 'Cy' }), 'unknown-player', /"Cy"/);
  expectRefusal(() => play(fresh(), 'rol'), 'illegal-action', /"rol".*"roll","hold"/);
  expectRefusal(() => play(fresh(), 'roll', { faces: [2, 2] }), 'invalid-faces');
  expectRefusal(() => play(played(pig({ target: 2 }), '2 h'), 'roll'), 'game-over');
  expectRefusal(
    () => leave(leave(played(pig(), '', 3), 'Bo'), 'Bo'),
    'illegal-action',
    /already left/,
  );
  expectRefusal(() => leave(fresh(), 'Bo', { revision: 3 }), 'stale-move');
  expectRefusal(() => rewind(fresh(), 1), 'invalid-options');
  expect(JSON.parse(JSON.stringify(refusal(() => play(fresh(), 'rol'))))).toMatchObject({
    code: 'illegal-action',
    message: expect.stringMatching(/rol/),
  });
});

test('a move sent twice is played once, even if it ended the turn or the game', () => {
  for (const [moves, action] of [
    ['', 'roll'],
    ['2', 'hold'],
    ['6', 'hold'],
  ]) {
    const game = played(pig({ target: 5 }), moves);
    const options = { player: 'Ada', revision: game.revision, faces: action === 'roll' ? [3] : [] };
    expectRefusal(() => play(play(game, action, options), action, options), 'stale-move');
  }
});

test('a move from before a rewind is stale', () => {
  const game = played(pig(), '2 3');
  const replayed = play(rewind(game, 1), 'roll', { faces: [4] });
  expect(replayed.moveCount).toBe(game.moveCount);
  expectRefusal(
    () => play(load(save(replayed), pig), 'hold', { revision: game.revision }),
    'stale-move',
  );
});

test('a rewind keeps the latest dice, and real faces leave them alone', () => {
  const game = play(play(fresh(scripted([4, 5])), 'roll', { faces: [2] }), 'roll');
  expect(game.state.throws).toEqual([[2], [4]]);
  expect(play(rewind(game, 0), 'roll').state.throws).toEqual([[5]]);
});

test('players called __proto__ and constructor are ordinary', () => {
  const game = createGame(pig(), { players: ['__proto__', 'constructor'] });
  const after = load(save(play(game, 'hold', { player: '__proto__' })), pig);
  expect(leave(after, 'constructor').state.winner).toBe(0);
  expectRefusal(() => leave(after, 'toString'), 'unknown-player');
});

test("a caller's later changes to its arrays do not reach the game", () => {
  const [players, faces] = [['Ada', 'Bo'], [4]];
  const game = play(createGame(pig(), { players }), 'roll', { faces });
  const before = save(game) + JSON.stringify(game);
  players[0] = 'Eve';
  faces[0] = 6;
  expect(save(game) + JSON.stringify(game)).toBe(before);
});

test('actions are compared by value', () => {
  const rules = {
    ...pig(),
    actions: () => [{ keep: [1, 5], bank: true }],
    dice: () => [],
    apply: (state) => ({ state, events: [] }),
  };
  const action = { bank: true, keep: [1, 5] };
  const game = play(createGame(rules, { players: ['Ada', 'Bo'] }), action);
  action.keep.pop();
  expect(history(load(save(game), rules))[1].move.action).toEqual({ keep: [1, 5], bank: true });
  expectRefusal(() => play(game, action), 'illegal-action');
});

test('history, the event log and rewind agree', () => {
  fc.assert(
    fc.property(games, fc.nat(), (game, pick) => {
      const steps = history(game);
      const at = pick % steps.length;
      expect(steps.map(({ move }) => move === null)).toEqual([
        true,
        ...Array(game.moveCount).fill(false),
      ]);
      expect(steps.at(-1)).toMatchObject({ state: game.state, events: game.events });
      expect(eventLog(game)).toEqual(steps.flatMap(({ events }) => events));
      expect(eventLog(game, { since: at })).toEqual(
        steps.slice(at + 1).flatMap(({ events }) => events),
      );
      expect(history(rewind(game, at))).toEqual(steps.slice(0, at + 1));
      expect(rewind(game, at)).toMatchObject({
        state: steps[at].state,
        events: steps[at].events,
        moveCount: at,
        revision: game.revision + 1,
      });
    }),
  );
});

test('a frozen game survives any move, legal or not, and gives the same answer twice', () => {
  const options = fc.record(
    {
      player: fc.constantFrom('Player 1', 'Player 2', 'Eve'),
      revision: fc.nat(3),
      faces: fc.jsonValue(),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(
      games,
      fc.constantFrom('roll', 'hold', 'fold', null),
      fc.oneof(fc.constant({}), options),
      (game, action, given) => {
        const before = save(deepFreeze(game)) + JSON.stringify(game);
        const [first, second] = [0, 1].map(() => tryPlay(game, action, deepFreeze(given)));
        expect(JSON.stringify(first)).toBe(JSON.stringify(second));
        expect(save(game) + JSON.stringify(game)).toBe(before);
        if (first.ok) expect(first.game.moveCount).toBe(game.moveCount + 1);
      },
    ),
    { numRuns: 300 },
  );
});

test('step makes the same checks', () => {
  const rules = pig({ target: 2 });
  expectRefusal(() => step(pig, fresh().state, 'roll', seeded(1)), 'invalid-options', /pig\(\)/);
  expectRefusal(() => step(rules, fresh(), 'roll', seeded(1)), 'invalid-options', /game\.state/);
  expectRefusal(() => step(rules, rules.start(2).state, 'rol', seeded(1)), 'illegal-action');
  expectRefusal(() => step(rules, played(rules, '2 h').state, 'roll', seeded(1)), 'game-over');
});

test.each(['seats', 'start', 'actions', 'dice', 'apply'])(
  'rules with no %s are refused',
  (part) => {
    const rules = { ...pig(), [part]: undefined };
    const named = new RegExp(`"${part}"`);
    expectRefusal(() => createGame(rules, { players: ['Ada', 'Bo'] }), 'invalid-options', named);
    expectRefusal(() => load(save(fresh()), rules), 'invalid-save', named);
  },
);

test('rules with no id play, and are refused only by save', () => {
  const game = played({ ...pig(), id: undefined }, '4 h');
  expect(game.state.scores).toEqual([4, 0]);
  expectRefusal(() => save(game), 'invalid-options', /"id"/);
});

test('rules that return a bare state are refused', () => {
  const { state } = fresh();
  for (const method of ['start', 'apply', 'leave']) {
    const act = () => leave(played({ ...pig(), [method]: () => state }, '4'), 'Bo');
    expectRefusal(act, 'invalid-options', new RegExp(`"${method}" returns.*state, events`));
  }
});

test('step names what a state lacks, and plays one that lacks nothing it needs', () => {
  const { actions, dice, apply } = pig();
  const { state } = fresh();
  for (const action of ['roll', 'hold']) {
    const move = (from, rules = pig()) => step(rules, from, action, scripted([4]));
    const lacks = (from, names) => expectRefusal(() => move(from), 'invalid-options', names);
    lacks({ scores: [0, 0], turn: 0, turnTotal: 0 }, /"throws", "left"/);
    lacks({ ...state, turnTotal: undefined }, /lacks "turnTotal"/);
    expect(move({ ...state, winner: undefined }).state).toEqual(move(state).state);
    expect(move(state, { actions, dice, apply }).state).toEqual(move(state).state);
  }
  const buggy = { ...pig(), apply: (state) => state.nothing.here };
  expect(() => step(buggy, state, 'roll', seeded(1))).toThrow(TypeError);
});

test.each([8, 5000])('a refusal among %i large actions shows some, and counts them', (count) => {
  const legal = Array.from({ length: count }, (_, n) => ({ type: 'keep', faces: [1, 1, 5], n }));
  const game = played({ ...pig(), actions: () => legal }, '');
  const { message, data } = refusal(() => play(game, 'bank'));
  expect(message).toContain(`the ${count} legal actions include [${JSON.stringify(legal[0])},`);
  expect(message.length).toBeLessThan(300);
  expect(data).toEqual({ reason: 'not-legal', count, action: 'bank' });
});

test('no walk over a long log recurses', () => {
  let game = fresh();
  for (let i = 0; i < 50_000; i++) game = play(game, 'roll');
  const loaded = load(save(game), pig);
  expect([
    eventLog(loaded).length,
    history(loaded).length,
    rewind(loaded, 49_999).moveCount,
  ]).toEqual([50_000, 50_001, 49_999]);
});
