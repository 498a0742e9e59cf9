// Typed words, back into a legal action.

import { sameJson } from '../core/json.js';
import type { BaseState } from '../core/ruleset.js';
import type { Strategy } from '../lab/strategies/strategy.js';
import { attempt, type Scene } from './call-hooks.js';
import type { Choice } from './choices.js';
import type { Translator } from './languages/translator.js';
import { whyNot } from './refusals.js';
import { fold, wordsOf } from './typed-text.js';

/** What a line asks for. A `plan` plays several moves: see `playPlan`. */
export type Reading =
  | { readonly type: 'choice'; readonly choice: Choice }
  | { readonly type: 'plan'; readonly plan: Strategy }
  /** It was meant as a move, but is not a legal one. `why` is a sentence, if the kit can tell. */
  | { readonly type: 'illegal'; readonly why?: string | undefined };

const chosen = (choice: Choice | undefined): Reading =>
  choice ? { type: 'choice', choice } : { type: 'illegal' };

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
  return chosen(
    choices.find(({ action }) => sameJson(action, json)) ??
      // Only where the list shows numbers: otherwise a mistyped `5` would play the fifth action.
      choices.find(({ number, words }) => number === json && !words),
  );
}

function byLabel(choices: readonly Choice[], typed: readonly string[]): Reading | undefined {
  const key = typed.join();
  const choice = choices.find(({ words }) => words?.join() === key);
  return choice && chosen(choice);
}

/** A label in other words, as `bank` is for `hold`, if they could mean only one. */
function bySynonym(
  { toEnglish }: Translator,
  choices: readonly Choice[],
  typed: readonly string[],
): Reading | undefined {
  const english = typed.map(toEnglish);
  const meant = choices.filter(({ words }) => words && toEnglish(words[0]!) === english[0]);
  const matches = meant.filter(({ words }) => words!.map(toEnglish).join() === english.join());
  return meant.length > 0 ? chosen(matches.length === 1 ? matches[0] : undefined) : undefined;
}

function byKit(
  scene: Scene,
  state: BaseState,
  choices: readonly Choice[],
  typed: readonly string[],
): Reading | undefined {
  const read = attempt(scene, () => scene.kit.read?.(typed, state, scene.context));
  if (read === undefined) return undefined;
  if (typeof read === 'function') return { type: 'plan', plan: read as Strategy };
  const choice = choices.find(({ action }) => sameJson(action, read));
  return choice ? chosen(choice) : { type: 'illegal', why: whyNot(scene, state, read) };
}

/** A word such as `hold`, where the kit knows why that is not among the choices. */
function byReason(scene: Scene, state: BaseState, typed: readonly string[]): Reading | undefined {
  const why = whyNot(scene, state, scene.translator.toEnglish(typed.join(' ')));
  return why === undefined ? undefined : { type: 'illegal', why };
}

/** Without the likes of "please" at the end. Any other word there may mean that this is chatter. */
function without(
  { means }: Translator,
  words: readonly string[],
  ...kinds: string[]
): readonly string[] {
  const matters = (word: string): boolean => !kinds.some((kind) => means(word, kind));
  return words.slice(0, 1 + words.findLastIndex(matters));
}

/** Undefined if the text does not look like a move of this game at all. */
export function readMove(
  scene: Scene,
  state: BaseState,
  choices: readonly Choice[],
  text: string,
): Reading | undefined {
  const { translator } = scene;
  const read = (words: readonly string[]): Reading | undefined =>
    byLabel(choices, words) ??
    byKit(scene, state, choices, words) ??
    bySynonym(translator, choices, words) ??
    byReason(scene, state, words);

  const coded = byCode(choices, text.trim());
  if (coded?.type === 'choice') return coded;
  const [first, ...rest] = wordsOf(text);
  if (first === undefined) return undefined;
  const polite = without(translator, rest, 'please');
  const reading = byLabel(choices, [first, ...rest]) ?? read([first, ...polite]) ?? coded;
  if (reading && reading.type !== 'illegal') return reading;
  // `bank it` and `roll the dice`.
  const bare = without(translator, polite, 'please', 'it');
  const loose = bare.length < polite.length ? read([first, ...bare]) : undefined;
  if (loose ?? reading) return loose ?? reading;
  // `keep15`, with the space left out.
  const parts = /^(\p{L}+)(\d+)$/u.exec(first);
  const parted = parts && read([parts[1]!, parts[2]!, ...polite]);
  return parted && parted.type !== 'illegal' ? parted : undefined;
}

/** Whether a word leads up to a move, as in "I hold" or "ok roll". */
export function isLeadIn({ means }: Translator, word: string): boolean {
  return ['lets', 'please', 'play'].some((kind) => means(fold(word).replace(/['’]/g, ''), kind));
}
