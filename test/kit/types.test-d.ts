import { expectTypeOf, test } from 'vitest';
import {
  applyMove,
  createGame,
  farkle,
  hog,
  load,
  play,
  turnGame,
} from '../../src/entries/index.js';
import type {
  FarkleAction,
  FarkleRules,
  Game,
  HogRules,
  Move,
  PigRules,
  RaceRules,
} from '../../src/entries/index.js';
import { farkleKit, hogKit, pigKit, present, raceKit, spanish } from '../../src/entries/kit.js';
import type { GameKit, Presenter } from '../../src/entries/kit.js';
import { analyse } from '../../src/entries/lab.js';

type Level = 'easy' | 'normal' | 'hard';
const players = ['Ada', 'Bo'];
const game = createGame(farkle(), { players });

test("a kit's rules can be called, and given to load", () => {
  expectTypeOf(farkleKit.rules({ target: 5000 })).toEqualTypeOf<FarkleRules>();
  expectTypeOf(load('', pigKit.rules)).toEqualTypeOf<Game<PigRules>>();
  expectTypeOf(load('', [hogKit.rules, raceKit.rules])).toExtend<Game<HogRules | RaceRules>>();
  // @ts-expect-error That is an option of Pig.
  farkleKit.rules({ variant: 'big' });
});

test('a presenter knows its game and its levels', () => {
  const ui = present(farkleKit, { language: spanish, analysis: analyse(farkle()) });
  expectTypeOf(ui).toEqualTypeOf<Presenter<FarkleRules, Level>>();
  expectTypeOf(ui.rules()).toEqualTypeOf<FarkleRules>();
  expectTypeOf(ui.levels).toEqualTypeOf<readonly Level[]>();
  expectTypeOf(ui.computer(game, 'hard')).toEqualTypeOf<FarkleAction>();
  expectTypeOf(ui.hint(game).action).toEqualTypeOf<FarkleAction>();
  expectTypeOf(ui.view(game).choices[0]!.action).toEqualTypeOf<FarkleAction>();
  // @ts-expect-error There is no such level.
  ui.computer(game, 'expert');
  // @ts-expect-error That is another game.
  ui.view(createGame(hog(), { players }));
  // @ts-expect-error That is another game's analysis.
  present(farkleKit, { analysis: analyse(hog()) });
});

test("a user's ruleset, factory and kit keep their types", () => {
  const factory = ({ target = 20 } = {}) =>
    turnGame({
      id: 'mine',
      target,
      turn: {
        start: 0,
        actions: () => ['roll', 'pass'],
        dice: () => [6],
        apply: () => ({ result: 1 }),
      },
    });
  type Rules = ReturnType<typeof factory>;
  const kit: GameKit<Rules> = { rules: factory };
  expectTypeOf(present(factory).rules()).toEqualTypeOf<Rules>();
  expectTypeOf(present(factory()).rules()).toEqualTypeOf<Rules>();
  expectTypeOf(present(kit).computer).returns.toEqualTypeOf<'roll' | 'pass'>();
  expectTypeOf(present({ ...hogKit, opponents: { careful: () => 1 } }).levels).toEqualTypeOf<
    readonly 'careful'[]
  >();
});

test('different games can share a menu', () => {
  const menu: GameKit[] = [pigKit, farkleKit];
  const ui = present(menu[0]!);
  const chosen = createGame(ui.rules(), { players });
  expectTypeOf(ui.computer(chosen)).toBeUnknown();
  play(chosen, ui.view(chosen).choices[0]!.action);
});

test('a move keeps its game', () => {
  expectTypeOf(game.lastMove).toEqualTypeOf<Move<FarkleRules> | null>();
  expectTypeOf(applyMove(game, game.lastMove!)).toEqualTypeOf<Game<FarkleRules>>();
  // @ts-expect-error That is a move of Hog.
  applyMove(game, { type: 'played', seat: 0, action: 3, faces: [1, 2, 3] });
});

test('any presenter is a Presenter, and takes a loaded game', () => {
  const presenters: Record<string, Presenter> = { pig: present(pigKit), hog: present(hogKit) };
  const loaded = load('', [pigKit.rules, hogKit.rules]);
  const ui = presenters[loaded.rules.id]!;
  expectTypeOf(ui.view(loaded).title).toBeString();
  play(loaded, ui.computer(loaded, 'hard'));
  play(loaded, ui.hint(loaded).action);
  play(loaded, ui.read(loaded, 'roll')!);
  play(loaded, ui.view(loaded).choices[0]!.action);
  play(loaded, ui.pick(ui.view(loaded), [0])!.action);
  expectTypeOf(present(farkleKit).read(game, '1')).toEqualTypeOf<FarkleAction | undefined>();
});
