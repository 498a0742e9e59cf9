import { checkCallback, checkOptions, mustBe, oneOf, quote } from '../core/check.js';
import { GameError } from '../core/error.js';
import { checkViewer, open, type Game } from '../core/game.js';
import { isRecord } from '../core/json.js';
import { stateBefore } from '../core/log.js';
import { isOurs } from '../core/provenance.js';
import type { ActionOf, Ruleset } from '../core/ruleset.js';
import { mover } from '../core/step.js';
import type { Analysis } from '../lab/analyse/types.js';
import { contextFor } from '../lab/strategies/strategy.js';
import { sceneOf, type Scene } from './call-hooks.js';
import { asKit, checkKit } from './check-kit.js';
import { choicesOf } from './choices.js';
import { firstAnswer, hintFor, playersFor, withAnalysis } from './computer.js';
import { formOf, rulesOfForm, type FormOption } from './form.js';
import type { Hint } from './hint.js';
import { plainTitle } from './json-in-words.js';
import { checkLanguage, type Language } from './languages/language.js';
import { translatorOf } from './languages/translator.js';
import { showNames } from './names.js';
import { readLine, whyNotRead } from './read-line.js';
import { whyNot, wordError } from './refusals.js';
import { oneLine } from './safe-text.js';
import { tellMoves } from './tell-moves.js';
import type { GameKit, Playable } from './types.js';
import { viewOf, type GameView } from './view.js';

/**
 * Options of {@link present}.
 *
 * @category Presenting
 */
export interface PresentOptions<R extends Ruleset = Ruleset> {
  /** Default: English. */
  readonly language?: Language | undefined;
  /** Makes `hard` and the hint perfect, in any game that it is an analysis of. */
  readonly analysis?: Analysis<R> | undefined;
  /** Whether the computer should answer within milliseconds, even if it then plays less well. Default `true`. */
  readonly quick?: boolean | undefined;
  /** Hears of what a kit's hook, phrase or level throws, which is then worked round. Default: it is thrown. */
  readonly onFault?: ((error: unknown) => void) | undefined;
}

/**
 * Whom a {@link Presenter} is answering, in a game with hidden dice.
 *
 * @category Presenting
 */
export interface Viewer {
  /** The seat whose secrets may be shown. Default: a watcher, which is `null`. */
  readonly seat?: number | null | undefined;
}

/**
 * A game's words and its computer, for a front end of your own. Every call is pure, except that with
 * hidden dice, `computer` and `hint` draw fresh random numbers. A call throws
 * `invalid-options` for a game of other rules, an unknown level or seat, or a bad form value, and `computer`
 * and `hint` throw `game-over` once nobody is to move.
 *
 * @typeParam Level - The names of the computer's levels.
 * @category Presenting
 */
export interface Presenter<R extends Ruleset = Ruleset, Level extends string = string> {
  // Methods let any presenter be a `Presenter`, and `this: void` lets them be destructured.
  /* eslint-disable @typescript-eslint/no-invalid-void-type */
  /** The game's name, for a menu. */
  readonly name: string;
  /** What players may set. */
  readonly options: readonly FormOption[];
  /** The rules for a form's values, by the options' keys. A value may be a text, and an empty one is the default. */
  rules(this: void, values?: Readonly<Record<string, unknown>>): R;
  /** The form's values for some rules, as for a rematch. */
  values(this: void, rules: R): Record<string, FormOption['default']>;
  /** Where the game stands. */
  view<G extends Game<R>>(this: void, game: G, viewer?: Viewer): GameView<G['rules']>;
  /** The choice that keeps just these of the view's dice, by their places, if there is one. */
  pick<V extends GameView<R>>(
    this: void,
    view: V,
    places: readonly number[],
  ): V['choices'][number] | undefined;
  /**
   * The legal action that a person or a language model typed: a label, its JSON, or any words that
   * the chat takes for one move. Otherwise `undefined`, and `refusal(text, game)` says why.
   */
  read<G extends Game<R>>(
    this: void,
    game: G,
    text: string,
    viewer?: Viewer,
  ): ActionOf<G['rules']> | undefined;
  /** The last move, in sentences. */
  tell(this: void, game: Game<R>, viewer?: Viewer): readonly string[];
  /** The computer's levels, the weakest first. */
  readonly levels: readonly Level[];
  /** What the computer plays. With no level, it is the safe move for somebody who is away. */
  computer<G extends Game<R>>(this: void, game: G, level?: Level): ActionOf<G['rules']>;
  /** What the player to move should do, also as a sentence. With hidden dice, it is for their eyes only. */
  hint<G extends Game<R>>(
    this: void,
    game: G,
  ): Hint<ActionOf<G['rules']>> & { readonly text: string };
  /**
   * A `GameError`, or its JSON, as a sentence for a player. With the `game`, it also says why an
   * action, or a text that `read` did not take, cannot be played there.
   */
  refusal(this: void, error: unknown, game?: Game<R>, viewer?: Viewer): string;
  /* eslint-enable @typescript-eslint/no-invalid-void-type */
  /** Any phrase of the language or the kit, such as `say('computerName', { level })`. */
  readonly say: (phrase: string, facts?: object) => string;
  /** A command word or a level, such as `hard`, in the language. */
  readonly word: (english: string) => string;
}

function rethrow(error: unknown): never {
  throw error;
}

/**
 * Gives a front end of your own all that the chat and the terminal show of a game: its options, its
 * board and choices, its moves in sentences, its computer and its hint. It keeps no state and has no
 * timers, so it suits React, a worker or a server.
 *
 * @param game - A kit such as {@link farkleKit}, or a ruleset or factory of your own.
 * @throws {@link roll-or-hold!GameError | GameError} `invalid-options` if the kit, the language or an
 * option is not what it should be, or for a built-in game without its kit.
 * @example
 * ```ts
 * import { createGame, play } from 'roll-or-hold';
 * import { farkleKit, present, spanish } from 'roll-or-hold/kit';
 *
 * const ui = present(farkleKit, { language: spanish });
 * let game = createGame(ui.rules({ target: 5000 }), { players: ['Ada', 'Bo'] });
 * game = play(game, ui.computer(game, 'hard'));
 * console.log(ui.tell(game), ui.view(game).choices);
 * ```
 * @category Presenting
 */
export function present<R extends Ruleset, Level extends string>(
  game: GameKit<R> & { readonly opponents: Readonly<Record<Level, unknown>> },
  options?: NoInfer<PresentOptions<R>>,
): Presenter<R, Level>;
/** A game that does not name its levels has `easy`, `normal` and `hard`. */
export function present<R extends Ruleset>(
  game: R | ((options: never) => R) | GameKit<R>,
  options?: NoInfer<PresentOptions<R>>,
): Presenter<R>;
/** Any game, such as one from a list of different kits. */
export function present(game: Playable, options?: PresentOptions): Presenter;
export function present(game: Playable, options: PresentOptions = {}): Presenter {
  checkOptions(options, ['language', 'analysis', 'quick', 'onFault']);
  const { language = {}, analysis, quick = true, onFault = rethrow } = options;
  checkCallback('onFault', onFault);
  oneOf('quick', quick, [true, false]);
  if (
    analysis !== undefined &&
    typeof (analysis as Partial<Analysis> | null)?.advise !== 'function'
  )
    throw mustBe('analysis', 'what analyse or loadAnalysis returned', analysis);
  const given = asKit(game);
  const own = checkKit(given);
  const { id } = own.usual;
  if (isOurs(own.usual) && id !== 'roller' && !given.tell) {
    const exported = `${id.replace(/-./g, (joint) => joint[1]!.toUpperCase())}Kit`;
    throw new GameError(
      'invalid-options',
      `The words for ${id} are in its kit. Pass ${exported}, from roll-or-hold/kit.`,
    );
  }
  const kit = analysis ? withAnalysis(own, analysis) : own;
  const translator = translatorOf(checkLanguage(language), kit.languages);
  const say: Presenter['say'] = (phrase, facts) => translator.say(phrase, facts, onFault);

  function sceneFor(game: Game, viewer: Viewer = {}, recap = false): Scene {
    const { rules, players } = open(game);
    checkOptions(viewer, ['seat']);
    if (rules.id !== id) throw mustBe('The game', `one of ${quote(id)}`, rules.id);
    return sceneOf({
      kit,
      rules,
      translator,
      players: showNames(players, () => say('someone')),
      onFault,
      viewer: checkViewer(game, viewer.seat),
      recap,
    });
  }

  function tell(game: Game, viewer?: Viewer): string[] {
    const scene = sceneFor(game, viewer);
    const { state: after, events, lastMove } = game;
    const before = stateBefore(game);
    const played = lastMove?.type === 'played' ? lastMove : undefined;
    return tellMoves(scene, [{ played, before, after, events }]).map(({ text }) => text);
  }

  function refusal(error: unknown, game?: Game, viewer?: Viewer): string {
    if (game && typeof error === 'string')
      return whyNotRead(sceneFor(game, viewer, true), game.state, error);
    const data = isRecord(error) && isRecord(error.data) ? error.data : {};
    const why =
      game && data.reason === 'not-legal'
        ? whyNot(sceneFor(game, viewer), game.state, data.action)
        : undefined;
    return why ?? oneLine(wordError(kit, translator, error, game?.rules));
  }

  const levels = Object.keys(kit.opponents);
  const name = `${id}.name`;
  return {
    name: translator.has(name) ? say(name) : plainTitle(kit.name, translator),
    options: formOf(kit, translator, kit.usual),
    rules: (values = {}) => rulesOfForm(kit, values),
    values: (rules) =>
      Object.fromEntries(
        formOf(kit, translator, rules).map((option) => [option.key, option.default]),
      ),
    view: (game, viewer) => viewOf(sceneFor(game, viewer, true), game),
    pick({ dice, choices }, places) {
      // Dice that look alike are as good as each other.
      const looks = (some: readonly number[]): string =>
        some
          .map((place) => JSON.stringify(dice[place]))
          .sort()
          .join();
      return choices.find(
        (choice) => choice.dice && looks(choice.dice) === looks([...new Set(places)]),
      );
    },
    read(game, text, viewer) {
      if (typeof text !== 'string') throw mustBe('The text', 'a text', text);
      const reading = readLine(sceneFor(game, viewer, true), game.state, text);
      return reading?.type === 'choice' ? reading.choice.action : undefined;
    },
    tell,
    levels,
    computer(game, level) {
      sceneFor(game);
      mover(game.state);
      if (level !== undefined) oneOf('The level', level, levels);
      return firstAnswer(
        playersFor(kit, level),
        game.state,
        { ...contextFor(game), quick },
        onFault,
      );
    },
    hint(game) {
      const scene = sceneFor(game, { seat: mover(open(game).state) }, true);
      const choices = choicesOf(scene, game.state, () => false);
      return hintFor(
        scene,
        game.state,
        { ...contextFor(game), quick },
        choices,
        ({ label }) => label,
      );
    },
    refusal,
    say,
    word: translator.word,
  };
}
