// Plain words for any ruleset, made from its JSON.

import { isList, isRecord } from '../core/json.js';
import { shorten } from './safe-text.js';
import { kebab } from './typed-text.js';
import type { KitContext } from './types.js';

type PlainContext = Pick<KitContext, 'players' | 'say' | 'word' | 'locale'>;
type Wording = Pick<KitContext, 'word' | 'locale'>;

const DEEPEST = 6;
const MOST_ITEMS = 50;
const MOST_LINES = 15;
const LONGEST_LINE = 300;

export const spaced = (key: string): string => kebab(key).replace(/[-_]+/g, ' ');

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An English word in the reader's language, with that language's capital: `iptal` is `İptal`. */
export function capitalWord(english: string, { word, locale }: Wording): string {
  const own = word(english);
  if (own === english) return capitalise(own);
  return own.charAt(0).toLocaleUpperCase(locale ?? 'en') + own.slice(1);
}

function fieldsOf(value: object, without: readonly string[] = []): [string, unknown][] {
  return Object.entries(value).filter(
    ([key, item]) => item !== undefined && !without.includes(key),
  );
}

function plain(value: unknown, context: PlainContext, depth = 0): string {
  if (typeof value === 'number' || (typeof value === 'string' && value.trim())) return `${value}`;
  if (typeof value === 'boolean') return context.say(value ? 'yes' : 'no');
  if (depth === DEEPEST) return '…';
  const inner = (item: unknown): string => plain(item, context, depth + 1);
  let items: string[] = [];
  if (isList(value)) items = value.slice(0, MOST_ITEMS + 1).map(inner);
  else if (isRecord(value))
    items = fieldsOf(value).map(([key, item]) => `${spaced(key)} ${inner(item)}`);
  if (items.length === 0) return context.say('none');
  if (items.length > MOST_ITEMS) items = [...items.slice(0, MOST_ITEMS), '…'];
  return depth > 0 && items.length > 1 ? `(${items.join(', ')})` : items.join(', ');
}

/** `turn total 5; dice 2, 3`. */
export function plainFields(
  value: unknown,
  context: PlainContext,
  without?: readonly string[],
): string {
  const text = isRecord(value)
    ? fieldsOf(value, without)
        .map(([key, item]) => `${spaced(key)} ${plain(item, context)}`)
        .join('; ')
    : plain(value, context);
  return shorten(text, LONGEST_LINE);
}

export function plainTitle(name: string, words: Wording): string {
  const [first = ''] = capitalWord(name, words);
  return spaced(words.word(name)).replace(/^./u, first);
}

export function plainLabel(action: unknown, context: PlainContext): string {
  const text =
    typeof action === 'string' ? capitalWord(action, context) : plainFields(action, context);
  return capitalise(text.trim() || context.say('none'));
}

export function plainEvent(event: unknown, context: PlainContext): string {
  const { type, seat } = isRecord(event) ? event : { type: undefined, seat: undefined };
  const name = typeof seat === 'number' ? context.players[seat] : undefined;
  const fields = plainFields(event, context, [
    'type',
    'seenBy',
    ...(name === undefined ? [] : ['seat']),
  ]);
  const what = [name, typeof type === 'string' && spaced(type)].filter(Boolean).join(' ');
  const sentence = [what, fields].filter(Boolean).join(': ');
  return sentence && `${name === undefined ? capitalise(sentence) : sentence}.`;
}

export function plainBoard(
  state: object,
  context: PlainContext,
  without = ['turn', 'winner'],
): string[] {
  const lines = fieldsOf(state, without).map(([key, value]) =>
    shorten(`${capitalise(spaced(key))}: ${plain(value, context)}`, LONGEST_LINE),
  );
  const count = lines.length - MOST_LINES;
  return count > 0 ? [...lines.slice(0, MOST_LINES), context.say('moreLines', { count })] : lines;
}
