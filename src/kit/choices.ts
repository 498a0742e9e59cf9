// The legal actions in words, and typed words back into one of them.

import { sameJson } from '../core/json.js';
import type { BaseState } from '../core/ruleset.js';
import { chosenAction, type Strategy, type StrategyContext } from '../lab/strategy.js';
import { oneLine } from './clean.js';
import type { Hint } from './hint.js';
import { memo } from './memo.js';
import { plainLabel } from './plain.js';
import { attempt, textOf, type Scene } from './scene.js';
import { wordsOf } from './typed.js';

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

/** What a line asks for. A `plan` plays several moves: see `planned`. */
export type Reading =
  | { readonly type: 'choice'; readonly choice: Choice }
  | { readonly type: 'plan'; readonly plan: Strategy }
  /** It was meant as a move, but is not a legal one. */
  | { readonly type: 'illegal' };

const TYPABLE = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ,-]{0,39}$/u;

/** How a label is typed. The `key` is the same for labels that are typed alike, and empty if it cannot be. */
const spellingOf = /* @__PURE__ */ memo((label: string) => {
  const words = TYPABLE.test(label) ? wordsOf(label) : [];
  const typed = label.toLowerCase().replace(/[ ,]+/g, ' ');
  return { words, key: words.join(), typed, isNumber: /^\d+$/.test(label) };
});

export function labelOf(scene: Scene, action: unknown, state: BaseState): string {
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
  const actions = state.turn === null ? [] : scene.rules.actions(state);
  const labels = actions.map((action) => labelOf(scene, action, state));
  const spellings = labels.map(spellingOf);
  const uses = new Map<string, number>();
  for (const { key } of spellings) uses.set(key, (uses.get(key) ?? 0) + 1);

  return actions.map((action, i) => {
    const label = labels[i]!;
    const number = i + 1;
    const { words, key, typed, isNumber } = spellings[i]!;
    // A label that is only a number would be mistaken for a place in the list.
    if (key && uses.get(key) === 1 && !isTaken(words) && (!isNumber || Number(label) === action))
      return { action, number, label, words, typed };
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

function parseJson(text: string): unknown {
  try {
    return /^(?:[[{"\d-]|true$|false$|null$)/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** An action's JSON, or its number in the list. */
function byCode(choices: readonly Choice[], text: string): Reading | undefined {
  const json = parseJson(text);
  if (json === undefined) return undefined;
  const choice =
    choices.find(({ action }) => sameJson(action, json)) ??
    // Only where the list shows numbers: otherwise a mistyped `5` would play the fifth action.
    choices.find(({ number, words }) => number === json && !words);
  return choice ? { type: 'choice', choice } : { type: 'illegal' };
}

/** A label, perhaps with some chatter after it, as in `hold pls`. */
function byLabel(
  { speech }: Scene,
  choices: readonly Choice[],
  typed: readonly string[],
): Reading | undefined {
  const same = (a: string, b: string | undefined): boolean =>
    b !== undefined && speech.toEnglish(a) === speech.toEnglish(b);
  // A game may have both `hold` and `bank`, which are otherwise one word.
  const spelt = choices.filter(({ words }) => words && words[0] === typed[0]);
  const meant =
    spelt.length > 0 ? spelt : choices.filter(({ words }) => words && same(words[0]!, typed[0]));
  if (meant.length === 0) return undefined;
  const isChatter = (rest: readonly string[]): boolean =>
    meant.length === 1 && !rest.some((word) => /\d/.test(word) || speech.means(word, 'until'));
  const choice = meant.find(({ words = [] }) => {
    const rest = typed.slice(words.length);
    return words.every((word, i) => same(word, typed[i])) && (rest.length === 0 || isChatter(rest));
  });
  return choice ? { type: 'choice', choice } : { type: 'illegal' };
}

function byKit(
  scene: Scene,
  state: BaseState,
  choices: readonly Choice[],
  typed: readonly string[],
): Reading | undefined {
  const { kit, speech, context } = scene;
  const read = attempt(scene, () => kit.read?.(typed.map(speech.toEnglish), state, context));
  if (read === undefined) return undefined;
  if (typeof read === 'function') return { type: 'plan', plan: read as Strategy };
  const choice = choices.find(({ action }) => sameJson(action, read));
  return choice ? { type: 'choice', choice } : { type: 'illegal' };
}

/** Undefined if the text does not look like a move of this game at all. */
export function readMove(
  scene: Scene,
  state: BaseState,
  choices: readonly Choice[],
  text: string,
): Reading | undefined {
  const coded = byCode(choices, text.trim());
  if (coded?.type === 'choice') return coded;
  const typed = wordsOf(text).filter((word, i) => i === 0 || !scene.speech.means(word, 'please'));
  if (typed.length === 0) return undefined;
  return byKit(scene, state, choices, typed) ?? byLabel(scene, choices, typed) ?? coded;
}

/** The next move of a plan, or undefined if the choice is the player's again. */
export function planned(plan: Strategy, state: BaseState, context: StrategyContext): unknown {
  const action = plan(state, context);
  return action === undefined ? undefined : chosenAction(context.rules.actions(state), action);
}

const CHANCES_SHOWN = 3;

/** `spell` gives a choice as the player would type it. */
export function hintText(
  { context: { say }, speech }: Scene,
  choices: readonly Choice[],
  hint: Hint,
  spell: (choice: Choice) => string,
): string {
  const named = (action: unknown): string => {
    const choice = choices.find((each) => sameJson(each.action, action));
    return choice ? spell(choice) : say('none');
  };
  const action = named(hint.action);
  if (!hint.chances) return say('hintGuess', { action });
  const chances = hint.chances
    .slice(0, CHANCES_SHOWN)
    .map((each) =>
      say('hintChance', { action: named(each.action), chance: speech.percent(each.chance) }),
    );
  return say('hintExact', { action, chances });
}
