import { isList, isRecord, sameJson } from '../../core/json.js';
import { isOurs } from '../../core/provenance.js';
import { capitalWord } from '../../kit/json-in-words.js';
import { SCORED_DE, SCORED_EN, SCORED_ES } from '../../kit/scored/phrases.js';
import { kebab } from '../../kit/typed-text.js';
import type { BuiltInKit, KitOption } from '../../kit/types.js';
import { farkleLevels, holdsAt } from './levels.js';
import { FARKLE_DE, FARKLE_EN, FARKLE_ES } from './phrases.js';
import { farkle } from './rules.js';
import { DICE, diceAfter, EXTRA_DICE, MOST_POINTS, pointsKept } from './scoring.js';
import type { FarkleAction, FarkleOptions, FarkleRules, FarkleScoring } from './types.js';
import * as scored from '../../kit/scored/hooks.js';

const COMBINATIONS = [
  'threeOnes',
  'four',
  'five',
  'six',
  'straight',
  'threePairs',
  'twoTriples',
  'lowRun',
  'highRun',
] as const;
const ALIKE: readonly string[] = ['four', 'five', 'six'];

function scoringOption(name: string): [string, KitOption] {
  const what = kebab(name)
    .replace('-', ' ')
    .replace(/^(four|five|six)$/, '$1 of a kind')
    .replace('straight', 'a straight')
    .replace('low run', 'a run of 1 to 5')
    .replace('high run', 'a run of 2 to 6');
  const help = `the points for ${what}; 0 for none`;
  return [`scoring.${name}`, { type: 'number', help, min: 0, max: MOST_POINTS }];
}

const OPTIONS = /* @__PURE__ */ ((): Record<string, KitOption> => ({
  target: scored.TARGET,
  opening: scored.OPENING,
  ending: { ...scored.ENDING, help: 'how the game ends, which for most people is a last round' },
  extraDice: {
    type: 'choice',
    help: 'what a fourth, fifth or sixth die alike does',
    choices: EXTRA_DICE,
  },
  leastBank: {
    type: 'number',
    help: 'the least turn total that anybody may hold',
    min: 0,
    max: MOST_POINTS,
  },
  penalty: { type: 'number', help: 'what a third bust in a row costs', min: 0, max: MOST_POINTS },
  headStart: scored.HEAD_START,
  ...Object.fromEntries(COMBINATIONS.map(scoringOption)),
}))();

const sorted = (faces: readonly number[]): number[] => faces.toSorted((a, b) => a - b);

/** What is left of some picked dice, after the most of them that can be kept. */
function spareDice(picked: readonly unknown[], legal: readonly FarkleAction[]): readonly unknown[] {
  let fewest = picked;
  for (const { keep } of legal.filter((action) => typeof action === 'object')) {
    const left = [...picked];
    for (const face of keep) if (left.includes(face)) left.splice(left.indexOf(face), 1);
    if (left.length === picked.length - keep.length && left.length < fewest.length) fewest = left;
  }
  return fewest;
}

/** `keep 5 1`, `keep 155`, `1 5`, `keep all` or `all`. A bare `keep` will do when there is no choice. */
function readKeep(
  words: readonly string[],
  legal: readonly FarkleAction[],
): FarkleAction | undefined {
  const isNamed = words[0] === 'keep' || words.join() === 'all';
  const faces = words.slice(words[0] === 'keep' ? 1 : 0).join('');
  if (/^[1-6]+$/.test(faces)) return { keep: sorted(Array.from(faces, Number)) };
  if (!isNamed) return undefined;
  const keeps = legal.filter((action) => typeof action === 'object');
  const [most] = keeps.toSorted((a, b) => b.keep.length - a.keep.length);
  return most && (faces === 'all' || (faces === '' && keeps.length === 1)) ? most : { keep: [] };
}

/**
 * Farkle for a page, a chat or a terminal. Spread it to adapt it, as here to offer one set of house scores.
 *
 * @example
 * ```ts
 * import { farkle } from 'roll-or-hold';
 * import { createChat, farkleKit } from 'roll-or-hold/chat';
 *
 * const rules = farkle({ target: 5000, opening: 500, scoring: { threePairs: 750 } });
 * createChat({ games: [{ ...farkleKit, rules, options: {} }] });
 * ```
 * @category Kits
 */
export const farkleKit: BuiltInKit<FarkleRules, FarkleOptions> = {
  rules: farkle,
  options: OPTIONS,
  languages: [FARKLE_EN, FARKLE_ES, FARKLE_DE, SCORED_EN, SCORED_ES, SCORED_DE],

  title: (context) => scored.titleWith(context.say('farkle.title'), OPTIONS, farkle(), context),
  explain(context) {
    const { say, rules } = context;
    const { scoring, extraDice, leastBank, penalty } = rules.options;
    const counts = (name: keyof FarkleScoring): boolean =>
      !!scoring[name] && !(extraDice && ALIKE.includes(name));
    const combinations = COMBINATIONS.filter(counts).map((name) =>
      say(`farkle.${name}`, { points: scoring[name] }),
    );
    return [
      say('farkle.rules'),
      say('farkle.bust'),
      say('farkle.scoring'),
      ...(combinations.length > 0 ? [say('farkle.combinations', { combinations })] : []),
      ...(extraDice ? [say(`farkle.${extraDice}`)] : []),
      ...(leastBank ? [say('farkle.leastBank', { leastBank, count: leastBank })] : []),
      ...(penalty ? [say('farkle.penalty', { count: penalty })] : []),
      ...scored.explainGoal(context, leastBank),
    ];
  },
  tell(event, context) {
    if (event.type !== 'rolled' && event.type !== 'kept' && event.type !== 'busted')
      return scored.tellShared(event, context);
    const { say } = context;
    const facts = { ...event, faces: sorted(event.faces).join(' ') };
    if (event.type !== 'busted')
      return say(`farkle.${event.type}`, { ...facts, count: event.turnTotal });
    const bust = say(event.lost > 0 ? 'farkle.busted' : 'farkle.bustedAtOnce', {
      ...facts,
      count: event.lost,
    });
    return event.penalty
      ? `${bust} ${say('farkle.penalised', { ...facts, count: event.penalty })}`
      : bust;
  },
  board({ thrown, turnTotal }, { recap, say }) {
    if (!recap) return [];
    return [
      ...(thrown.length > 0 ? [say('farkle.thrown', { faces: sorted(thrown).join(' ') })] : []),
      ...(turnTotal > 0 ? [say('farkle.atStake', { turnTotal })] : []),
    ];
  },
  prompt: (state, context) =>
    scored.holdingPrompt(state, context, state.thrown.length + state.turnTotal > 0),
  score: scored.score,
  status(state, seat, context) {
    const count = state.turn === null ? 0 : (state.busts?.[seat] ?? 0);
    return (
      scored.status(state, seat, context) ??
      (count > 0 ? context.say('farkle.inRow', { count }) : undefined)
    );
  },
  label: (action, _state, context) =>
    typeof action === 'string'
      ? capitalWord(action, context)
      : [capitalWord('keep', context), ...action.keep].join(' '),
  detail(action, { diceLeft, turnTotal }, { say, rules }) {
    if (action === 'hold') return say('farkle.banks', { turnTotal });
    if (action === 'roll') return say('farkle.dice', { count: diceLeft });
    if (!isOurs(rules)) return undefined;
    const points = pointsKept(rules.options, action.keep);
    const count = diceAfter(diceLeft, action.keep.length);
    return say(action.keep.length === diceLeft ? 'farkle.scoresAll' : 'farkle.scores', {
      points,
      count,
    });
  },
  whyNot(action, state, context) {
    const { say, rules } = context;
    if (action === 'roll' || action === 'hold') {
      if (state.thrown.length > 0) return say('farkle.keepFirst');
      return scored.whyNotHold(state, context) ?? say('farkle.rollFirst');
    }
    if (!isRecord(action) || !isList(action.keep)) return undefined;
    if (action.keep.length === 0) return say('farkle.keepFirst');
    const spare = spareDice(action.keep, rules.actions(state));
    return spare.length > 0
      ? say('farkle.noScore', { faces: spare.join(' '), count: spare.length })
      : undefined;
  },
  diceOnTable({ thrown }, [last]) {
    if (last?.type === 'kept') return last.faces.map((face) => ({ face, kept: true }));
    return thrown.length > 0 ? thrown.map((face) => ({ face })) : undefined;
  },
  diceUsed: (action) => (typeof action === 'string' ? undefined : action.keep),
  read(typed, from, context) {
    const plan = scored.readUntil(typed, context, (points) =>
      holdsAt(new Array<number>(DICE).fill(points)),
    );
    if (plan) return plan;
    const { rules, means } = context;
    const known = ['keep', 'all', 'roll', 'hold'];
    const words = typed
      .filter((word) => !means(word, 'with'))
      .map((word) => known.find((english) => means(word, english)) ?? word);
    const next = (['roll', 'hold'] as const).find((word) => word === words.at(-1));
    const legal = rules.actions(from);
    const keep = readKeep(next ? words.slice(0, -1) : words, legal);
    if (!next || !legal.some((action) => sameJson(action, keep))) return keep;
    // `keep 1 5 roll`: once those two moves are made, the choice is the player's again.
    return (state) => {
      if (state === from) return keep;
      return rules.actions(state).includes(next) ? next : undefined;
    };
  },

  opponents: farkleLevels,
  idle(state, { rules }) {
    const actions = rules.actions(state);
    return actions.includes('hold') ? 'hold' : actions[0]!;
  },
  ranks: scored.sharedRanks,
};
