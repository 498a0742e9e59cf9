// The legal actions as commands to type and buttons to press.

import { looksLikeDice } from '../../dice/parse.js';
import { choicesOf, detailOf, rangeOf, type Choice } from '../../kit/choices.js';
import { capitalWord } from '../../kit/json-in-words.js';
import { shorten } from '../../kit/safe-text.js';
import type { Scene } from '../../kit/call-hooks.js';
import type { BaseState } from '../../core/ruleset.js';
import { prefixed, say, spell, type Draft } from './draft.js';
import { stampOf, type Match } from '../game/room.js';
import { commandCalled } from '../settings.js';
import type { Reply } from '../types.js';

type Button = Reply['buttons'][number];

/** Discord takes five rows of five, and Slack 25 in a block. */
const MOST_BUTTONS = 25;
/** Slack takes 75 characters, and Discord 80. */
const LONGEST_LABEL = 60;
/** With the button to look, they make two rows. */
const NEXT_FEW = 9;
/** And these make three. */
const MOST_SEALED = 14;

export function choicesIn({ settings }: Draft, scene: Scene, state: BaseState): Choice[] {
  return choicesOf(scene, state, ([word = '', ...rest]) => {
    const command = commandCalled(settings.translator, word);
    if (command === 'roll') return rest.length > 0 && looksLikeDice(rest.join(' '));
    if (scene.rules.sight && settings.translator.means(word, 'look')) return true;
    return command !== undefined && command !== 'hold';
  });
}

/** How many a board offers. A sealed choice needs its button, but a long ladder of bids only its first rungs. */
function mostOffered({ rules }: Scene, choices: readonly Choice[]): number {
  return rules.sight && choices.length > MOST_SEALED ? NEXT_FEW : MOST_BUTTONS;
}

export function spellChoice(draft: Draft, { words, typed }: Choice): string {
  return words ? prefixed(draft, typed) : `${spell(draft, 'move')} ${typed}`;
}

/** What a choice's command leaves unsaid. */
function aboutChoice(scene: Scene, choice: Choice, state: BaseState): string {
  return [choice.words ? '' : choice.label, detailOf(scene, choice, state)]
    .filter(Boolean)
    .join(', ');
}

/**
 * A line for each choice from number `first` on, and how to see those that there is no room for. In a
 * brief list, choices that need no explaining share a line.
 */
export function listChoices(
  draft: Draft,
  scene: Scene,
  state: BaseState,
  choices: readonly Choice[],
  first = 1,
  isBrief = false,
): string[] {
  const shown = choices.slice(
    first - 1,
    first -
      1 +
      Math.min(scene.most ?? Infinity, isBrief ? mostOffered(scene, choices) : MOST_BUTTONS),
  );
  const next = first + shown.length;
  const lines: string[] = [];
  const bare: string[] = [];
  for (const choice of shown) {
    const [command, about] = [spellChoice(draft, choice), aboutChoice(scene, choice, state)];
    if (about) lines.push(`${command}: ${about}`);
    else (isBrief ? bare : lines).push(command);
  }
  if (bare.length > 0) lines.push(bare.join(', '));
  if (next > choices.length) return lines;
  const command = `${spell(draft, 'moves')} ${next}`;
  return [...lines, say(draft, 'moreChoices', { count: choices.length - next + 1, command })];
}

/** The end of a sentence that offers the choices, and any lines that follow it. */
export function offerChoices(
  draft: Draft,
  scene: Scene,
  state: BaseState,
  choices: readonly Choice[],
): [string, ...string[]] {
  const range = rangeOf(choices);
  if (range) {
    const [first, last] = range.map((choice) => spellChoice(draft, choice));
    return [say(draft, 'choiceRange', { first, last })];
  }
  const abouts = choices.slice(0, 6).map((choice) => aboutChoice(scene, choice, state));
  if (choices.length > (abouts.some(Boolean) && !draft.settings.quiet ? 2 : 5))
    return [say(draft, 'pickOne'), ...listChoices(draft, scene, state, choices, 1, true)];
  const inline = choices.map(
    (choice, i) => spellChoice(draft, choice) + (abouts[i] ? ` (${abouts[i]})` : ''),
  );
  return [scene.translator.or(inline)];
}

export function commandButton({ settings }: Draft, command: string, stamp = ''): Button {
  const label = shorten(capitalWord(command, settings.translator), LONGEST_LABEL);
  return { label, command: settings.prefix + command + stamp };
}

export function buttonsFor(
  draft: Draft,
  scene: Scene,
  { room, rules, state }: Match,
  choices: readonly Choice[],
): Button[] {
  const isRange = rangeOf(choices) !== undefined;
  const buttons = choices.slice(0, mostOffered(scene, choices)).map((choice) => {
    const { action, label, number } = choice;
    const detail = isRange ? '' : detailOf(scene, choice, state);
    // An action may be far longer than Telegram's 64 bytes, so its number stands for it.
    const isShort =
      choice.words && (action === 'roll' || action === 'hold') && choice.typed === action;
    return {
      label: shorten(detail ? `${label} (${detail})` : label, LONGEST_LABEL),
      command:
        draft.settings.prefix +
        (isShort ? `${action} #${stampOf(room)}` : `move #${stampOf(room)}.${number}`),
    };
  });
  // With no stamp, it works on an old board too.
  return rules.sight ? [...buttons, commandButton(draft, 'look')] : buttons;
}
