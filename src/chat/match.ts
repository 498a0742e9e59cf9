// A game in progress: moves, the computer's answer, and the end.

import { loadRng, saveRng } from '../core/rng-json.js';
import type { Ruleset, Step } from '../core/ruleset.js';
import { hashSeed } from '../core/seed.js';
import { step } from '../core/step.js';
import { randomStream } from '../lab/streams.js';
import type { PigRules, PigState } from '../games/pig/types.js';
import type { RaceState } from '../games/race/types.js';
import type { GameEvent } from '../games/narrate.js';
import type { Draft } from './draft.js';
import { rulesOf, seatOf, setRoom, stampOf, type Match } from './room.js';
import { DEFAULT_OPPONENTS } from './settings.js';
import { showMatch } from './show.js';
import type { GameResult } from './types.js';

type AnyStep = Step<PigState | RaceState, GameEvent>;

/** The moves of one response. */
export class Moves {
  room: Match;
  readonly events: GameEvent[] = [];
  readonly #draft: Draft;
  readonly #rules: Ruleset;
  #rng;

  constructor(draft: Draft, room: Match) {
    this.room = room;
    this.#draft = draft;
    this.#rules = rulesOf(room);
    this.#rng = loadRng(room.game.rng) ?? draft.settings.rng();
  }

  get turn(): number | null {
    return this.room.game.state.turn;
  }

  #advance({ state, events }: AnyStep, since: number): void {
    const moves = this.room.game.moves + 1;
    this.room = { ...this.room, since, game: { state, moves, rng: saveRng(this.#rng) } };
    this.events.push(...events);
  }

  play(action: unknown): void {
    const after = step(this.#rules, this.room.game.state, action, this.#rng);
    this.#rng = after.rng;
    this.#advance(after as unknown as AnyStep, this.#draft.time);
  }

  leave(seat: number): void {
    const since = seat === this.turn ? this.#draft.time : this.room.since;
    this.#advance(this.#rules.leave!(this.room.game.state, seat) as AnyStep, since);
    const { players, opener } = this.room;
    // Someone must still be able to cancel.
    if (seatOf(this.room, opener) < 0)
      this.room = {
        ...this.room,
        opener: players.find(({ id }) => seatOf(this.room, id) >= 0)?.id ?? opener,
      };
  }

  setIdle(seat: number, idle: number): void {
    this.room = {
      ...this.room,
      players: this.room.players.map((player, i) => (i === seat ? { ...player, idle } : player)),
    };
  }

  #playComputer(): void {
    while (this.turn !== null) {
      const { level } = this.room.players[this.turn]!;
      if (level === undefined) return;
      // The host may have dropped a level since the game began.
      const strategy =
        this.#draft.settings.opponents.get(level) ?? DEFAULT_OPPONENTS.get('normal')!;
      const random = randomStream(hashSeed(stampOf(this.room)));
      this.play(
        strategy(this.room.game.state as PigState, { rules: this.#rules as PigRules, random }),
      );
    }
  }

  /** Lets the computer answer, tells the channel, and stores or reports the game. */
  finish(news: readonly string[] = [], unattended = false): void {
    this.#playComputer();
    const { room, events } = this;
    showMatch(this.#draft, room, news, events);
    const { turn, winner } = room.game.state;
    if (turn !== null) setRoom(this.#draft, room);
    else if (events.at(-2)?.type !== 'left') report(this.#draft, room, 'won');
    else
      report(
        this.#draft,
        room,
        unattended && room.players[winner!]!.idle > 0 ? 'abandoned' : 'forfeit',
      );
  }
}

/** Ends a game. It leaves the table here and nowhere else, so it is reported exactly once. */
export function report(draft: Draft, room: Match, reason: GameResult['reason']): void {
  const ranks = (rulesOf(room) as Ruleset).ranks(room.game.state);
  const ranking = [...room.players.entries()]
    .sort(([a], [b]) => ranks[a]! - ranks[b]!)
    .map(([, { id, name, level }]) => ({ id, name, computer: level !== undefined }));
  draft.results.push({ gameId: room.id, ruleset: room.rules.id, ranking, reason });
  setRoom(draft, null);
}
