// A bid into words, and words into a move.

import { isWhole } from '../../core/check.js';
import { isRecord } from '../../core/json.js';
import type { KitContext } from '../../kit/types.js';
import { diceInPlay, leastCount } from './bids.js';
import type { Bid, LiarsDiceAction, LiarsDiceRules, LiarsDiceState } from './types.js';

export type Context = KitContext<LiarsDiceRules>;

/** The languages have words for the numbers up to this one. */
const NAMED = 20;

/** "three 5s". */
export function bidInWords({ count, face }: Bid, { say, word }: Context): string {
  const many = count <= NAMED ? word(`count-${count}`) : count;
  return say('liars-dice.bid', { count, face, many, faces: word(`face-${face}`) });
}

function readNumber(typed: string, kinds: readonly string[], { means }: Context): number {
  if (/^\d/.test(typed)) return Number(/^(\d+)(?:['’]?s|e[nrs])?$/.exec(typed)?.[1]);
  for (let number = 1; number <= NAMED; number++)
    if (kinds.some((kind) => means(typed, `${kind}-${number}`))) return number;
  return NaN;
}

/** `bid 3 5`, `3 5s`, `three fives`, `3x5` or `3 x 5`, and the words for the other moves. */
export function readAction(
  words: readonly string[],
  context: Context,
): LiarsDiceAction | undefined {
  const { means } = context;
  const whole = words.join('-');
  if (means(whole, 'roll')) return 'shake';
  const named = (['shake', 'liar', 'spot-on'] as const).find((action) => means(whole, action));
  if (named) return named;

  const isBid = means(words[0]!, 'bid');
  const [many = '', shown = '', ...rest] = words
    .slice(isBid ? 1 : 0)
    .flatMap((word) => word.split(/(?<=\d)[x×*-](?=\d|$)|^[x×](?=\d|$)/))
    .filter((word) => word && !means(word, 'dice-times'));
  const count = readNumber(many, ['count'], context);
  const face = readNumber(shown, ['count', 'face'], context);
  if (count >= 0 && face >= 0 && rest.length === 0) return { count, face };
  // It was meant as a bid, so `whyNot` gets to say what one is.
  return isBid ? { count: 0, face: 0 } : undefined;
}

function whyNotBid({ count, face }: Bid, state: LiarsDiceState, context: Context): string {
  const { say, rules } = context;
  const { sides, ones } = rules.options;
  const most = diceInPlay(state);
  const last = state.bids.at(-1);
  if (!isWhole(count, 1) || !isWhole(face, 0)) return say('liars-dice.notABid');
  if (!isWhole(face, 1, sides)) return say('liars-dice.noSuchFace', { sides });
  const least = leastCount(rules.options, state, face);
  if (least === Infinity && state.palifico) return say('liars-dice.faceIsFixed', last);
  if (least === Infinity)
    return say(ones === 'wild' ? 'liars-dice.onesAreWild' : 'liars-dice.onesCannotOpen');
  if (count > most) return say('liars-dice.tooMany', { count: most });
  if (!last || count >= least) return say('liars-dice.notABid');
  return say(least > most ? 'liars-dice.noneHigher' : 'liars-dice.tooLow', {
    last: bidInWords(last, context),
    bid: bidInWords({ count: least, face }, context),
  });
}

export function whyNot(
  action: unknown,
  state: LiarsDiceState,
  context: Context,
): string | undefined {
  const { say, rules } = context;
  if (action === 'shake') return say('liars-dice.shaken');
  if (action !== 'liar' && action !== 'spot-on' && !isRecord(action)) return undefined;
  if (action === 'spot-on' && rules.options.spotOn === 'off') return say('liars-dice.noSpotOn');
  if (!state.shaken) return say('liars-dice.shakeFirst');
  return isRecord(action) ? whyNotBid(action as Bid, state, context) : say('liars-dice.noBid');
}
