// A kind of game, as the page holds it.

import { load, type Game, type RulesSource } from 'roll-or-hold';
import { present, type Playable, type Presenter } from 'roll-or-hold/kit';
import { language, tongue } from './language.js';

/** What a game's module exports. Only its kit is needed: the rest is for a better look. */
export interface Kind {
  readonly id: string;
  /** A kit, a ruleset, or a factory with an `id`. */
  readonly default: Playable;
  /** Drawn under the dice, in place of the kit's lines of text. */
  board?(game: Game): Node[];
  /** The points that the mover would bank by holding. */
  atStake?(game: Game): number;
  /** Whether a seat can never win now, in a game whose rules would let it go on for ever. */
  isStuck?(game: Game, seat: number): boolean;
}

const presenters = new Map<string, Presenter>();

/** Kept, since a presenter's computer remembers its plans. */
export function presenterOf(kind: Kind): Presenter {
  const key = `${kind.id} ${tongue}`;
  if (!presenters.has(key)) presenters.set(key, present(kind.default, { language }) as Presenter);
  return presenters.get(key)!;
}

export function loadGame({ default: playable }: Kind, text: string): Game {
  return load(text, ('rules' in playable ? playable.rules : playable) as RulesSource);
}
