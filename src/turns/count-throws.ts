// The different throws of some named dice, with their chances. No order of the dice is ever listed.

import { GameError } from '../core/error.js';
import type { Throw } from '../core/turn.js';
import type { DiceSet, Handful, DieKind } from './kinds.js';

/** The throws of one action: enough for seven six-sided dice in every order. */
export const MOST_THROWS = 300_000;
/** The faces of all those throws together, which bounds their memory. */
export const MOST_FACES = 20 * MOST_THROWS;

const NO_DICE: readonly Throw[] = [{ faces: [], chance: 1 }];

/** The logarithm of the ways to choose `k` of `n`, since the ways themselves can overflow. */
function logWays(n: number, k: number): number {
  let sum = 0;
  for (let i = 1; i <= Math.min(k, n - k); i++) sum += Math.log((n + 1 - i) / i);
  return sum;
}

/** Each of some throws with each of some others, all made less likely by `chance`. */
function together(first: readonly Throw[], second: readonly Throw[], chance = 1): Throw[] {
  return first.flatMap((a) =>
    second.map((b) => ({ faces: a.faces.concat(b.faces), chance: chance * a.chance * b.chance })),
  );
}

/** The throws of some dice of one kind. Each side is numbered on from `offset`. */
function throwsOfKind({ sides }: DieKind, dice: number, offset: number): Throw[] {
  const looks = [...new Set(sides)].map((look) => ({
    face: offset + sides.indexOf(look) + 1,
    logShare: Math.log(sides.filter((other) => other === look).length / sides.length),
  }));
  const throws: Throw[] = [];
  // Chooses the next look that any die has, and how many have it.
  function place(first: number, faces: number[], logChance: number): void {
    const left = dice - faces.length;
    if (left === 0) throws.push({ faces, chance: Math.exp(logChance) });
    for (let look = first; left > 0 && look < looks.length; look++) {
      const { face, logShare } = looks[look]!;
      for (let count = look === looks.length - 1 ? left : 1; count <= left; count++) {
        const more = faces.concat(new Array<number>(count).fill(face));
        place(look + 1, more, logChance + logWays(left, count) + count * logShare);
      }
    }
  }
  place(0, [], 0);
  return throws;
}

/** Kinds are drawn in their order, each die from the first place that its kind has in the cup. */
function throwsOfDraw({ kinds, span }: DiceSet, { count, cup }: Handful['draws'][number]): Throw[] {
  function fromKind(kind: number, wanted: number, passed: number): readonly Throw[] {
    if (wanted === 0) return NO_DICE;
    const own = cup[kind]!;
    const later = cup.slice(kind + 1).reduce((sum, each) => sum + each, 0);
    const throws = [];
    for (let taken = Math.max(0, wanted - later); taken <= Math.min(own, wanted); taken++) {
      const ways = logWays(own, taken) + logWays(later, wanted - taken);
      const chance = Math.exp(ways - logWays(own + later, wanted));
      const rest = fromKind(kind + 1, wanted - taken, passed + own - taken);
      throws.push(together(throwsOfKind(kinds[kind]!, taken, passed * span), rest, chance));
    }
    return throws.flat();
  }
  return [...fromKind(0, count, 0)];
}

/** How many ways some dice of one kind can fall. */
function waysOfKind({ sides }: DieKind, dice: number): number {
  return Math.round(Math.exp(logWays(new Set(sides).size + dice - 1, dice)));
}

function waysOfDraw({ kinds }: DiceSet, { count, cup }: Handful['draws'][number]): number {
  // By how many dice have been drawn from the kinds so far.
  let ways = [1];
  for (const [kind, own] of cup.entries()) {
    const next: number[] = [];
    for (let taken = 0; taken <= Math.min(own, count); taken++) {
      const falls = waysOfKind(kinds[kind]!, taken);
      for (let drawn = 0; drawn < ways.length && drawn + taken <= count; drawn++)
        next[drawn + taken] = (next[drawn + taken] ?? 0) + ways[drawn]! * falls;
    }
    ways = next;
  }
  return ways[count]!;
}

export function throwsOf(set: DiceSet, { held, draws, sides }: Handful): readonly Throw[] {
  const groups = [...new Set(held)].map((kind) => ({
    kind: set.kinds[kind]!,
    dice: held.filter((other) => other === kind).length,
  }));
  const count = [
    ...groups.map(({ kind, dice }) => waysOfKind(kind, dice)),
    ...draws.map((draw) => waysOfDraw(set, draw)),
  ].reduce((all, ways) => all * ways, 1);
  const dice = sides.length;
  const most = Math.min(MOST_THROWS, Math.floor(MOST_FACES / dice));
  if (count > most) {
    throw new GameError(
      'limit-exceeded',
      `${dice} dice fall in ${count < 1e12 ? count : 'over 10^12'} different ways, and at most ${most} can be counted. Throw fewer at once, or give one name to faces that do the same.`,
      { data: { reason: 'too-many-throws', dice, count: Math.min(count, Number.MAX_VALUE), most } },
    );
  }
  return [
    ...groups.map(({ kind, dice }) => throwsOfKind(kind, dice, 0)),
    ...draws.map((draw) => throwsOfDraw(set, draw)),
  ].reduce<readonly Throw[]>((all, throws) => together(all, throws), NO_DICE);
}
