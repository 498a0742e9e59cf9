// Whether the target can be reached at all. `pig()` does not ask, since saves of such games load.

import { GameError } from '../../../core/error.js';
import { startingScores } from '../../../turns/head-start.js';
import { pointsAdded } from '../rules/house.js';
import { tableOf } from '../rules/table.js';
import type { PigSettings } from '../rules/types.js';
import { groupsOf } from './groups.js';

/** Makes a test of whether a player with some score could win in one lucky turn. */
export function canFinishFrom(options: PigSettings): (score: number) => boolean {
  const { target, overshoot } = options;
  const effects = groupsOf(tableOf(options))[0]!.map(({ effect }) => effect);
  const steps = effects.map(pointsAdded).filter((points) => points > 0);
  // A total can be banked if one throw in it, which may as well be the last, allows a hold.
  const totals = new Set(effects.filter((effect) => typeof effect === 'number'));
  if (!overshoot) return () => steps.length > 0 && totals.size > 0;

  // The shortest step can be repeated, so only the lowest total with each remainder matters.
  const shortest = steps.reduce((a, b) => Math.min(a, b), target + 1);
  const lowest = new Map<number, number>();
  const canBank = (total: number): boolean => (lowest.get(total % shortest) ?? Infinity) <= total;
  for (const total of totals) {
    if (total > target || canBank(total)) continue;
    lowest.set(total % shortest, total);
    for (const step of steps) totals.add(total + step);
  }
  return (score) => canBank(target - score);
}

/** The same for a whole game, in which a wipe may give a fresh start. */
export function canWinFrom(options: PigSettings): (score: number) => boolean {
  const canFinish = canFinishFrom(options);
  // Only row 0 counts: a player who cannot finish `two-sixes` has no room for the first 6.
  const wipes = groupsOf(tableOf(options))[0]!.some(({ effect }) => effect === 'wipe');
  return wipes && canFinish(0) ? () => true : canFinish;
}

/** The refusal for a game that none of these seats can win. */
export function unwinnable(options: PigSettings, seats: number): GameError | undefined {
  if (startingScores(options, seats).some(canWinFrom(options))) return undefined;
  const { target, overshoot } = options;
  return new GameError(
    'invalid-options',
    `Nobody can ever win: these dice cannot bank ${overshoot ? 'exactly ' : ''}${target}.`,
    { data: { reason: 'unwinnable', target } },
  );
}

export function checkWinnable(options: PigSettings, seats: number): void {
  const refusal = unwinnable(options, seats);
  if (refusal) throw refusal;
}
