/**
 * Any game in an app of your own: its options, its board, its words and its computer. Start with
 * {@link present}.
 *
 * @module roll-or-hold/kit
 */

export { english, german, spanish } from '../built-in/languages.js';
export { farkleKit } from '../games/farkle/kit.js';
export { hogKit } from '../games/hog/kit.js';
export { liarsDiceKit } from '../games/liars-dice/kit.js';
export { pigKit } from '../games/pig/kit.js';
export { raceKit } from '../games/race/kit.js';
export type { RankRow } from '../kit/describe-game.js';
export type { FormOption } from '../kit/form.js';
export type { Hint } from '../kit/hint.js';
export type { Language, Phrase } from '../kit/languages/language.js';
export { present, type Presenter, type PresentOptions, type Viewer } from '../kit/present.js';
export type {
  BuiltInKit,
  GameKit,
  KitContext,
  KitOption,
  Playable,
  SheetRow,
  TableDie,
} from '../kit/types.js';
export type { GameView, ViewChoice } from '../kit/view.js';
