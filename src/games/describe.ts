// Rules, positions and statistics in words.

import type { PigAction, PigRules, PigState } from './pig/types.js';
import type { RaceRules, RaceState } from './race/types.js';
import type { Statistics } from './roller/statistics.js';
import { percent } from '../kit/clean.js';
import { listOf } from './old-narrate.js';

const SUMMARIES = {
  classic: 'A 1 busts. Any other face adds itself.',
  piglet: 'A 1 busts. Any other face adds 1.',
  'two-dice': 'Two dice add their sum. One 1 busts. Two 1s also wipe your score.',
  big: 'Two dice add their sum, and doubles twice that. One 1 busts. Two 1s add 25.',
  'two-sixes':
    'A 1 busts. Any other face adds itself, but a 6 straight after a 6 busts and wipes your score.',
};

export function title({ id, options }: PigRules | RaceRules): string {
  const variant =
    'variant' in options && options.variant !== 'classic' ? ` (${options.variant})` : '';
  return `${id === 'pig' ? 'Pig' : 'The Game of Dice'}${variant} to ${options.target}`;
}

export function rulesText(rules: PigRules | RaceRules): string[] {
  if (rules.id === 'race') {
    const { target, until } = rules.options;
    return [
      'Roll one die and add it to your score.',
      'A 6 earns another roll. Two 1s in a row cost your next turn.',
      `The first to reach ${target} wins${until === 'all' ? ', and the others play on for their places' : ''}.`,
    ];
  }
  const { target, sides, variant, ending } = rules.options;
  return [
    'Roll to build a turn total, and hold to bank it. A bust loses it.',
    SUMMARIES[variant] + (sides === 6 ? '' : ` A die has ${sides} sides.`),
    ending === 'first'
      ? `The first to bank ${target} wins.`
      : `Whoever leads alone with ${target} or more at the end of a round wins.`,
  ];
}

export function throwsText({ throws, turnTotal }: PigState, most?: number): string {
  return `Throws: ${listOf(
    throws.map((faces) => faces.join('+')),
    most,
  )} (${turnTotal} at stake)`;
}

/** A row of the rank table. The name goes last, so the numbers line up whatever its width. */
export interface RankRow {
  readonly numbers: string;
  readonly seat: number;
  readonly note: string;
}

export function rankRows(state: PigState | RaceState, ranks: readonly number[]): RankRow[] {
  const { scores, left } = state;
  const rankWidth = String(scores.length).length;
  const scoreWidth = String(Math.max(...scores)).length;
  function note(seat: number): string {
    if (left.includes(seat)) return ' (left)';
    if (!('ones' in state) || state.turn === null) return '';
    return state.finished.includes(seat)
      ? ' (finished)'
      : state.ones[seat] === 2
        ? ' (misses a turn)'
        : '';
  }
  return [...scores.keys()]
    .sort((a, b) => ranks[a]! - ranks[b]!)
    .map((seat) => ({
      numbers: `${String(ranks[seat]).padStart(rankWidth)}. ${String(scores[seat]).padStart(scoreWidth)}`,
      seat,
      note: note(seat),
    }));
}

const NOT_EXACT = 'No exact answer is available for this game, so';
export const KEEPS_PACE = `${NOT_EXACT} the computer plays the keep-pace rule.`;

export function computerName(level: string): string {
  return `Computer (${level})`;
}

export function hintText(advice: {
  readonly action: PigAction;
  readonly roll?: number;
  readonly hold?: number | null;
}): string {
  const { action, roll, hold } = advice;
  if (roll === undefined) return `Hint: ${action}. ${NOT_EXACT} this is the keep-pace rule.`;
  return `Hint: ${action}. With best play you win ${percent(roll)} by rolling${typeof hold === 'number' ? ` and ${percent(hold)} by holding` : ''}.`;
}

export function statisticsText({ throws, dice, sixes, modes, mean }: Statistics): string[] {
  if (mean === null) return ['No dice have been thrown yet.'];
  return [
    `Throws so far: ${throws} (${dice} ${dice === 1 ? 'die' : 'dice'})`,
    `Number of 6s: ${sixes}`,
    `Most frequent face: ${listOf(modes, 20)}`,
    `Mean face: ${mean.toFixed(2)}`,
  ];
}
