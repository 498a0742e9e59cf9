// The form's fields for a game's options, made from what the presenter lists.

import type { Ruleset } from 'roll-or-hold';
import type { FormOption } from 'roll-or-hold/kit';
import { byId, make } from './dom.js';
import { presenterOf } from './games.js';
import type { Kind } from './kind.js';

/** The one option that has a field for each player. */
export const HEAD_START = 'headStart';

/** The texts in the fields, by the options' keys. An empty one is the default. */
export type Values = Partial<Record<string, string | readonly string[]>>;

type Field = HTMLInputElement | HTMLSelectElement;

const asText = (value: FormOption['default']): string => [value].flat().join(' ');

const fields = (): Field[] => [...byId('fields').querySelectorAll<Field>('input, select')];

/** A number is typed as text, since a browser would take 10.000 for ten. */
function field({ key: name, type, choices, default: usual }: FormOption, value = ''): HTMLElement {
  const inputMode = type === 'number' || name === HEAD_START ? 'numeric' : 'text';
  if (type !== 'choice') return Object.assign(make('input', ''), { name, value, inputMode });
  const select = make('select', '', ...choices.map((c) => new Option(c.label, String(c.value))));
  return Object.assign(select, { name, value: value || asText(usual) });
}

export function drawOptions(kind: Kind, values: Values, seats: number): void {
  const { options } = presenterOf(kind);
  const drawn = options.map((option) => {
    const texts = [values[option.key]].flat();
    if (option.key !== HEAD_START) return make('label', '', option.label, field(option, texts[0]));
    const each = Array.from({ length: seats }, (_, seat) =>
      make('label', '', make('bdi', ''), field(option, texts[seat])),
    );
    return make('fieldset', '', make('legend', '', option.label), ...each);
  });
  byId('options').hidden = options.length === 0;
  byId('fields').replaceChildren(...drawn);
}

export function readOptions(): Values {
  const starts = fields().flatMap(({ name, value }) => (name === HEAD_START ? value.trim() : []));
  return Object.fromEntries(
    fields().map(({ name, value }) => [
      name,
      name === HEAD_START && starts.some(Boolean) ? starts : value,
    ]),
  );
}

/** A choice can move the numbers' defaults, as Piglet does the target. */
function defaultsWith(kind: Kind, values: Values): Values {
  const ui = presenterOf(kind);
  const choices = ui.options.filter(({ type }) => type === 'choice');
  try {
    const rules = ui.rules(Object.fromEntries(choices.map(({ key }) => [key, values[key]])));
    return valuesOf(kind, rules);
  } catch (error) {
    if (kind.isGameError(error)) return valuesOf(kind, ui.rules());
    throw error;
  }
}

function valuesOf(kind: Kind, rules: Ruleset): Values {
  return Object.fromEntries(
    Object.entries(presenterOf(kind).values(rules)).map(([key, value]) => [
      key,
      key === HEAD_START ? [value].flat().map(String) : asText(value),
    ]),
  );
}

/** An empty field shows its default, and a head start says whose it is. */
export function labelOptions(kind: Kind, players: readonly string[]): void {
  const defaults = defaultsWith(kind, readOptions());
  for (const each of fields())
    if (each instanceof HTMLInputElement)
      each.placeholder = each.name === HEAD_START ? '0' : String(defaults[each.name]);
  const { label = '' } = presenterOf(kind).options.find(({ key }) => key === HEAD_START) ?? {};
  byId('fields')
    .querySelectorAll('bdi')
    .forEach((name, seat) => {
      name.textContent = players[seat];
      name.nextElementSibling!.ariaLabel = `${label}: ${players[seat]}`;
    });
}

/** The values to fill in for these rules, which leave out all that is at its default. */
export function unusualValues(kind: Kind, rules: Ruleset): Values {
  const values = valuesOf(kind, rules);
  const defaults = defaultsWith(kind, values);
  const unusual = presenterOf(kind).options.filter(
    ({ key, type, default: usual }) =>
      String(values[key]) !== String(type === 'choice' ? usual : defaults[key]),
  );
  return Object.fromEntries(unusual.map(({ key }) => [key, values[key]]));
}
