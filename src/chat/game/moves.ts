// A game in progress: moves, the computer's answer, and the end.

import { GameError, isGameError } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import { diceFor, leavingStep, moveStep, type AnyStep } from '../../core/move.js';
import type { Rng } from '../../core/rng.js';
import type { BaseState } from '../../core/ruleset.js';
import { loadRng, saveRng } from '../../core/saves/rng.js';
import { hashSeed } from '../../core/seed.js';
import { eventsSeen, sightOf } from '../../core/sight.js';
import { throwDice } from '../../core/step.js';
import type { CountedDie } from '../../dice/face-counts.js';
import { firstAnswer, playersFor, playPlan, type MovingGame } from '../../kit/computer.js';
import type { Happening } from '../../kit/tell-moves.js';
import { contextFor, type Strategy, type StrategyContext } from '../../lab/strategies/strategy.js';
import { randomStream } from '../../lab/strategies/streams.js';
import { namedDiceIn } from '../../turns/named-dice.js';
import { countDice } from '../commands/stats.js';
import { say, type Draft } from '../replies/draft.js';
import { whisperNews } from '../replies/secrets.js';
import { showMatch, type News } from '../replies/show.js';
import type { TablePlayer } from '../table/channel.js';
import { pack } from '../table/table.js';
import { close } from './close.js';
import { endingOf, type EarlyEnd } from './ending.js';
import { isPresent, namesIn, seatOf, setRoom, withPlayer, type Match } from './room.js';

/** The computer has to give the turn back within this many moves, or the rules are taken to be at fault. */
const MOST_MOVES = 2000;

/** Anyone can choose the rules, so a strategy has to be quick. */
export function strategyContext({ room, rules, state }: Match, ahead = 0): StrategyContext {
  // Every button carries the seed below, from which anybody could foresee a bluff.
  if (rules.sight) return { ...contextFor({ rules, state, moveCount: ahead }), quick: true };
  let stream: (() => number) | undefined;
  const seed = `#${room.id}.${room.game.moves + ahead}`;
  return { rules, quick: true, random: () => (stream ??= randomStream(hashSeed(seed)))() };
}

/** The moves of one response. The table is not touched until `finish`. */
export class Moves implements MovingGame {
  readonly #draft: Draft;
  readonly #match: Match;
  readonly #story: Happening[] = [];
  readonly #thrown: CountedDie[] = [];
  readonly #failed = new Set<Strategy>();
  /** Sentences about leavers that the rules have no event for. */
  readonly #notes: string[] = [];
  #room: Match['room'];
  #state: BaseState;
  #rng: Rng;
  #moves = 0;
  #stopped: EarlyEnd | undefined;

  /** `opening` is the start of the game, if it has only just begun. */
  constructor(draft: Draft, match: Match, opening?: AnyStep) {
    this.#draft = draft;
    this.#match = match;
    this.#room = match.room;
    this.#state = match.state;
    this.#rng = loadRng(match.room.game.rng) ?? draft.settings.rng();
    if (opening) this.#story.push({ after: opening.state, events: opening.events });
  }

  get turn(): number | null {
    return this.#stopped ? null : this.#state.turn;
  }

  setPlayer(seat: number, player: TablePlayer): void {
    this.#room = withPlayer(this.#room, seat, player);
  }

  #advance({ state, events }: AnyStep, played?: Happening['played']): void {
    const before = this.#state;
    // Somebody who leaves out of turn buys the mover no time.
    if (played || state.turn !== before.turn)
      this.#room = { ...this.#room, since: this.#draft.time };
    this.#story.push({ played, before, after: state, events });
    this.#state = state;
    this.#moves++;
  }

  /** The action must be a legal one. */
  play(action: unknown): void {
    const { rules } = this.#match;
    const dice = diceFor(rules, this.#state, action);
    const faces = new Array<number>(dice.length);
    this.#rng = throwDice(dice, this.#rng, faces);
    // A copy, since the rules may sort what they are given.
    const after = moveStep(rules, this.#room.players.length, this.#state, action, [...faces]);
    // The numbers behind named dice mean nothing to a player, and the count of a secret one would tell.
    if (!rules.sight && !namedDiceIn(after.events))
      faces.forEach((face, i) => this.#thrown.push({ sides: dice[i]!, face }));
    this.#advance(after, { action, faces });
  }

  now(): { state: BaseState; context: StrategyContext } | undefined {
    if (this.turn === null) return undefined;
    return { state: this.#state, context: strategyContext(this.#match, this.#moves) };
  }

  /** What a level plays, or with none, somebody who is away. The host hears of any strategy that fails. */
  #strategyOf(level?: string): Strategy {
    const players = playersFor(this.#match.kit, level);
    return (state, context) =>
      firstAnswer(players, state, context, this.#draft.onFault, this.#failed);
  }

  /** Plays the rest of the turn of somebody who is away, but no more than `most` moves. */
  playIdle(most: number): void {
    playPlan(this, this.#strategyOf(), most);
  }

  /** Whether the rules took the seat out. With `insist`, a refusal counts as having no way to. */
  #leaveByRules(seat: number, insist: boolean): boolean {
    const { winner } = this.#state;
    const { rules } = this.#match;
    let after;
    try {
      after = rules.leave && leavingStep(rules, this.#room.players.length, this.#state, seat);
    } catch (error) {
      if (!insist) throw error;
      if (!isGameError(error)) this.#draft.onFault(error);
    }
    if (!after) return false;
    this.#advance(after);
    if (after.state.turn === null && after.state.winner !== winner) this.#stopped = 'forfeit';
    return true;
  }

  /** If the rules have no way to leave, the seat is played for them, or the last player left wins. */
  leave(seat: number, insist: boolean): void {
    const { players, opener } = this.#room;
    const isOut = this.#leaveByRules(seat, insist);
    this.setPlayer(seat, { ...players[seat]!, gone: true });
    // Someone must still be able to cancel.
    if (seatOf(this.#room, opener) < 0)
      this.#room = { ...this.#room, opener: this.#room.players.find(isPresent)?.id ?? opener };

    const staying = this.#room.players.filter(({ gone }) => !gone);
    // With equal turns, leaving can end a round that somebody has won on points.
    if (this.#stopped && staying.length > 1) this.#stopped = undefined;
    if (!this.#match.rules.leave && staying.length === 1) this.#stopped = 'forfeit';
    else if (this.turn !== null && !staying.some(isPresent)) this.#stopped = 'abandoned';

    const isTold =
      isOut && eventsSeen(this.#story.at(-1)!.events, null).some(({ type }) => type === 'left');
    const name = namesIn(this.#draft, this.#room)[seat];
    const phrase = this.#match.rules.leave || this.#stopped ? 'quits' : 'quitsOnAuto';
    if (!isTold) this.#notes.push(say(this.#draft, phrase, { name }));
  }

  abandon(): void {
    this.#stopped = 'abandoned';
  }

  /** Plays for the computer, and for leavers whom the rules keep in, until a person is to move. */
  #playOthers(): void {
    const { kit } = this.#match;
    for (let moves = 0; this.turn !== null; moves++) {
      const player = this.#room.players[this.turn]!;
      if (isPresent(player)) return;
      if (moves === MOST_MOVES)
        throw new GameError(
          'limit-exceeded',
          `No person got a turn in ${MOST_MOVES} moves of ${kit.name}.`,
        );
      playPlan(this, this.#strategyOf(player.level), 1);
    }
  }

  /** Lets the computer answer, tells the channel, and stores or reports the game. */
  finish(news: News = () => []): void {
    this.#playOthers();
    const draft = this.#draft;
    const { rules } = this.#match;
    const game = {
      state: pack('state', this.#state),
      ...(rules.sight && { sight: pack('state', sightOf(rules, this.#state, null)) }),
      moves: this.#room.game.moves + this.#moves,
      rng: saveRng(this.#rng),
    };
    const room = { ...this.#room, game };
    const match = { ...this.#match, room, state: this.#state };
    const ending = endingOf(draft, match, this.#stopped);
    for (const { events } of this.#story)
      for (const event of eventsSeen(events, null)) if (isRecord(event)) draft.events.push(event);
    countDice(draft, this.#thrown);
    const lead: News = (scene) => [...news(scene), ...this.#notes];
    showMatch(draft, match, { news: lead, moves: this.#story, ending });
    if (rules.sight) whisperNews(draft, match, this.#story);
    if (ending) close(draft, room, ending.reason);
    else setRoom(draft, room);
  }
}
