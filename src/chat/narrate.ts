import { kitOfEvent } from '../built-in/events.js';
import { kitOf, USUAL_GAMES } from '../built-in/find-kit.js';
import { checkOptions, mustBe } from '../core/check.js';
import { isList, isRecord } from '../core/json.js';
import { eventsSeen } from '../core/sight.js';
import { sceneOf, type Scene } from '../kit/call-hooks.js';
import type { CheckedKit } from '../kit/checked-kit.js';
import { plainEvent } from '../kit/json-in-words.js';
import { checkLanguage, type Language } from '../kit/languages/language.js';
import { translatorOf, type Translator } from '../kit/languages/translator.js';
import { showNames } from '../kit/names.js';
import { oneLine } from '../kit/safe-text.js';
import { tell } from '../kit/tell-moves.js';
import type { Playable } from '../kit/types.js';

/**
 * Options of {@link narrate}.
 *
 * @category Chat
 */
export interface NarrateOptions {
  /** The game that the events are from. Without it, an event that is not just like one of ours is told in plain words. */
  readonly game?: Playable | undefined;
  /** Default: English. */
  readonly language?: Language | undefined;
}

const NO_LANGUAGE = {};
/** Checking a kit and a language costs far more than telling an event. */
const tellers = new WeakMap<object, WeakMap<object, { kit: CheckedKit; translator: Translator }>>();

function tellerOf(game: Playable, language: Language): { kit: CheckedKit; translator: Translator } {
  const known = tellers.get(game)?.get(language);
  if (known) return known;
  const kit = kitOf(game);
  const teller = { kit, translator: translatorOf(checkLanguage(language), kit.languages) };
  tellers.set(game, (tellers.get(game) ?? new WeakMap()).set(language, teller));
  return teller;
}

/**
 * One plain sentence for each event of any game that a watcher sees. Names lose their control
 * characters but are not escaped for any markup, so send the sentences as plain text.
 *
 * @throws {@link roll-or-hold!GameError | GameError} `invalid-players` if an event's seat has no
 * name, or `invalid-options` if the events, the game or the language are not what they should be.
 * @example
 * ```ts
 * import { createGame, pig, play } from 'roll-or-hold';
 * import { narrate, spanish } from 'roll-or-hold/chat';
 *
 * const { events, players } = play(createGame(pig(), { players: ['Ada', 'Bo'] }), 'roll', { faces: [4] });
 * console.log(narrate(events, players)); // [ 'Ada rolls 4. Turn total: 4.' ]
 * console.log(narrate(events, players, { game: pig, language: spanish }));
 * ```
 * @category Chat
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It lets an event written in place have more fields.
export function narrate<Event extends { readonly type: string }>(
  events: readonly Event[],
  players: readonly string[],
  options: NarrateOptions = {},
): string[] {
  if (!isList(events) || !events.every(isRecord))
    throw mustBe('The events', 'a list, such as game.events', events);
  checkOptions(options, ['game', 'language']);
  const { game, language = NO_LANGUAGE } = options;
  const names = isList(players)
    ? players.map((name) => (typeof name === 'string' ? name : ''))
    : [];

  const sceneFor = (source: Playable): Scene => {
    const { kit, translator } = tellerOf(source, language);
    const shown = showNames(names, () => translator.say('someone'));
    return sceneOf({ kit, rules: kit.usual, translator, players: shown, onFault: () => undefined });
  };
  const scenes = new Map<Playable, Scene>();

  return eventsSeen(events, null).map((event) => {
    const { seat } = event as { seat?: unknown };
    if (typeof seat === 'number' && !(isList(players) && typeof players[seat] === 'string'))
      throw mustBe(
        'The players',
        `a list with a name for seat ${seat}`,
        players,
        'invalid-players',
      );
    const known = game ?? kitOfEvent(event);
    const source = known ?? USUAL_GAMES[0]!;
    const scene = scenes.get(source) ?? sceneFor(source);
    scenes.set(source, scene);
    return oneLine(known ? tell(scene, event) : plainEvent(event, scene.context));
  });
}
