// The count of the dice that a channel has thrown, loose or in games.

import { countFace, type CountedDie, type FaceCounts } from '../../dice/face-counts.js';
import { DOUBT, fairness } from '../../dice/fairness.js';
import { statistics } from '../../games/roller/statistics.js';
import { listUpTo } from '../../kit/call-hooks.js';
import { reply, say, type Command, type Draft } from '../replies/draft.js';

/** Larger dice are not counted. Past the other two, the kind unused for longest is forgotten. */
const MOST_SIDES = 1000;
const MOST_KINDS = 12;
const MOST_CHARACTERS = 8000;
const FATE = 'dF';

const numbersIn = (counts: string): number[] => JSON.parse(`[${counts}]`) as number[];

export function countDice(draft: Draft, dice: readonly CountedDie[]): void {
  const thrown: FaceCounts = new Map();
  for (const die of dice) if (die.sides > 1 && die.sides <= MOST_SIDES) countFace(thrown, die);
  if (thrown.size === 0) return;
  const known = new Map(draft.channel.counts);
  for (const [kind, faces] of thrown) {
    const die = `d${kind}`;
    const earlier = numbersIn(known.get(die) ?? '');
    known.delete(die);
    known.set(die, Array.from(faces, (count, face) => count + (earlier[face] ?? 0)).join());
  }
  const counts = [...known].slice(-MOST_KINDS);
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
