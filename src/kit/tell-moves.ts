// Moves, told as sentences.

import { isRecord, sameJson } from '../core/json.js';
import type { BaseState, GameEvent } from '../core/ruleset.js';
import { eventsSeen } from '../core/sight.js';
import { namedDiceIn } from '../turns/named-dice.js';
import { textOf, type Scene } from './call-hooks.js';
import { actionLabel } from './choices.js';
import { plainEvent } from './json-in-words.js';
import { dieName } from './named-dice.js';
import { tellTurnEvent } from './scored/turn-kit.js';

interface Event extends GameEvent {
  readonly seat?: unknown;
}

/** A move to tell of. */
export interface Happening {
  /** Undefined when the game starts, or somebody leaves. */
  readonly played?: { readonly action: unknown; readonly faces: readonly number[] } | undefined;
  /** Undefined when the game starts. */
  readonly before?: BaseState | undefined;
  readonly after: BaseState;
  readonly events: readonly Event[];
}

/** `type` is the event's, so that a terminal can colour it. */
interface Sentence {
  readonly type: string;
  readonly text: string;
}

export function tell(scene: Scene, event: Event): string {
  const { kit, context } = scene;
  return (
    textOf(scene, () => kit.tell?.(event, context)) ??
    textOf(scene, () => tellTurnEvent(event, context)) ??
    plainEvent(event, context)
  );
}

function tellAll(scene: Scene, events: readonly Event[]): Sentence[] {
  const runs: [Event, ...Event[]][] = [];
  for (const event of events.filter((each): each is Event => isRecord(each))) {
    const run = runs.at(-1);
    if (run?.[0].type === event.type && run[0].seat === event.seat) run.push(event);
    else runs.push([event]);
  }
  const sentences: Sentence[] = [];
  for (const run of runs) {
    const { type } = run[0];
    const text = run[1] && textOf(scene, () => scene.kit.tellRun?.(run, scene.context));
    if (text !== undefined) sentences.push({ type, text });
    else for (const event of run) sentences.push({ type, text: tell(scene, event) });
  }
  return sentences;
}

/** Whether a move's events will say what was played, so that a sentence for the move would repeat it. */
function isToldByEvents(scene: Scene, { played, events }: Happening): boolean {
  const { kit, rules, context } = scene;
  if (rules.sight) return events.length > 0;
  if (namedDiceIn(events))
    return textOf(scene, () => kit.tell?.(events[0]!, context)) !== undefined;
  const own = events.filter(
    (event) => isRecord(event) && !['banked', 'won', 'last-round'].includes(event.type),
  );
  if (kit.tell)
    return (
      own.length > 0 ||
      events.some((event) => textOf(scene, () => kit.tell!(event, context)) !== undefined)
    );
  const { faces = [] } = played ?? {};
  const showsFaces = ({ seat, ...facts }: Event): boolean =>
    seat !== undefined && Object.values(facts).some((fact) => sameJson(faces, [fact].flat()));
  return faces.length === 0 ? own.some(({ seat }) => seat !== undefined) : own.some(showsFaces);
}

/** The moves, with a player's throws together where they are of one action and have no events. */
function runsOf(moves: readonly Happening[]): [Happening, ...Happening[]][] {
  const isBare = ({ played, events }: Happening): boolean =>
    !!played?.faces.length && events.length === 0;
  const runs: [Happening, ...Happening[]][] = [];
  for (const move of moves) {
    const [first] = runs.at(-1) ?? [];
    const isAgain =
      first &&
      isBare(first) &&
      isBare(move) &&
      first.before?.turn === move.before?.turn &&
      sameJson(first.played!.action, move.played!.action);
    if (isAgain) runs.at(-1)!.push(move);
    else runs.push([move]);
  }
  return runs;
}

function tellMove(scene: Scene, run: readonly [Happening, ...Happening[]]): Sentence[] {
  const [{ played, before, events }] = run;
  if (!played || !before) return [];
  const { say, list } = scene.context;
  if (scene.rules.sight)
    return [{ type: 'played', text: say('movesUnseen', { seat: before.turn }) }];
  const facts = { seat: before.turn, action: actionLabel(scene, played.action, before) };
  if (run.length > 1) {
    const faces = list(run.map((move) => move.played!.faces.join(' ')));
    return [{ type: 'played', text: say('playsRun', { ...facts, faces, count: run.length }) }];
  }
  const faces = namedDiceIn(events)?.map((die) => dieName(die, scene.context)) ?? played.faces;
  const text =
    faces.length > 0
      ? say('playsAndThrows', { ...facts, faces: list(faces) })
      : say('plays', facts);
  return [{ type: 'played', text }];
}

/** A win, unless an event called `won` has told of it, or an end with no winner. */
function tellOutcome({ context, players }: Scene, move: Happening): Sentence[] {
  const { turn, winner } = move.after;
  if (winner === null) {
    const text = turn === null && context.say(players.length > 1 ? 'drawn' : 'notWon');
    return text ? [{ type: 'drawn', text }] : [];
  }
  const isKnown =
    move.before?.winner === winner ||
    move.events.some((event) => isRecord(event) && event.type === 'won');
  return isKnown ? [] : [{ type: 'won', text: context.say('wins', { seat: winner }) }];
}

/** Where there are secrets, the action and the faces are among them. */
function asSeen({ rules, viewer }: Scene, move: Happening): Happening {
  const played = rules.sight ? move.played && { action: null, faces: [] } : move.played;
  return { ...move, played, events: eventsSeen(move.events, viewer) };
}

/** What the viewer is told of some moves, and a watcher is not. */
export function tellSecrets(scene: Scene, moves: readonly Happening[]): Sentence[] {
  const seen = moves.flatMap(({ events }) => eventsSeen(events, scene.viewer));
  const secrets = seen.filter((event) => isRecord(event) && event.seenBy);
  return tellAll(scene, secrets).filter(({ text }) => text);
}

export function tellMoves(scene: Scene, whole: readonly Happening[]): Sentence[] {
  const moves = whole.map((move) => asSeen(scene, move));
  const sentences: Sentence[] = [];
  // A kit's own words may join the events of several moves.
  const events: Event[] = [];
  for (const run of runsOf(moves)) {
    const own = run.at(-1)!.events;
    const isTold = isToldByEvents(scene, run[0]);
    if (!isTold) sentences.push(...tellAll(scene, events.splice(0)), ...tellMove(scene, run));
    // The move's sentence has named its dice.
    events.push(...(!isTold && namedDiceIn(own) ? own.slice(1) : own));
  }
  sentences.push(...tellAll(scene, events));
  for (const move of moves) sentences.push(...tellOutcome(scene, move));
  return sentences.filter(({ text }) => text);
}
