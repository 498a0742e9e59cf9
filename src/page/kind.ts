// A kind of game. `roll-or-hold web` bundles this file with each game's module, so that a visitor
// loads only what that game uses of the library. The rest of the page reaches the library from here.

import {
  createGame,
  history,
  isGameError,
  load,
  play,
  rewind,
  save,
  tryPlay,
  type EventOf,
  type Game,
  type Ruleset,
} from 'roll-or-hold';
import {
  present,
  type Playable,
  type Presenter,
  type PresentOptions,
  type TableDie,
} from 'roll-or-hold/kit';

/** What a game's module may export as `page`, for a better look than its kit's lines of text. */
export interface Look {
  /** A row of short texts under the dice. An empty one is a gap. */
  tiles?(game: Game): readonly string[];
  /** The points that the mover would bank by holding. */
  atStake?(game: Game): number;
  /** The action that keeps these faces, legal or not, so that the rules can say why not. */
  keeping?(faces: readonly number[]): unknown;
  /** Whether a seat can never win now, in a game whose rules would let it go on for ever. */
  isStuck?(game: Game, seat: number): boolean;
  /** The dice by seat, if this event shows them to all. Those that are `kept` stand out. */
  handsShown?(
    event: EventOf<Ruleset>,
    rules: Ruleset,
  ): readonly (readonly TableDie[])[] | undefined;
}

export interface GameModule {
  readonly default: Playable;
  readonly page?: Look;
}

const library = { createGame, history, isGameError, play, rewind, save, tryPlay };

export interface Kind extends Look, Readonly<typeof library> {
  /** The id of its rules. */
  readonly id: string;
  present(options: PresentOptions): Presenter;
  load(text: string): Game;
}

export function kindOf({ default: playable, page }: GameModule): Kind {
  const { id } = present(playable).rules() as Ruleset;
  // In a kit, a factory need not carry its id.
  const kit = 'rules' in playable ? playable : { rules: playable };
  return {
    ...page,
    ...library,
    id,
    present: (options) => present(playable, options),
    load: (text) => load(text, kit),
  };
}
