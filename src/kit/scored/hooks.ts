// What the kits of games that race to a target have in common.

import { isWhole } from '../../core/check.js';
import { moveStep } from '../../core/move.js';
import type { Ruleset } from '../../core/ruleset.js';
import type { Ending } from '../../core/turn.js';
import { bestRival, ENDINGS, HIGHEST_TARGET, shareRanks, type Scored } from '../../turns/seats.js';
import type { CheckedKit } from '../checked-kit.js';
import { titleFrom } from '../options.js';
import { readNumber } from '../typed-text.js';
import type { KitContext, KitOption } from '../types.js';

type ScoredContext = KitContext<
  Ruleset<
    Scored,
    unknown,
    { type: string },
    {
      target: number;
      opening?: number | undefined;
      leastBank?: number | undefined;
      ending?: Ending;
    }
  >
>;
type MidTurn = Scored & { readonly turnTotal: number; readonly opened?: readonly boolean[] };

export const TARGET: KitOption = {
  type: 'number',
  help: 'the points to win',
  min: 1,
  max: HIGHEST_TARGET,
};
export const OPENING: KitOption = {
  type: 'number',
  help: 'the least turn total that a player with no score may hold',
  min: 0,
  max: HIGHEST_TARGET,
};
export const HEAD_START: KitOption = {
  type: 'numbers',
  help: 'starting scores, by seat',
  min: 0,
  max: HIGHEST_TARGET,
};
export const ENDING: KitOption = { type: 'choice', help: 'how the game ends', choices: ENDINGS };

export function titleWith(
  game: string,
  options: CheckedKit['options'],
  usual: Ruleset,
  context: ScoredContext,
): string {
  return titleFrom(game, options, usual, context, context.rules.options.target);
}

export const GOALS = {
  first: 'scored.first',
  'equal-turns': 'scored.equalTurns',
  'last-round': 'scored.lastRound',
};

/** The rules on opening and on winning. */
export function explainGoal({ say, rules }: ScoredContext, leastBank = 0): string[] {
  const { target, opening = 0, ending = 'first' } = rules.options;
  // An opening says nothing if every hold needs as much.
  return [
    ...(opening > leastBank ? [say('scored.opening', { opening })] : []),
    say(GOALS[ending], { target }),
  ];
}

function holdingWins(state: MidTurn, rules: ScoredContext['rules']): boolean {
  const { scores, turn, turnTotal, lastRound } = state;
  // Whoever began the last round may have left, and the others need not reach the target.
  return (
    (lastRound !== undefined || scores[turn!]! + turnTotal >= rules.options.target) &&
    rules.actions(state).includes('hold') &&
    moveStep(rules, scores.length, state, 'hold', []).state.winner === turn
  );
}

/** The plan that `roll until 20` asks for. `holdingAt` makes the game's own strategy for such a total. */
export function readUntil<
  S extends MidTurn,
  C extends { readonly rules: ScoredContext['rules'] },
  A,
>(
  [roll = '', until = '', number = '', ...rest]: readonly string[],
  { means }: Pick<ScoredContext, 'means'>,
  holdingAt: (points: number) => (state: S, context: C) => A,
): ((state: S, context: C) => A | 'roll') | undefined {
  // Words are split at commas, so 1,000 comes as two.
  const thousands = rest.findIndex((word) => !/^\d{3}$/.test(word));
  const groups = rest.splice(0, thousands < 0 ? Infinity : thousands);
  const points = readNumber([number, ...groups].join(','));
  const isPlan = means(roll, 'roll') && means(until, 'until') && isWhole(points, 1, 9_999_999);
  if (!isPlan || !rest.every((word) => means(word, 'with'))) return undefined;
  const strategy = holdingAt(points);
  return (state, context) => {
    const action = strategy(state, context);
    // With a last round to come, the target is no reason to stop short of what was asked.
    const isShort = action === 'hold' && state.turnTotal < points;
    const isSafe = context.rules.options.ending !== 'last-round';
    return isShort && !isSafe && !holdingWins(state, context.rules) ? 'roll' : action;
  };
}

/** The opening, if the mover has yet to make it, and otherwise 0. */
function openingFor(
  { scores, turn, opened }: MidTurn,
  { options }: ScoredContext['rules'],
): number {
  const isNew = opened ? !opened[turn!] : scores[turn!] === 0;
  return isNew ? (options.opening ?? 0) : 0;
}

/** How far short of a hold the turn is, if it is short. */
export function whyNotHold(state: MidTurn, { say, rules }: ScoredContext): string | undefined {
  const opening = openingFor(state, rules);
  const least = Math.max(opening, rules.options.leastBank ?? 0);
  const phrase = least === opening ? 'scored.shortOfOpening' : 'scored.shortOfHold';
  const count = least - state.turnTotal;
  return count > 0 ? say(phrase, { least, count }) : undefined;
}

/**
 * What the mover has banked, and what holding would do if that is worth saying. In `midTurn` no
 * rank table is shown, so it also gives the best of the other scores.
 */
export function holdingPrompt(state: MidTurn, context: ScoredContext, midTurn: boolean): string {
  const { say, rules } = context;
  const { target, opening = 0, leastBank = 0 } = rules.options;
  const { scores, turn, turnTotal } = state;
  const score = scores[turn!]!;
  const rival = bestRival(state);
  const facts = { score, target, opening, leastBank, rival, count: score };
  const toOpen = openingFor(state, rules);
  if (holdingWins(state, rules)) return say('scored.holdingWins', facts);
  if (state.lastRound) return say('scored.lastTurn', facts);
  if (turnTotal < Math.max(toOpen, leastBank))
    return say(toOpen < leastBank ? 'scored.mustReach' : 'scored.mustOpen', facts);
  return say(midTurn && rival > 0 ? 'scored.against' : 'scored.banked', facts);
}

type SharedEvent = Readonly<
  | { type: 'held'; seat: number; points: number; score: number }
  | { type: 'won'; seat: number; score: number }
  | { type: 'left' | 'last-round'; seat: number }
>;

export function tellShared(
  event: SharedEvent,
  { say }: Pick<ScoredContext, 'say'>,
): string | undefined {
  switch (event.type) {
    case 'held':
      return say(event.points === 0 ? 'scored.passed' : 'scored.held', {
        ...event,
        count: event.points,
      });
    case 'won':
      // The others have left before anybody scored.
      if (event.score === 0) return say('wins', event);
      return say('scored.won', { ...event, count: event.score });
    case 'last-round':
      return say('scored.lastRoundBegins', event);
    case 'left':
      return say('quits', event);
    default:
      // The rules may be an altered copy, with events of their own.
      return undefined;
  }
}

export const score = ({ scores }: Scored, seat: number): number => scores[seat]!;

export function status(
  { left }: Scored,
  seat: number,
  { say }: Pick<ScoredContext, 'say'>,
): string | undefined {
  return left.includes(seat) ? say('scored.left') : undefined;
}

/** The rules' ranks, but shared where only the seat told equal scores apart. `placed` keep theirs. */
export function sharedRanks(
  state: Scored,
  rules: ScoredContext['rules'],
  placed: readonly (number | null)[] = [state.winner],
): number[] {
  return shareRanks(state, rules.ranks(state), placed);
}
