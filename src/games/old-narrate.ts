import { mustBe } from '../core/check.js';
import { isList } from '../core/json.js';
import type { PigEvent } from './pig/types.js';
import type { RaceEvent } from './race/types.js';
import type { RollerEvent } from './roller/rules.js';
import { oneLine, plural } from '../kit/clean.js';

export type GameEvent = PigEvent | RaceEvent | RollerEvent;

/** The first `most` items, and a count of the rest. */
export function listOf(items: readonly (string | number)[], most = Infinity): string {
  if (items.length <= most) return items.join(', ');
  return `${items.slice(0, most).join(', ')} and ${items.length - most} more not shown`;
}

function ordinal(rank: number): string {
  const teen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][rank % 10]) ?? 'th'}`;
}

function rolled(event: Extract<GameEvent, { type: 'rolled' }>, name: string, most: number): string {
  if ('turnTotal' in event)
    return `${name} rolls ${event.faces.join(' and ')}. Turn total: ${event.turnTotal}.`;
  if ('score' in event) return `${name} rolls ${event.faces.join(' and ')}. Score: ${event.score}.`;
  const { faces, modifier, total } = event;
  const extra = modifier === 0 ? '' : `, ${modifier > 0 ? 'plus' : 'minus'} ${Math.abs(modifier)}`;
  return `${name} rolls ${listOf(faces, most)}${extra}. Total: ${total}.`;
}

/** One event as a sentence. `name` is ready to show, and `most` bounds a long list of faces. */
export function sentence(event: GameEvent, name: string, most = Infinity): string {
  switch (event.type) {
    case 'rolled':
      return rolled(event, name, most);
    case 'busted': {
      const { faces, lost, wiped } = event;
      const again = faces.includes(1) ? '' : ' again';
      const wipe = wiped > 0 ? `, and a score of ${wiped} is wiped out` : '';
      return `Bust! ${name} rolls ${faces.join(' and ')}${again} and loses ${lost > 0 ? plural(lost, 'point') : 'the turn'}${wipe}.`;
    }
    case 'held':
      return event.points === 0
        ? `${name} passes. Score: ${event.score}.`
        : `${name} holds and banks ${event.points}. Score: ${event.score}.`;
    case 'rewarded':
      return `A 6 earns ${name} another roll.`;
    case 'penalised':
      return `Two 1s in a row: ${name} will miss a turn.`;
    case 'skipped':
      return `${name} skips this turn, after two 1s in a row.`;
    case 'finished':
      return `${name} finishes ${ordinal(event.rank)}.`;
    case 'left':
      return `${name} leaves the game.`;
    case 'won':
      return `${name} wins with ${plural(event.score, 'point')}. Congratulations!`;
    default:
      // An event of someone else's ruleset.
      return `${name} ${oneLine((event as { type: string }).type)}.`;
  }
}

/**
 * One plain sentence for each event of Pig, the race or the roller. Names lose their control
 * characters but are not escaped for any markup, so send the sentences as plain text.
 *
 * @example
 * ```ts
 * import { createGame, pig, play } from 'roll-or-hold';
 * import { narrate } from 'roll-or-hold/chat';
 *
 * const game = play(createGame(pig(), { players: ['Ada', 'Bo'] }), 'roll', { faces: [4] });
 * console.log(narrate(game.events, game.players)); // [ 'Ada rolls 4. Turn total: 4.' ]
 * ```
 * @category Chat
 */
export function narrate(
  events: readonly (PigEvent | RaceEvent | RollerEvent)[],
  players: readonly string[],
): string[] {
  if (!isList(events)) throw mustBe('The events', 'a list, such as game.events', events);
  return events.map((event) => {
    const name: unknown = isList(players) ? players[event.seat] : undefined;
    if (typeof name !== 'string')
      throw mustBe(
        'The players',
        `a list with a name for seat ${event.seat}`,
        players,
        'invalid-players',
      );
    return sentence(event, oneLine(name));
  });
}
