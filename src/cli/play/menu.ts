// The legal actions, as a question and a list.

import type { BaseState } from '../../core/ruleset.js';
import { detailOf, rangeOf, type Choice } from '../../kit/choices.js';
import { oneLine } from '../../kit/safe-text.js';
import { attempt, type Scene } from '../../kit/call-hooks.js';
import { promptOf } from '../../kit/describe-game.js';
import { colour } from '../terminal.js';

export interface Menu {
  readonly scene: Scene;
  readonly state: BaseState;
  readonly choices: readonly Choice[];
}

const MOST_LISTED = 20;
/** Of a list too long to show whole, the start is enough. */
const SAMPLE_LISTED = 10;
const MOST_INLINE = 4;

/** Whether a typed number can only mean a place in the list. In Farkle, `5` keeps a 5. */
export function isNumbered({ scene, choices }: Menu): boolean {
  const hasNumber = ({ action, label }: Choice): boolean =>
    typeof action === 'number' || /^\d+$/.test(label);
  return !scene.kit.read && !choices.some(hasNumber);
}

/** What to type for a choice, and its label if that differs. */
export function spell({ typed, label, words }: Choice): string {
  return oneLine(words ? typed : `${typed} (${label})`);
}

function facesUsed({ scene, state }: Menu, { action }: Choice): readonly number[] {
  return attempt(scene, () => [...(scene.kit.diceUsed?.(action, state) ?? [])]) ?? [];
}

/** The choices that pick dice from the table, and have nothing else to be said of them. */
function keepsOf(menu: Menu): Choice[] {
  return menu.choices.filter(
    (choice) => facesUsed(menu, choice).length > 0 && !detailOf(menu.scene, choice, menu.state),
  );
}

/** A line for each choice: what to type, and what it does. In too long a list, one keep stands for all. */
export function listOf(menu: Menu, most = Infinity): string[] {
  const { scene, state } = menu;
  const numbered = isNumbered(menu);
  const keeps = menu.choices.length > most && !numbered ? keepsOf(menu) : [];
  const choices = menu.choices.filter((choice) => !keeps.includes(choice));
  const rows = choices.slice(0, choices.length > most ? SAMPLE_LISTED : most).map((choice) => {
    const { number, typed, label, words } = choice;
    const about = [numbered || !words ? label : '', detailOf(scene, choice, state)];
    return [numbered ? String(number) : typed, about.filter(Boolean).join(': ')].map(oneLine);
  });
  const unlisted = choices.length - rows.length;
  const sample = keeps.findLast((keep) => facesUsed(menu, keep).length === 2) ?? keeps[0];
  if (sample) rows.push([spell(sample), 'or keep any other dice, by their faces']);
  const width = rows.reduce((widest, [key]) => Math.max(widest, key!.length), 0);
  const lines = rows.map(([key, about]) =>
    `  ${colour.cyan(numbered ? key!.padStart(width) : key!.padEnd(width))}  ${about!}`.trimEnd(),
  );
  return unlisted > 0 ? [...lines, `  and ${unlisted} more: type moves to see them`] : lines;
}

/** The choices within a sentence, as in "(r)oll or (h)old". Undefined if they need a list. */
function inline({ scene, state, choices }: Menu): string | undefined {
  const range = rangeOf(choices);
  if (range) return range.map(spell).join(' to ');
  if (choices.length > MOST_INLINE) return undefined;
  if (choices.length > 1 && choices.some(({ words }) => words?.length !== 1)) return undefined;
  const details = choices.map((choice) => detailOf(scene, choice, state));
  if (choices.length > 2 && details.some(Boolean)) return undefined;
  const texts = choices.map((choice, i) => {
    const { typed } = choice;
    const isShortened =
      scene.translator.means(typed[0]!, typed) &&
      !choices.some((other) => other.typed === typed[0]);
    const text = isShortened
      ? `(${typed[0]!})${typed.slice(1)}`
      : choice.words
        ? typed
        : choice.label;
    return oneLine(text + (details[i] ? ` (${details[i]})` : ''));
  });
  return scene.translator.or(texts);
}

/** The lines that come before the question, and the question. */
export function questionOf(menu: Menu): { list: string[]; question: string } {
  const { scene, state, choices } = menu;
  const note = promptOf(scene, state);
  const who = colour.bold(scene.players[state.turn!]) + (note && ` (${note})`);
  const offered = inline(menu);
  if (offered === undefined)
    return { list: listOf(menu, MOST_LISTED), question: `${who}, choose one:` };
  if (choices.length > 1) return { list: [], question: `${who}, ${offered}?` };
  const isVerb = /^\p{L}/u.test(choices[0]!.words?.[0] ?? '');
  return { list: [], question: `${who}, press Enter ${isVerb ? 'to' : 'for'} ${offered}:` };
}

/** How to play a move, for someone whose answer was not one. */
export function reminderOf(menu: Menu): string {
  const { choices } = menu;
  if (choices.length === 1) return `The only move now is ${spell(choices[0]!)}`;
  if (rangeOf(choices)) return `Type ${inline(menu)!}`;
  if (inline(menu) !== undefined) return `Type ${menu.scene.translator.or(choices.map(spell))}`;
  if (isNumbered(menu)) return `Type a number from 1 to ${choices.length}`;
  return `Type a move from the list, such as ${spell(choices[0]!)}`;
}
