// The text after the dice. A roll must never quietly ignore words that were meant to change it.

import { lastPool, type Term } from './expression.js';
import { HOW_TO_WRITE, misplaced, refuse } from './refusal.js';
import { simplify, type Scanner } from './scanner.js';

/** Puts what it can of some lower-case text into English. */
export type Translate = (text: string) => string;

// docs/dice.md describes these.
const LIKE_NOTATION =
  /[\d+]|^[-*/<=>!]|(?:^|\/)\P{L}*(?:(?:adv|disadv)(?:antage)?|dis|drop|keep|(?:high|low)(?:est)?|best|worst|re-?roll|explode|exploding|plus|minus|times|[kd][hl]?|df|ro?|[ehlx])\P{L}*$/u;
const SCALING = /^\P{L}*(?:half|twice|(?:halve|double|triple|divide)d?|multipl(?:y|ied))\P{L}*$/u;
/** What may follow a scaling word that was meant. In `double axe` and `half orc` it is only a name. */
const SCALED =
  /^\s*(?:$|\(|(?:damage|dmg|it|that|the|total|result|on|if|by|round|del?|da[nñ]o|schaden)\b)/iu;
const ROUNDING = /^\P{L}*(?:ceil(?:ing)?|round(?:ed|ing|-?up)?)\P{L}*$/u;

/** Keeping, dropping or re-rolling, which a pool would have read if it came straight after one. */
const POOL_RULE = /(?:[kd][hl]|k|ro?[<=>]*)\d+|[kd][hl](?!\S)/y;

const BOTH_READINGS = 'Write dice like 1d20! attack to explode, or 1d20 # attack for a label.';

export function readLabel(scanner: Scanner, root: Term, translate: Translate): string | null {
  if (!scanner.next) return null;
  if (scanner.take('#')) return scanner.source.slice(scanner.at).trim() || null;
  const { source, text, at, end } = scanner;
  const [dice, label] = [text.slice(0, end), source.slice(at).trim()];
  const why = `${HOW_TO_WRITE} Any label can follow a #.`;
  if (!/^\p{L}/u.test(label)) throw scanner.unreadable(at, why);
  // Other bots start a label with a `!`.
  if (/\s!$/.test(dice))
    throw refuse(source, { start: end - 1, end: source.length }, 'ambiguous', BOTH_READINGS);
  if (!lastPool(root) && scanner.match(POOL_RULE))
    throw misplaced(source, { start: at, end: scanner.end });
  if (at === end) throw scanner.unreadable(at, why);

  // With no division, `round two` is only a label, and `round down` says what is done anyway.
  const mayRound = /[/÷]/.test(dice) && !/\bdown\b/.test(translate(simplify(label)));
  for (const { 0: typed, index } of label.matchAll(/\S+/g)) {
    const word = translate(simplify(typed));
    const scales = SCALING.test(word) && SCALED.test(label.slice(index + typed.length));
    if (LIKE_NOTATION.test(word) || scales || (mayRound && ROUNDING.test(word)))
      throw scanner.unreadable(at + index, why);
  }
  return label;
}
