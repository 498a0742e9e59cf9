// What the bot says about a lobby or a game.

import type { Ruleset } from '../core/ruleset.js';
import { rankRows, throwsText, title } from '../games/describe.js';
import { listOf, sentence, type GameEvent } from '../games/narrate.js';
import { reply, spell, type Draft } from './draft.js';
import { nameAt, rulesOf, stampOf, type Match } from './room.js';
import type { Room } from './table.js';
import type { Reply } from './types.js';

const LABELS = { roll: 'Roll', hold: 'Hold', join: 'Join', start: 'Start' };

function buttons(
  { settings }: Draft,
  room: Room,
  words: readonly (keyof typeof LABELS)[],
): Reply['buttons'] {
  return words.map((word) => ({
    label: LABELS[word],
    command: `${settings.prefix}${word} ${stampOf(room)}`,
  }));
}

export function showLobby(draft: Draft, room: Room, news: readonly string[]): void {
  const rules = rulesOf(room);
  const { min, max } = rules.seats;
  const names = room.players.map((_, seat) => nameAt(draft, room, seat));
  const words = [
    ...(names.length < max ? ['join' as const] : []),
    ...(names.length >= min ? ['start' as const] : []),
  ];
  const next = `Waiting for ${words.map((word) => spell(draft, word)).join(' or ')}.`;
  reply(draft, (most) => [...news, `${title(rules)}. Players: ${listOf(names, most)}.`, next], {
    buttons: buttons(draft, room, words),
  });
}

/** A sentence for each event, except that a run of Pig rolls shares one. */
function story(draft: Draft, room: Room, events: readonly GameEvent[], most: number): string[] {
  let run: string[] = [];
  const lines = events.flatMap((event, i) => {
    const name = nameAt(draft, room, event.seat);
    if (!('turnTotal' in event)) return sentence(event, name);
    run.push(event.faces.join('+'));
    if (events[i + 1]?.type === 'rolled') return [];
    const line =
      run.length > 1
        ? `${name} rolls ${listOf(run, most)}. Turn total: ${event.turnTotal}.`
        : sentence(event, name);
    run = [];
    return line;
  });
  const cut = lines.length - 1 - Math.max(4, most);
  return cut > 1 ? [lines[0]!, `(${cut} lines not shown)`, ...lines.slice(cut + 1)] : lines;
}

function rankTable(draft: Draft, room: Match, most: number): string[] {
  const { state } = room.game;
  const rows = rankRows(state, (rulesOf(room) as Ruleset).ranks(state));
  const shown = rows
    .slice(0, most)
    .map(
      ({ numbers, seat, note }) =>
        `${draft.settings.format.code(numbers)} ${nameAt(draft, room, seat)}${note}`,
    );
  return rows.length > most ? [...shown, `(${rows.length - most} more not shown)`] : shown;
}

/** News, then the events, the rank table or the turn so far, and whose turn it is. */
export function showMatch(
  draft: Draft,
  room: Match,
  news: readonly string[],
  events: readonly GameEvent[],
): void {
  const { state } = room.game;
  const words = (rulesOf(room) as Ruleset).actions(state) as ('roll' | 'hold')[];
  const midTurn = 'throws' in state && state.throws.length > 0;
  const justRolled = midTurn && events.at(-1)?.type === 'rolled';
  reply(
    draft,
    (most) => [
      ...news,
      ...story(draft, room, events, most),
      ...(justRolled ? [] : rankTable(draft, room, most)),
      ...(midTurn ? [throwsText(state, most)] : []),
      ...(state.turn === null
        ? []
        : [
            `It is ${nameAt(draft, room, state.turn)}'s turn: ${words.map((word) => spell(draft, word)).join(' or ')}`,
          ]),
    ],
    { buttons: buttons(draft, room, words) },
  );
}
