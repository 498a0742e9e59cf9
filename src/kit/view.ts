// A game as plain JSON, with all its words in place.

import type { Game } from '../core/game.js';
import { isList, isRecord } from '../core/json.js';
import { eventLog, stateBefore } from '../core/log.js';
import type { ActionOf, Ruleset } from '../core/ruleset.js';
import { eventsSeen } from '../core/sight.js';
import { namedDiceIn } from '../turns/named-dice.js';
import { attempt, type Scene } from './call-hooks.js';
import { choicesOf, detailOf } from './choices.js';
import {
  boardOf,
  explanationOf,
  promptOf,
  ranksOf,
  titleOf,
  type RankRow,
} from './describe-game.js';
import { dieOnTable } from './named-dice.js';
import type { SheetRow, TableDie } from './types.js';

/**
 * Something that the player to move may do.
 *
 * @category Presenting
 */
export interface ViewChoice<R extends Ruleset = Ruleset> {
  /** What to give to `play`. */
  readonly action: ActionOf<R>;
  /** A few words for its button. */
  readonly label: string;
  /** What it would do, such as "150 points", or an empty text. */
  readonly detail: string;
  /** The places in the view's `dice` of those that it keeps, or `null` if it is not a choice of dice. */
  readonly dice: readonly number[] | null;
}

/**
 * All that a page needs to show a game: plain JSON, in the reader's language. Its texts are not escaped.
 *
 * @category Presenting
 */
export interface GameView<R extends Ruleset = Ruleset> {
  /** The game in a few words, such as "Pig to 100". */
  readonly title: string;
  /** The rules, a line or so for each. */
  readonly explain: readonly string[];
  /** The lines that show where the game stands. */
  readonly board: readonly string[];
  /** The seat to move, or `null` at the end. */
  readonly turn: number | null;
  /** Whose turn it is, as a sentence. It is empty at the end. */
  readonly prompt: string;
  /** The part of the prompt that is about the game, such as "holding wins", or an empty text. */
  readonly note: string;
  /** Best first. */
  readonly ranks: readonly RankRow[];
  /** The dice that lie on the table. */
  readonly dice: readonly TableDie[];
  /** The legal actions. There are none at the end. */
  readonly choices: readonly ViewChoice<R>[];
  /** The score sheet. It is empty if the game has none. */
  readonly sheet: readonly SheetRow<ActionOf<R>>[];
  /** `null` until the game is over. `winner` is `null` in a draw. */
  readonly ending: { readonly winner: number | null; readonly text: string } | null;
}

function diceOf(scene: Scene, game: Game): readonly TableDie[] {
  const { state, lastMove } = game;
  const events = eventsSeen(game.events, scene.viewer);
  const own = attempt(scene, () => scene.kit.diceOnTable?.(state, events, scene.context));
  if (isList(own) && own.every(isRecord)) return own;
  const named = namedDiceIn(events);
  if (named) return named.map((die) => dieOnTable(die, scene.context));
  if (lastMove?.type !== 'played' || scene.rules.sight) return [];
  const sides = scene.rules.dice(stateBefore(game)!, lastMove.action);
  return lastMove.faces.map((face, i) => (sides[i] === 6 ? { face } : { face, sides: sides[i] }));
}

/** The first dice on the table that show these faces. */
function placesOf(
  faces: readonly number[] | undefined,
  dice: readonly TableDie[],
): number[] | null {
  const places: number[] = [];
  for (const face of faces ?? [])
    places.push(
      dice.findIndex((die, place) => die.face === face && !die.kept && !places.includes(place)),
    );
  return faces && !places.includes(-1) ? places.sort((a, b) => a - b) : null;
}

function endingOf(
  { context: { say }, players, kit }: Scene,
  { state }: Game,
  ranks: readonly RankRow[],
): GameView['ending'] {
  const { turn, winner } = state;
  if (turn !== null) return null;
  if (winner === null) return { winner, text: say(players.length > 1 ? 'drawn' : 'notWon') };
  const isScored = players.length === 1 && kit.usual.model?.turns?.rounds !== undefined;
  return {
    winner,
    text: isScored
      ? say('scored.ends', { seat: winner, count: ranks[0]!.score })
      : say('wins', { seat: winner }),
  };
}

export function viewOf(scene: Scene, game: Game): GameView {
  const { kit, context } = scene;
  const { state } = game;
  const dice = diceOf(scene, game);
  const ranks = ranksOf(scene, state);
  const note = state.turn === null ? '' : promptOf(scene, state);
  return {
    title: titleOf(scene),
    explain: explanationOf(scene),
    board: boardOf(scene, state),
    turn: state.turn,
    prompt:
      state.turn === null
        ? ''
        : context.say(note ? 'toMoveWithNote' : 'toMove', { seat: state.turn, note }),
    note,
    ranks,
    dice,
    choices: choicesOf(scene, state, () => false).map((choice) => ({
      action: choice.action,
      label: choice.label,
      detail: detailOf(scene, choice, state),
      dice: attempt(scene, () => placesOf(kit.diceUsed?.(choice.action, state), dice)) ?? null,
    })),
    sheet: attempt(scene, () => kit.sheet?.(eventLog(game, { seat: scene.viewer }), context)) ?? [],
    ending: endingOf(scene, game, ranks),
  };
}
