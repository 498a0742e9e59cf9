// The legal actions in words.

import { mustBe } from '../core/check.js';
import { sameJson } from '../core/json.js';
import type { BaseState } from '../core/ruleset.js';
import { oneLine } from './safe-text.js';
import type { Hint } from './hint.js';
import { localeOf } from './languages/locale.js';
import { remember } from '../lab/strategies/remember.js';
import { plainLabel } from './json-in-words.js';
import { textOf, type Scene } from './call-hooks.js';
import { wordsOf } from './typed-text.js';

export interface Choice {
  readonly action: unknown;
  /** Its place in the list, from 1. */
  readonly number: number;
  readonly label: string;
  /** The label's folded words, if typing them plays this action and no other. */
  readonly words: readonly string[] | undefined;
  /** What to type: the label, or else the number, or the JSON where a number would mean another action. */
  readonly typed: string;
}

const TYPABLE = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ,-]{0,39}$/u;

/** How a label is typed. The `key` is the same for labels that are typed alike, and empty if it cannot be. */
const spellingOf = /* @__PURE__ */ remember(2000, (label: string) => {
  const words = TYPABLE.test(label) ? wordsOf(label) : [];
  const plain = label.replace(/[ ,]+/g, ' ');
  return { words, key: words.join(), plain, isNumber: /^\d+$/.test(label) };
});

export function actionLabel(scene: Scene, action: unknown, state: BaseState): string {
  const { kit, context } = scene;
  const label = textOf(scene, () => kit.label?.(action, state, context))?.trim();
  return label === undefined || label === '' ? oneLine(plainLabel(action, context)) : label;
}

export function detailOf(scene: Scene, { action }: Choice, state: BaseState): string {
  return textOf(scene, () => scene.kit.detail?.(action, state, scene.context)) ?? '';
}

/** `isTaken` says whether the front end would read these words as a command of its own. */
export function choicesOf(
  scene: Scene,
  state: BaseState,
  isTaken: (words: readonly string[]) => boolean,
): Choice[] {
  const actions = state.turn === null ? [] : scene.rules.actions(scene.see(state));
  const labels = actions.map((action) => actionLabel(scene, action, state));
  const spellings = labels.map((label) => spellingOf(label));
  const { lower } = localeOf(scene.translator.locale);
  const uses = new Map<string, number>();
  for (const { key } of spellings) uses.set(key, (uses.get(key) ?? 0) + 1);

  return actions.map((action, i) => {
    const label = labels[i]!;
    const number = i + 1;
    const { words, key, plain, isNumber } = spellings[i]!;
    // A label that is only a number would be mistaken for a place in the list.
    if (key && uses.get(key) === 1 && !isTaken(words) && (!isNumber || Number(label) === action))
      return { action, number, label, words, typed: lower(plain) };
    const code = actions.includes(number) ? JSON.stringify(action) : String(number);
    return { action, number, label, words: undefined, typed: code };
  });
}

/** The first and last of a run such as `roll 1`, `roll 2`... `roll 10`, which needs no list. */
export function rangeOf(choices: readonly Choice[]): readonly [Choice, Choice] | undefined {
  const [, verb, from] = /^(\D*)(\d+)$/.exec(choices[0]?.typed ?? '') ?? [];
  const isRun = choices.every(
    ({ words, typed }, i) => words && typed === `${verb!}${Number(from) + i}`,
  );
  return from && choices.length > 3 && isRun ? [choices[0]!, choices.at(-1)!] : undefined;
}

const CHANCES_SHOWN = 3;

/** `spell` gives a choice as the player would type it. */
export function hintText(
  { context: { say }, translator }: Scene,
  choices: readonly Choice[],
  hint: Hint,
  spell: (choice: Choice) => string,
): string {
  const named = (action: unknown): string => {
    const choice = choices.find((each) => sameJson(each.action, action));
    if (!choice) throw mustBe("A hint's action", 'a legal one', action);
    return spell(choice);
  };
  const action = named(hint.action);
  const values =
    hint.values?.filter(({ value }) => Number.isFinite(value)).slice(0, CHANCES_SHOWN) ?? [];
  if (values.length > 0) {
    const each = values.map(({ action, value }) =>
      say('hintValue', { action: named(action), value }),
    );
    return say('hintPayoff', { action, values: each });
  }
  if (!hint.chances?.every(({ chance }) => Number.isFinite(chance)) || !hint.chances[0])
    return say('hintGuess', { action });
  const chances = hint.chances
    .slice(0, CHANCES_SHOWN)
    .map((each) =>
      say('hintChance', { action: named(each.action), chance: translator.percent(each.chance) }),
    );
  return say('hintExact', { action, chances });
}
