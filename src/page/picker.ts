// Many choices that differ only in their numbers, as bids do in a count and a face, are set a number at a time.

import type { Presenter, ViewChoice } from 'roll-or-hold/kit';
import { drawDie } from './dice.js';
import { button, make } from './dom.js';
import { words } from './language.js';
import { bar } from './taps.js';

/** An action such as `{ count: 3, face: 5 }`. */
export type Numbers = Readonly<Partial<Record<string, number>>>;

/** Unless a kit labels their fields, this many choices still get a button each. */
const MOST_BUTTONS = 24;

const valueIn = ({ action }: ViewChoice, field: string): number => (action as Numbers)[field]!;

function fieldsOf({ action }: ViewChoice): string[] {
  const isRecord = typeof action === 'object' && action !== null && !Array.isArray(action);
  return isRecord && Object.values(action).every(Number.isFinite) ? Object.keys(action) : [];
}

function phraseOf(ui: Presenter, key: string): string | undefined {
  try {
    return ui.say(key);
  } catch {
    return undefined;
  }
}

/** The choices that a picker stands for. */
export function pickable(ui: Presenter, choices: readonly ViewChoice[]): ViewChoice[] {
  const fields = choices.map(fieldsOf).find(({ length }) => length > 0) ?? [];
  const alike = choices.filter((choice) => fieldsOf(choice).join() === fields.join());
  const isWanted =
    alike.length > MOST_BUTTONS || fields.every((field) => phraseOf(ui, `field.${field}`));
  return fields.length > 0 && isWanted ? alike : [];
}

/**
 * The choice nearest to what the player has set, and what else each field could be. A later field
 * narrows the earlier ones: a lower face needs a higher count. What is not set is as in the first choice.
 */
function nearest(
  all: readonly ViewChoice[],
  wanted: Numbers,
): { choice: ViewChoice; ranges: [string, number[]][] } {
  let choices = all;
  const ranges: [string, number[]][] = [];
  for (const field of fieldsOf(all[0]).reverse()) {
    const values = [...new Set(choices.map((choice) => valueIn(choice, field)))];
    const aim = wanted[field] ?? values[0];
    const [value] = values.toSorted((a, b) => Math.abs(a - aim) - Math.abs(b - aim));
    choices = choices.filter((choice) => valueIn(choice, field) === value);
    ranges.unshift([field, values.sort((a, b) => a - b)]);
  }
  return { choice: choices[0], ranges };
}

/** The choice that is set, for the button that plays it. */
export function setChoice(
  ui: Presenter,
  choices: readonly ViewChoice[],
  wanted: Numbers,
): ViewChoice {
  const { choice } = nearest(choices, wanted);
  return { ...choice, detail: choice.detail || (phraseOf(ui, 'fields.play') ?? '') };
}

type SetValue = (value: number) => void;

function faceButtons(faces: readonly number[], chosen: number, set: SetValue): HTMLElement[] {
  return faces.map((face) => {
    const die = drawDie({ face }, 'button');
    Object.assign(die, { id: `face-${face}`, ariaKeyShortcuts: String(face) });
    die.ariaPressed = String(face === chosen);
    die.onclick = () => {
      set(face);
    };
    return die;
  });
}

function stepper(
  field: string,
  values: readonly number[],
  chosen: number,
  set: SetValue,
): HTMLElement[] {
  function step(sign: string, ariaLabel: string, by: number): HTMLElement {
    const place = values.indexOf(chosen) + by;
    const onclick = (): void => {
      set(values[place]);
    };
    const element = Object.assign(button('step', onclick, sign), {
      id: `${field}${by}`,
      ariaLabel,
    });
    return bar(element, !(place in values));
  }
  return [step('−', words.less, -1), make('output', '', String(chosen)), step('+', words.more, 1)];
}

/** Without `set`, it only holds its place. */
export function drawPicker(
  ui: Presenter,
  choices: readonly ViewChoice[],
  wanted: Numbers,
  set?: (field: string, value: number) => void,
): HTMLElement[] {
  if (choices.length === 0) return [];
  const { choice, ranges } = nearest(choices, wanted);
  return ranges.map(([field, values]) => {
    const label = phraseOf(ui, `field.${field}`) ?? field;
    const chosen = valueIn(choice, field);
    const setValue: SetValue = (value) => set?.(field, value);
    const hasPips = field === 'face' && values.every((face) => face >= 1 && face <= 6);
    const controls = hasPips
      ? faceButtons(values, chosen, setValue)
      : [make('span', 'soft', label), ...stepper(field, values, chosen, setValue)];
    const group = make('div', hasPips ? 'faces' : 'stepper', ...controls);
    return Object.assign(group, { role: 'group', ariaLabel: label, inert: !set });
  });
}
