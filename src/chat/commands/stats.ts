// The count of the dice that a channel has thrown, loose or in games.

import { DOUBT, fairness } from '../../dice/fairness.js';
import { statistics } from '../../games/roller/statistics.js';
import { listUpTo } from '../../kit/call-hooks.js';
import { reply, say, type Command, type Draft } from '../replies/draft.js';

export interface Counted {
  readonly sides: number;
  readonly face: number;
  readonly fate?: true;
  /** Such a die's `face` is what it shows, and does not say which side came up. */
  readonly faces?: readonly number[];
}

/** Larger dice are not counted. Past the other two, the kind unused for longest is forgotten. */
const MOST_SIDES = 1000;
const MOST_KINDS = 12;
const MOST_CHARACTERS = 8000;
const FATE = 'dF';

const numbersIn = (counts: string): number[] => JSON.parse(`[${counts}]`) as number[];

export function countDice(draft: Draft, dice: readonly Counted[]): void {
  const { counts: before } = draft.channel;
  const changed = new Map<string, number[]>();
  for (const { sides, face, fate, faces } of dice) {
    if (faces || sides < 2 || sides > MOST_SIDES) continue;
    const die = fate ? FATE : `d${sides}`;
    if (!changed.has(die)) {
      const known = before.find(([name]) => name === die);
      changed.set(die, known ? numbersIn(known[1]) : new Array<number>(sides).fill(0));
    }
    changed.get(die)![fate ? face + 1 : face - 1]!++;
  }
  if (changed.size === 0) return;
  const counts = [
    ...before.filter(([die]) => !changed.has(die)),
    ...Array.from(changed, ([die, faces]) => [die, faces.join()] as const),
  ].slice(-MOST_KINDS);
  while (
    counts.length > 1 &&
    counts.reduce((sum, [, faces]) => sum + faces.length, 0) > MOST_CHARACTERS
  )
    counts.shift();
  draft.channel = { ...draft.channel, counts };
}

function summary(draft: Draft, die: string, counts: readonly number[], most: number): string {
  const { dice, mean, modes, sixes } = statistics({ throws: 0, counts });
  const shift = die === FATE ? -2 : 0;
  const faces = modes.map((face) => face + shift);
  const listed = listUpTo(Math.min(most, 6), (phrase, facts) => say(draft, phrase, facts), faces);
  const text = say(draft, 'stats', { die, count: dice, mean: mean! + shift, modes: listed });
  return counts.length < 6 ? text : `${text} ${say(draft, 'statsSixes', { count: sixes })}`;
}

function verdict(draft: Draft, counts: readonly number[]): string {
  const { pValue } = fairness(counts);
  if (pValue === null) return say(draft, 'statsTooFew');
  return say(draft, pValue < DOUBT ? 'statsUneven' : 'statsFair', { pValue });
}

export const stats: Command = (draft) => {
  const { counts, mixed } = draft.channel;
  const kinds = counts
    .map(([die, faces]) => [die, numbersIn(faces)] as const)
    .sort((a, b) => a[1].length - b[1].length);
  const earlier = mixed && say(draft, 'statsMixed', { count: mixed.throws });
  reply(draft, 'info', (most) => {
    const lines = kinds.map(
      ([die, faces]) => `${summary(draft, die, faces, most)} ${verdict(draft, faces)}`,
    );
    if (earlier) lines.push(summary(draft, earlier, numbersIn(mixed.counts), most));
    return lines.length > 0 ? lines : [say(draft, 'statsNone')];
  });
};
