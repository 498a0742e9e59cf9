import { quote } from '../../../core/check.js';
import { broken, diceFor, moveStep } from '../../../core/move.js';
import type { BaseState, Ruleset } from '../../../core/ruleset.js';
import { MOST_THROWS } from '../../../turns/count-throws.js';
import { countThrows, throwLister } from '../../model/throws.js';
import { hashOf, sightKey } from './hash.js';
import { BYTES, tooLarge, type Budget } from './limits.js';

/** Visits each state that an action can lead to. `hash` is what the state's was before anything could change it. */
export type Follow = (
  state: BaseState,
  hash: number,
  action: unknown,
  visit: (after: BaseState, chance: number) => void,
) => void;

export function follower(rules: Ruleset, budget: Budget): Follow {
  const throwsOf = throwLister(rules, {});
  return (state, hash, action, visit) => {
    function play(faces: readonly number[]): BaseState {
      const after = moveStep(rules, 2, state, action, faces.slice()).state;
      if (hashOf(state) !== hash)
        throw broken('The state that rules or a strategy are given', 'left as it was', state);
      budget.addMove(after);
      return after;
    }
    const dice = diceFor(rules, state, action);
    if (dice.length === 0) {
      visit(play(dice), 1);
      return;
    }
    if (countThrows(dice) > MOST_THROWS) {
      const why = `${quote(action)} has more than ${MOST_THROWS} throws`;
      throw tooLarge('too-many-throws', why, MOST_THROWS, 'Throw fewer dice');
    }

    // Throws that lead to the same state are one. It is made again later, as there may be too many to hold.
    const branches = new Map<number, { faces: readonly number[]; chance: number }>();
    for (const { faces, chance } of throwsOf(state, action)) {
      const key = sightKey(play(faces), 0);
      const known = branches.get(key);
      if (known) known.chance += chance;
      else branches.set(key, { faces, chance });
    }
    const outer = budget.spread;
    const spread = { work: budget.work, share: 0 };
    budget.spread ??= spread;
    budget.bytes += BYTES.sight * branches.size;
    for (const { faces, chance } of branches.values()) {
      spread.share += 1 / branches.size;
      visit(play(faces), chance);
    }
    budget.bytes -= BYTES.sight * branches.size;
    budget.spread = outer;
  };
}
