// Numbers, lists and plurals, by Intl. Each call to it costs as much as a move, so answers are kept.

import { remember } from '../../lab/strategies/remember.js';

type Lister = (items: readonly string[]) => string;

export interface Locale {
  readonly number: (value: number) => string;
  readonly percent: (chance: number) => string;
  readonly lower: (text: string) => string;
  readonly and: Lister;
  readonly or: Lister;
  readonly plural: (count: number) => Intl.LDMLPluralRule;
}

function lister(tag: string, type: Intl.ListFormatType): Lister {
  // For a locale that it does not know, Intl would use the English "and".
  if (Intl.ListFormat.supportedLocalesOf(tag).length === 0) return (items) => items.join(', ');
  const format = new Intl.ListFormat(tag, { type });
  const joined = remember(200, (items: string) => format.format(items.split('\0')));
  return (items) => (items.length === 1 ? items[0]! : joined(items.join('\0')));
}

export const localeOf = /* @__PURE__ */ remember(2000, (tag: string): Locale => {
  const tags = [tag, 'en'];
  const numbers = new Intl.NumberFormat(tags, { maximumFractionDigits: 2 });
  const percents = new Intl.NumberFormat(tags, { style: 'percent', minimumFractionDigits: 1 });
  const plurals = new Intl.PluralRules(tags);
  return {
    // Adding 0 turns -0 into 0.
    number: remember(2000, (value: number) => numbers.format(value + 0)),
    percent: (chance) => percents.format(chance),
    lower: remember(2000, (text: string) => text.toLocaleLowerCase(tag)),
    and: lister(tag, 'conjunction'),
    or: lister(tag, 'disjunction'),
    plural: remember(2000, (count: number) => plurals.select(count)),
  };
});
