import { checkOptions } from '../core/check.js';
import type { EventOf, Ruleset, StateOf } from '../core/ruleset.js';
import { checkRules, legalAction, mover } from '../core/step.js';
import { blamingFields, checkedMove, checkState, onCopy } from './guard.js';
import { checkModel, type Model } from './model.js';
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

export function outcomesWith<R extends Ruleset>(
  builtInModel: (rules: Ruleset) => Model | undefined,
  rules: R,
  state: StateOf<R>,
  action: unknown,
  options: { readonly model?: Model<R> | undefined },
): Outcome<R>[] {
  checkRules(rules);
  mover(checkState('The state', state));
  checkOptions(options, ['model']);
  const { model = builtInModel(rules) ?? {} } = options;
  const throwsOf = throwLister(rules, checkModel(model));
  return blamingFields(rules, state, () =>
    onCopy(state, (before) => {
      const legal = legalAction(rules.actions(before), action);
      return throwsOf(before, legal).map(({ chance, faces }) => {
        const after = checkedMove(rules, before, legal, [...faces]);
        return {
          chance,
          faces: [...faces],
          state: after.state,
          events: after.events,
        } as Outcome<R>;
      });
    }),
  );
}
