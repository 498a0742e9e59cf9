// The form that starts a game.

import { GameError, isGameError, pig, type PigRules, type PigVariant } from 'roll-or-hold';
import { byId } from './dom.js';
import { canWinFrom, VARIANTS } from './rules.js';
import { levelNamed, newSession, type Session } from './session.js';

const LONGEST_NAME = 24;

const field = (id: string): HTMLInputElement => byId(id) as HTMLInputElement;
const numberIn = (id: string): number | undefined =>
  field(id).value ? field(id).valueAsNumber : undefined;
const usualTarget = (variant: PigVariant): number => pig({ variant }).options.target;

/** A long name is refused rather than cut, and an emoji counts as one letter. */
function nameIn(id: string): string {
  const name = field(id).value.trim();
  if (!/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(name))
    throw new GameError('invalid-players', 'Each player needs a name.');
  if ([...new Intl.Segmenter().segment(name)].length > LONGEST_NAME)
    throw new GameError('invalid-players', `A name may have up to ${LONGEST_NAME} letters.`);
  return name;
}

function readRules(): PigRules {
  const headStart = [numberIn('first-start') ?? 0, numberIn('second-start') ?? 0];
  const rules = pig({
    variant: field('variant').value as PigVariant,
    target: numberIn('target'),
    opening: numberIn('opening'),
    overshoot: field('exact').checked ? 'busts' : 'wins',
    headStart,
  });
  const stuck = headStart.find((score) => !canWinFrom(score, rules));
  if (stuck === undefined) return rules;
  throw new GameError(
    'invalid-options',
    `These dice can never get from ${stuck} to exactly ${rules.options.target}.`,
  );
}

/** The game that the form asks for. If there can be none, the form says why. */
export function readForm(): Session | undefined {
  try {
    const level = levelNamed(field('level').value);
    const players = [nameIn('first'), level ? `Computer (${level})` : nameIn('second')];
    const session = newSession(readRules(), players, level);
    byId('refusal').textContent = '';
    return session;
  } catch (error) {
    if (!isGameError(error)) throw error;
    byId('refusal').textContent = error.message;
    return undefined;
  }
}

/** Keeps the form in step with its own choices. */
export function updateForm(): void {
  const variant = field('variant').value as PigVariant;
  const target = numberIn('target') ?? usualTarget(variant);
  byId('friend').hidden = field('second').disabled = field('level').value !== '';
  byId('variant-rule').textContent = VARIANTS[variant];
  field('target').placeholder = String(usualTarget(variant));
  field('opening').max = String(target);
  field('first-start').max = field('second-start').max = String(target - 1);
  // A number out of range is the browser's to point out.
  if (byId('setup').querySelector('[type=number]:invalid')) byId('refusal').textContent = '';
  else if (byId('refusal').textContent) readForm();
}

/** Offers the last game's players and options again. */
export function fillForm({ game: { players, rules }, level }: Session): void {
  const { variant, target, opening, overshoot, headStart } = rules.options;
  field('first').value = players[0];
  field('level').value = level ?? '';
  if (!level) field('second').value = players[1];
  field('variant').value = variant;
  field('exact').checked = overshoot === 'busts';
  const numbers = {
    target: target === usualTarget(variant) ? undefined : target,
    opening,
    'first-start': headStart?.[0],
    'second-start': headStart?.[1],
  };
  for (const [id, value] of Object.entries(numbers)) field(id).value = value ? String(value) : '';
  const isUsual = JSON.stringify(rules.options) === JSON.stringify(pig().options);
  byId('options').toggleAttribute('open', !isUsual);
  byId('refusal').textContent = '';
}
