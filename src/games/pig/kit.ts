import { capitalWord } from '../../kit/json-in-words.js';
import { SCORED_DE, SCORED_EN, SCORED_ES } from '../../kit/scored/phrases.js';
import { wordsOf } from '../../kit/typed-text.js';
import type { BuiltInKit, KitContext, KitOption } from '../../kit/types.js';
import { checkWinnable } from './odds/reach.js';
import { PIG_DE, PIG_EN, PIG_ES } from './phrases.js';
import { facesOf } from './rules/house.js';
import { OVERSHOOTS } from './rules/options.js';
import { pig } from './rules/rules.js';
import { tableOf } from './rules/table.js';
import type { PigEvent, PigOptions, PigRules } from './rules/types.js';
import { VARIANT_NAMES } from './rules/variants.js';
import { pigHint, pigOpponents } from './strategies/computer.js';
import { holdAt } from './strategies/policy.js';
import * as scored from '../../kit/scored/hooks.js';

type PigContext = KitContext<PigRules>;

const RULES = {
  sides: { type: 'number', help: 'the sides of each die', min: 2, max: 100 },
  ending: scored.ENDING,
  opening: scored.OPENING,
  overshoot: { type: 'choice', help: 'what passing the target does', choices: OVERSHOOTS },
  headStart: scored.HEAD_START,
} as const;

// A bundler keeps a bare spread, and with it all of Pig in an app that shows another game.
const OPTIONS = /* @__PURE__ */ ((): Record<string, KitOption> => ({
  target: scored.TARGET,
  variant: { type: 'choice', help: 'what each throw does', choices: VARIANT_NAMES },
  ...RULES,
  house: { type: 'file', help: 'a house rule, as JSON or as a module that exports it' },
}))();

function explainThrows({ say, rules }: PigContext): string {
  const { house, variant, sides } = rules.options;
  if (house) return say('pig.house');
  return say(`pig.${variant}`) + (sides === 6 ? '' : ` ${say('pig.sides', { sides })}`);
}

function tellBust(event: Extract<PigEvent, { type: 'busted' }>, { say }: PigContext): string {
  const { lost, wiped, overshot } = event;
  const bust = say(lost > 0 ? 'pig.busted' : 'pig.bustedAtOnce', { ...event, count: lost });
  if (overshot) return `${bust} ${say('pig.overshot')}`;
  return wiped > 0 ? `${bust} ${say('pig.wiped', event)}` : bust;
}

const mustRoll = (event: PigEvent, { say }: PigContext): string =>
  event.type === 'rolled' && event.mustRoll ? ` ${say('pig.mustRoll')}` : '';

/**
 * Pig for a page, a chat or a terminal. Spread it to adapt it, as here to bound the target.
 *
 * @example
 * ```ts
 * import { createChat, pigKit } from 'roll-or-hold/chat';
 *
 * createChat({ games: [{ ...pigKit, options: { target: { type: 'number', min: 50, max: 200 } } }] });
 * ```
 * @category Kits
 */
export const pigKit: BuiltInKit<PigRules, PigOptions> = {
  rules: pig,
  options: OPTIONS,
  check({ options, seats }) {
    checkWinnable(options, seats.min);
  },
  languages: [PIG_EN, PIG_ES, PIG_DE, SCORED_EN, SCORED_ES, SCORED_DE],

  title(context) {
    const { variant, house } = context.rules.options;
    const game = context.say(house ? 'pig.titleHouse' : `pig.title.${variant}`);
    return scored.titleWith(game, RULES, pig({ variant }), context);
  },
  explain: (context) => [
    context.say('pig.rules'),
    explainThrows(context),
    ...(context.rules.options.overshoot === 'busts' ? [context.say('pig.exactly')] : []),
    ...scored.explainGoal(context),
  ],
  tell(event, context) {
    if (event.type === 'rolled') return context.say('pig.rolled', event) + mustRoll(event, context);
    return event.type === 'busted' ? tellBust(event, context) : scored.tellShared(event, context);
  },
  tellRun(events, context) {
    const last = events.at(-1)!;
    if (last.type !== 'rolled') return undefined;
    const faces = context.list((events as (typeof last)[]).map((event) => event.faces.join('+')));
    return context.say('pig.rolled', { ...last, faces }) + mustRoll(last, context);
  },
  board: ({ throws, turnTotal }, { recap, say, list }) =>
    recap && throws.length > 0
      ? [say('pig.throws', { throws: list(throws.map((faces) => faces.join('+'))), turnTotal })]
      : [],
  prompt: (state, context) => scored.holdingPrompt(state, context, state.throws.length > 0),
  score: scored.score,
  status: scored.status,
  // A chat's running prompt keeps to `hold`, the word that its players have to learn.
  label: (action, { turnTotal }, context) =>
    action === 'hold' && turnTotal === 0 && context.recap
      ? context.say('pig.pass')
      : capitalWord(action, context),
  whyNot: (action, state, context) =>
    action === 'hold'
      ? (scored.whyNotHold(state, context) ?? context.say('pig.cannotHold'))
      : undefined,
  diceOnTable(_state, [last], { rules }) {
    const { dice } = tableOf(rules.options);
    return last && 'faces' in last
      ? last.faces.map((face, i) => ({ face, sides: facesOf(dice[i]!) }))
      : [];
  },
  read(words, { turnTotal }, context) {
    // With nothing at stake, the move is labelled as either, and a language need not link the two.
    const typed = words.join();
    const isPass =
      context.means(typed, 'hold') || typed === wordsOf(context.say('pig.pass')).join();
    return turnTotal === 0 && isPass ? 'hold' : scored.readUntil(words, context, holdAt);
  },

  opponents: pigOpponents,
  hint: pigHint,
  idle: (state, { rules }) => (rules.actions(state).includes('hold') ? 'hold' : 'roll'),
  ranks: scored.sharedRanks,
};
