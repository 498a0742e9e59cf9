// One game as one reader sees it: its kit, its rules, the players' names and a language.

import { GameError } from '../core/error.js';
import { isList } from '../core/json.js';
import type { BaseState, Ruleset } from '../core/ruleset.js';
import { sightOf } from '../core/sight.js';
import { oneLine } from './safe-text.js';
import type { CheckedKit } from './checked-kit.js';
import type { OnFault, Translator } from './languages/translator.js';
import type { KitContext } from './types.js';

export interface SceneParts {
  readonly kit: CheckedKit;
  readonly rules: Ruleset;
  readonly translator: Translator;
  /** Ready to show. */
  readonly players: readonly string[];
  readonly onFault: OnFault;
  /** The seat that reads this. Default: a watcher, which is `null`. */
  readonly viewer?: number | null;
  readonly recap?: boolean;
  /** The most items to show of any list. */
  readonly most?: number;
}

/** It is given whole states and all events, and lets only the viewer's share reach a hook or a word. */
export interface Scene extends SceneParts {
  readonly viewer: number | null;
  /** The viewer's sight of a whole state. */
  readonly see: (state: BaseState) => BaseState;
  /** What the kit's hooks are given. */
  readonly context: KitContext;
}

/** The first `most` items, and a count of the rest. */
export function listUpTo(
  most: number,
  say: KitContext['say'],
  items: readonly (string | number)[],
): string {
  if (items.length <= most) return items.join(', ');
  return say('cutList', { items: items.slice(0, most).join(', '), count: items.length - most });
}

/** Which argument of each hook for words is a state. */
const STATE_AT = {
  board: 0,
  prompt: 0,
  score: 0,
  status: 0,
  ranks: 0,
  diceOnTable: 0,
  label: 1,
  detail: 1,
  whyNot: 1,
  diceUsed: 1,
  read: 1,
};

/** The kit, with hooks that turn a whole state into a sight before they see it. */
function blinkered(given: CheckedKit & { own?: CheckedKit }, see: Scene['see']): CheckedKit {
  // A scene may be made from another, for another viewer.
  const { own = given } = given;
  const hooks = Object.entries(STATE_AT).flatMap(([name, at]) => {
    const hook = Reflect.get(own, name) as ((...args: unknown[]) => unknown) | undefined;
    const call = (...args: BaseState[]): unknown => hook!.apply(own, args.with(at, see(args[at]!)));
    return hook ? [[name, call] as const] : [];
  });
  return Object.assign({ own }, own, Object.fromEntries(hooks));
}

export function sceneOf(parts: SceneParts): Scene {
  const { rules, translator, players, onFault } = parts;
  const { viewer = null, recap = false, most = Infinity } = parts;
  const see: Scene['see'] = (state) => sightOf(rules, state, viewer);
  const kit = rules.sight ? blinkered(parts.kit, see) : parts.kit;
  const say: KitContext['say'] = (phrase, facts = {}) =>
    translator.say(
      phrase,
      'seat' in facts ? { name: players[facts.seat as number], ...facts } : facts,
      onFault,
    );
  const list: KitContext['list'] = (items) => listUpTo(most, say, items);
  const context = {
    rules,
    players,
    viewer,
    recap,
    locale: translator.locale,
    say,
    word: translator.word,
    means: translator.means,
    list,
  };
  return { kit, rules, translator, players, onFault, viewer, see, recap, most, context };
}

/** A hook's answer, or undefined if it throws: a fault in a kit's words must not stop a game. */
export function attempt<T>({ onFault }: Pick<Scene, 'onFault'>, hook: () => T): T | undefined {
  try {
    const answer = hook();
    if (!(answer instanceof Promise)) return answer;
    // A rejection that nobody handles would end the process.
    answer.catch(() => undefined);
    throw new GameError('invalid-options', "A kit's hook must not be async.");
  } catch (error) {
    onFault(error);
    return undefined;
  }
}

/** For what is expected to fail at times, such as a phrase that a language may lack. */
export function unlessItFails<T>(hook: () => T): T | undefined {
  return attempt({ onFault: () => undefined }, hook);
}

/** A hook's text on one line. */
export function textOf(scene: Scene, hook: () => unknown): string | undefined {
  const text = attempt(scene, hook);
  return typeof text === 'string' ? oneLine(text) : undefined;
}

/** A hook's lines. One text with line breaks in it will do too. */
export function linesOf(scene: Scene, hook: () => unknown): string[] | undefined {
  const lines = attempt(scene, hook);
  if (lines === undefined) return undefined;
  const texts = (isList(lines) ? lines : [lines]).filter((line) => typeof line === 'string');
  return texts.length === 0 ? [] : texts.join('\n').split('\n').map(oneLine);
}
