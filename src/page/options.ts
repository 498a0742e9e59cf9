// The form's fields for a game's options, made from what the presenter lists.

import { isGameError, type Ruleset } from 'roll-or-hold';
import type { FormOption, Presenter } from 'roll-or-hold/kit';
import { byId, make } from './dom.js';

/** By the options' keys. An empty one is the default. */
export type Values = Partial<Record<string, string>>;

const asText = (value: FormOption['default']): string => [value].flat().join(', ');

const fields = (): (HTMLInputElement | HTMLSelectElement)[] => [
  ...byId('fields').querySelectorAll<HTMLInputElement | HTMLSelectElement>('input, select'),
];

function field(option: FormOption, value = ''): HTMLElement {
  const { key: name, type, min = '', max = '', choices } = option;
  if (type !== 'choice') {
    const limits = type === 'number' && { type, min, max };
    return Object.assign(make('input', ''), limits, { name, value });
  }
  const select = make('select', '', ...choices.map((c) => new Option(c.label, String(c.value))));
  return Object.assign(select, { name, value: value || asText(option.default) });
}

export function drawOptions({ options }: Presenter, values: Values): void {
  byId('options').hidden = options.length === 0;
  byId('fields').replaceChildren(
    ...options.map((option) => make('label', '', option.label, field(option, values[option.key]))),
  );
}

export function readOptions(): Values {
  return Object.fromEntries(fields().map(({ name, value }) => [name, value]));
}

/** A choice can move the numbers' defaults, as Piglet does the target. */
function defaultsWith(ui: Presenter, values: Values): Values {
  const choices = ui.options.filter(({ type }) => type === 'choice');
  try {
    const rules = ui.rules(Object.fromEntries(choices.map(({ key }) => [key, values[key]])));
    return valuesOf(ui, rules);
  } catch (error) {
    if (isGameError(error)) return valuesOf(ui, ui.rules());
    throw error;
  }
}

function valuesOf(ui: Presenter, rules: Ruleset): Values {
  return Object.fromEntries(
    Object.entries(ui.values(rules)).map(([key, value]) => [key, asText(value)]),
  );
}

/** An empty field shows its default. A list that is empty by default shows its form. */
export function drawDefaults(ui: Presenter): void {
  const defaults = defaultsWith(ui, readOptions());
  for (const each of fields())
    if (each instanceof HTMLInputElement) each.placeholder = defaults[each.name]! || '0, 0';
}

/** The values to fill in for these rules, which leave out all that is at its default. */
export function unusualValues(ui: Presenter, rules: Ruleset): Values {
  const values = valuesOf(ui, rules);
  const defaults = defaultsWith(ui, values);
  const unusual = ui.options.filter(
    ({ key, type, default: usual }) =>
      values[key] !== (type === 'choice' ? asText(usual) : defaults[key]),
  );
  return Object.fromEntries(unusual.map(({ key }) => [key, values[key]]));
}
