import { diceFor, moveStep } from '../../core/move.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { someActions } from './guard.js';
import { sampler } from '../solvers/samples.js';

export interface SampleMove {
  readonly before: BaseState;
  readonly action: unknown;
  readonly faces: readonly number[];
  readonly after: BaseState;
}

/** Some moves of random play from `start`, the same ones every time. It starts again after each game. */
export function* samplePlay(
  rules: Ruleset,
  seats: number,
  start: BaseState,
  count: number,
  actionsAt: (state: BaseState) => readonly unknown[] = (state) => someActions(rules, state),
): Generator<SampleMove> {
  const below = sampler();
  for (let before = start, moves = 0; moves < count && start.turn !== null; moves++) {
    const actions = actionsAt(before);
    // A second draw favours throws, or most games of nerve would never get far.
    let action = actions[below(actions.length)];
    if (diceFor(rules, before, action).length === 0) action = actions[below(actions.length)];
    const faces = diceFor(rules, before, action).map((sides) => 1 + below(sides));
    const { state: after } = moveStep(rules, seats, before, action, [...faces]);
    yield { before, action, faces, after };
    before = after.turn === null ? start : after;
  }
}
