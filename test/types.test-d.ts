import { expectTypeOf, test } from 'vitest';
import { createChat, farkleKit, narrate, pigKit } from '../src/entries/chat.js';
import type { ChatOptions, FullChat, GameKit } from '../src/entries/chat.js';
import {
  createGame,
  eventLog,
  history,
  isGameOf,
  leave,
  load,
  farkle,
  rewind,
  applyMove,
  pig,
  play,
  race,
  roller,
  seeded,
  step,
  tryPlay,
  turnGame,
} from '../src/entries/index.js';
import type {
  ActionOf,
  EventOf,
  Game,
  FarkleState,
  PigEvent,
  PigRules,
  PigState,
  RaceRules,
  Ruleset,
  StateOf,
} from '../src/entries/index.js';
import {
  analyse,
  turnPlanner,
  decide,
  evaluate,
  holdAt,
  randomPlay,
  review,
  simulate,
  solve,
  tournament,
  type Strategy,
} from '../src/entries/lab.js';
import { present, type Presenter } from '../src/entries/kit.js';
import { checkRuleset } from '../src/entries/testing.js';

const players = ['Ada', 'Bo'];
const game = createGame(pig(), { players });
const raceGame = createGame(race(), { players });

test('a game is typed by its ruleset', () => {
  expectTypeOf(game).toEqualTypeOf<Game<PigRules>>();
  expectTypeOf(game.rules.id).toEqualTypeOf<'pig'>();
  expectTypeOf(pig.id).toEqualTypeOf<'pig'>();
  expectTypeOf(game.rules.options.target).toBeNumber();
  expectTypeOf<StateOf<PigRules>>().toEqualTypeOf<PigState>();
  expectTypeOf<ActionOf<PigRules>>().toEqualTypeOf<'roll' | 'hold'>();
  expectTypeOf<EventOf<PigRules>>().toEqualTypeOf<PigEvent>();
  expectTypeOf(history(game)[0]!.state).toEqualTypeOf<PigState>();
  expectTypeOf(game).toExtend<Game>();
  expectTypeOf(raceGame).not.toExtend<Game<PigRules>>();
  narrate(eventLog(game), players);
});

test('a wrong action does not compile', () => {
  // @ts-expect-error -- misspelt
  play(game, 'rol');
  tryPlay(game, JSON.parse('0') as unknown);
  // @ts-expect-error -- the race has no hold
  play(raceGame, 'hold');
  // @ts-expect-error -- misspelt
  step(pig(), game.state, 'rol', seeded(1));
  // @ts-expect-error -- misspelt
  simulate(pig(), [() => 'rol', holdAt(20)], { games: 1, seed: 1 });
});

test('states are deeply readonly', () => {
  // @ts-expect-error -- readonly
  game.state.scores[0] = 1;
  // @ts-expect-error -- readonly
  game.state.throws[0]![0] = 1;
  // @ts-expect-error -- readonly
  game.events[0]!.seat = 1;
});

test('optional fields accept undefined', () => {
  createGame(pig({ target: undefined, variant: undefined }), {
    players,
    rng: undefined,
    order: undefined,
  });
  play(game, 'roll', { faces: undefined });
  // @ts-expect-error -- but not one that is to be checked
  play(game, 'roll', { player: undefined });
  simulate(race({ until: undefined }), [randomPlay, randomPlay], {
    games: 1,
    seed: 1,
    maxMoves: undefined,
  });
});

test('load and isGameOf', () => {
  expectTypeOf(load('', pig)).toEqualTypeOf<Game<PigRules>>();
  expectTypeOf(load('', race())).toEqualTypeOf<Game<RaceRules>>();
  const mine = {} as Ruleset<PigState, number, { type: 'threw' }, null>;
  for (const loaded of [load('', [pig, race, roller]), load('', [pig, mine]), game as Game]) {
    if (isGameOf(loaded, pig)) expectTypeOf(play(loaded, 'hold').state.turnTotal).toBeNumber();
  }
  play(load('', [pig, race]), 'roll');
});

test('a game of either of two rules needs no cast', () => {
  let either = load('', [pigKit, farkle]);
  either = play(either, either.rules.actions(either.state)[0]!);
  either = leave(rewind(applyMove(either, either.lastMove!), 0), 'Ada');
  const ui: Presenter = isGameOf(either, pig) ? present(pigKit) : present(farkleKit);
  tryPlay(either, ui.read(either, 'roll'));
  ui.tell(either);
  const tried = tryPlay(either, 'hold');
  if (tried.ok) either = tried.game;
  // @ts-expect-error -- an action of neither
  play(either, 'rol');
  expectTypeOf(eventLog(either)[0]!.seat).toBeNumber();
  expectTypeOf(history(either)[0]!.state.scores).toEqualTypeOf<readonly number[]>();
  expectTypeOf(either.rules.ranks(either.state)).toEqualTypeOf<readonly number[]>();
  if (isGameOf(either, pig)) {
    expectTypeOf(either.state).toEqualTypeOf<PigState>();
    present(pigKit).view(play(either, 'hold'));
  } else {
    expectTypeOf(either.state).toEqualTypeOf<FarkleState>();
    present(farkleKit).view(play(either, { keep: [1] }));
  }
});

test('a game starts from a state of its own rules', () => {
  createGame(pig(), { players, from: { ...game.state, scores: [5, 9] } });
  // @ts-expect-error -- the race's
  createGame(pig(), { players, from: raceGame.state });
});

test('kinds and their faces are inferred', () => {
  const rules = turnGame({
    id: 'cup',
    target: 9,
    kinds: { green: ['brain', 'feet'], red: [2, 'shot'] },
    turn: {
      start: { cup: { green: 2, red: 1 } },
      actions: () => ['roll'],
      dice: ({ cup }) => ['red', { draw: 1, from: cup }],
      apply({ cup }, _action, [die]) {
        if (die?.kind !== 'red') return { result: cup.green };
        expectTypeOf(die.face).toEqualTypeOf<2 | 'shot'>();
        return { result: 0 };
      },
    },
  });
  const [event] = createGame(rules, { players }).events;
  if (event?.type === 'thrown') expectTypeOf(event.dice[0]!.kind).toEqualTypeOf<'green' | 'red'>();
  turnGame({
    id: 'cup',
    target: 9,
    kinds: { green: ['brain'] },
    // @ts-expect-error -- not a kind
    turn: { start: 0, actions: () => ['roll'], dice: () => ['pink'], apply: () => ({ result: 0 }) },
  });
});

test('strategies belong to their rules', () => {
  expectTypeOf(holdAt(20)).toExtend<Strategy<PigRules>>();
  expectTypeOf(decide(game, randomPlay)).toEqualTypeOf<'roll' | 'hold'>();
  tournament(pig(), {
    randomPlay,
    twenty: holdAt(20),
    mine: (state) => (state.turnTotal > 9 ? 'hold' : 'roll'),
  });
  solve(pig()).winChances(game.state);
  checkRuleset(pig(), { laws: { sane: ({ after }) => after.turnTotal >= 0 } });
  // @ts-expect-error -- a Pig policy in the race
  decide(raceGame, holdAt(20));
  // @ts-expect-error -- a plain function is not a policy
  evaluate(pig(), [() => 'roll', holdAt(20)]);
  // @ts-expect-error -- only Pig is reviewed
  review(raceGame);
});

test('a chat with its own games can name its options, and a list of different kits', () => {
  const games: GameKit[] = [pigKit, farkleKit];
  const options: ChatOptions = { games, platform: 'irc' };
  expectTypeOf(createChat(options)).toEqualTypeOf<FullChat>();
});

test('a turnGame takes its types from its turn', () => {
  const myPig = turnGame({
    id: 'my-pig',
    target: 100,
    turn: {
      start: { total: 0 },
      actions: () => ['roll', 'hold'],
      dice: (_turn, action) => (action === 'roll' ? [6] : []),
      apply: ({ total }, action, [face]) =>
        action === 'hold'
          ? { result: total }
          : face === 1
            ? { result: 0 }
            : { next: { total: total + face! } },
      candidates: ({ total }) => (total >= 100 ? ['hold'] : ['roll', 'hold']),
    },
  });
  const mine = createGame(myPig, { players });
  expectTypeOf(mine.state.current).toEqualTypeOf<{ total: number }>();
  expectTypeOf(analyse(myPig).advise(mine.state)[0]!.action).toEqualTypeOf<'roll' | 'hold'>();
  expectTypeOf(decide(mine, turnPlanner())).toEqualTypeOf<'roll' | 'hold'>();
  // @ts-expect-error -- not an action
  play(mine, 'rol');
});

test("a turnGame's actions may be of mixed kinds, and its bank gets a whole result", () => {
  const boxes = turnGame({
    id: 'boxes',
    rounds: 2,
    turn: {
      start: 0,
      actions: (face) => (face ? [1, 2] : ['roll']),
      dice: (face) => (face ? [] : [6]),
      apply: (face, box, [thrown = 0]) =>
        box === 'roll' ? { next: thrown } : { result: { box, face } },
    },
    bank: ({ box, face }, { score }) => ({ score: score + box * face }),
  });
  expectTypeOf(decide(createGame(boxes, { players }), turnPlanner())).toEqualTypeOf<
    1 | 2 | 'roll'
  >();
});
