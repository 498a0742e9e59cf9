import { isOurs } from '../../core/provenance.js';
import { capitalWord } from '../../kit/json-in-words.js';
import { SCORED_DE, SCORED_EN, SCORED_ES } from '../../kit/scored/phrases.js';
import type { BuiltInKit } from '../../kit/types.js';
import { hogHint, hogLevels } from './levels.js';
import { HOG_DE, HOG_EN, HOG_ES } from './phrases.js';
import { hog, MOST_DICE } from './rules.js';
import type { HogOptions, HogRules } from './types.js';
import * as scored from '../../kit/scored/hooks.js';

const OPTIONS = {
  target: scored.TARGET,
  maxDice: { type: 'number', help: 'the most dice in a throw', min: 1, max: MOST_DICE },
  headStart: scored.HEAD_START,
} as const;

/**
 * Hog for a page, a chat or a terminal. Spread it to adapt it.
 *
 * @example
 * ```ts
 * import { createChat, hogKit } from 'roll-or-hold/chat';
 *
 * createChat({ games: [{ ...hogKit, opponents: { careful: () => 1 } }] });
 * ```
 * @category Kits
 */
export const hogKit: BuiltInKit<HogRules, HogOptions> = {
  rules: hog,
  options: OPTIONS,
  languages: [HOG_EN, HOG_ES, HOG_DE, SCORED_EN, SCORED_ES, SCORED_DE],

  title: (context) => scored.titleWith(context.say('hog.title'), OPTIONS, hog(), context),
  explain: (context) => [
    context.say('hog.rules', context.rules.options),
    context.say('hog.scoring'),
    ...scored.explainGoal(context),
  ],
  tell(event, context) {
    if (event.type !== 'scored' && event.type !== 'busted')
      return scored.tellShared(event, context);
    const { faces } = event;
    return context.say(`hog.${event.type}`, {
      ...event,
      faces: context.list(faces),
      count: faces.length,
    });
  },
  board: () => [],
  prompt({ scores, turn }, { say, rules }) {
    const score = scores[turn!];
    return say('scored.banked', { score, target: rules.options.target, count: score });
  },
  score: scored.score,
  status: scored.status,
  label: (dice, _state, context) => `${capitalWord('roll', context)} ${dice}`,
  detail(dice, _state, { say, rules }) {
    if (!isOurs(rules)) return undefined;
    // A die that is not a 1 shows 4 on average.
    const chance = (5 / 6) ** dice;
    return say('hog.prospect', { percent: Math.round(100 * chance), points: 4 * dice });
  },
  // `roll 4 dice`, and `roll 1 die`.
  read([roll = '', dice = '', ...rest], _state, { means }) {
    const isCount = means(roll, 'roll') && /^\d+$/.test(dice) && /^\p{L}+$/u.test(rest.join(' '));
    return isCount ? Number(dice) : undefined;
  },

  opponents: hogLevels,
  hint: hogHint,
  idle: () => 1,
  ranks: scored.sharedRanks,
};
