import { quote } from '../../../core/check.js';
import { broken, diceFor, moveStep } from '../../../core/move.js';
import type { BaseState, GameEvent, Ruleset, Step } from '../../../core/ruleset.js';
import { eventsSeen } from '../../../core/sight.js';
import { MOST_THROWS } from '../../../turns/count-throws.js';
import { countThrows, throwLister } from '../../model/throws.js';
import { hashOf, sightKey } from './hash.js';
import { BYTES, tooLarge, type Budget } from './limits.js';

/**
 * A number for the events that a seat sees on the way to a state, or 0 if it sees none. Where several
 * throws lead there it is their mean, so that what the state drops, such as their order, tells nothing.
 */
export type News = (seat: number) => number;

function newsIn(events: readonly GameEvent[], seat: number): number {
  const seen = eventsSeen(events, seat);
  return seen.length === 0 ? 0 : hashOf(seen) >>> 0;
}

/** The throws that lead to one state. Each seat's `news` is a sum, weighted by their chances. */
interface Branch {
  readonly faces: readonly number[];
  chance: number;
  readonly news: [number, number];
}

/** Visits each state that an action can lead to. `hash` is what the state's was before anything could change it. */
export type Follow = (
  state: BaseState,
  hash: number,
  action: unknown,
  visit: (after: BaseState, chance: number, news: News) => void,
) => void;

export function follower(rules: Ruleset, budget: Budget): Follow {
  const throwsOf = throwLister(rules, {});
  return (state, hash, action, visit) => {
    function play(faces: readonly number[]): Step<BaseState, GameEvent> {
      const step = moveStep(rules, 2, state, action, faces.slice());
      if (hashOf(state) !== hash)
        throw broken('The state that rules or a strategy are given', 'left as it was', state);
      budget.addMove(step.state);
      return step;
    }
    const dice = diceFor(rules, state, action);
    if (dice.length === 0) {
      const { state: after, events } = play(dice);
      visit(after, 1, (seat) => newsIn(events, seat));
      return;
    }
    if (countThrows(dice) > MOST_THROWS) {
      const why = `${quote(action)} has more than ${MOST_THROWS} throws`;
      throw tooLarge('too-many-throws', why, MOST_THROWS, 'Throw fewer dice');
    }

    // Throws that lead to the same state are one. It is made again later, as there may be too many to hold.
    const branches = new Map<number, Branch>();
    for (const { faces, chance } of throwsOf(state, action)) {
      const { state: after, events } = play(faces);
      const key = sightKey(after, 0);
      let branch = branches.get(key);
      if (!branch) branches.set(key, (branch = { faces, chance: 0, news: [0, 0] }));
      branch.chance += chance;
      for (const seat of [0, 1] as const) branch.news[seat] += chance * newsIn(events, seat);
    }
    const outer = budget.spread;
    const spread = { work: budget.work, share: 0 };
    budget.spread ??= spread;
    budget.bytes += BYTES.sight * branches.size;
    for (const { faces, chance, news } of branches.values()) {
      spread.share += 1 / branches.size;
      visit(play(faces).state, chance, (seat) => news[seat]! / chance);
    }
    budget.bytes -= BYTES.sight * branches.size;
    budget.spread = outer;
  };
}
