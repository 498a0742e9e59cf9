import { checkOptions } from '../../core/check.js';
import { moveStep } from '../../core/move.js';
import type { BaseState, EventOf, Model, Ruleset, StateOf } from '../../core/ruleset.js';
import { checkFields, checkRules, hasNaN, legalAction, mover, seatsAt } from '../../core/step.js';
import { blamingFields, checkState, onCopy } from './guard.js';
import { checkModel, ownModel } from './model.js';
import { throwLister } from './throws.js';

/**
 * One way that an action can turn out.
 *
 * @category Exact answers
 */
export interface Outcome<R extends Ruleset = Ruleset> {
  /** From 0 to 1. With a model, it is that of all the throws that this one stands for. */
  readonly chance: number;
  /** One face for each die. */
  readonly faces: readonly number[];
  /** The state afterwards. */
  readonly state: StateOf<R>;
  /** What happened. */
  readonly events: readonly EventOf<R>[];
}

export function outcomesWith(
  builtInModel: (rules: Ruleset) => Model | undefined,
  rules: Ruleset,
  state: BaseState,
  action: unknown,
  options: { readonly model?: Model | undefined },
): Outcome[] {
  checkRules(rules);
  mover(checkState('The state', state));
  checkOptions(options, ['model']);
  const { model = ownModel(rules) ?? builtInModel(rules) ?? {} } = options;
  const throwsOf = throwLister(rules, checkModel(model));
  return blamingFields(rules, state, () =>
    onCopy(state, (before) => {
      const legal = legalAction(rules.actions(before), action);
      const seats = seatsAt(rules, before);
      return throwsOf(before, legal).map(({ chance, faces }) => {
        const { state, events } = moveStep(rules, seats, before, legal, [...faces]);
        if (hasNaN(state)) checkFields(rules, { ...before });
        return { chance, faces: [...faces], state, events };
      });
    }),
  );
}
