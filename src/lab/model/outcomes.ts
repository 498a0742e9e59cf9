import { checkOptions } from '../../core/check.js';
import { moveStep } from '../../core/move.js';
import type { ActionOf, EventOf, Model, Ruleset, StateOf } from '../../core/ruleset.js';
import { asState, blamingFields, checkFields, hasNaN } from '../../core/state.js';
import { checkRules, legalAction, mover, seatsAt } from '../../core/step.js';
import { onCopy } from './guard.js';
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

/**
 * Every way that an action can turn out, with its chance. There is one for each throw, or, with a
 * model's `throws`, one for each effect. A built-in game brings its own model; `model: {}` sets it aside.
 *
 * @throws `limit-exceeded` past 300,000 throws.
 * @throws `illegal-action` if the action is not legal in that state.
 * @throws `game-over` if nobody is to move.
 * @throws `invalid-options` for a bad argument, an incomplete state, rules that change the state
 * that they are given, or a model whose throws do not fit or add up.
 * @example
 * ```ts
 * import { race } from 'roll-or-hold';
 * import { outcomes } from 'roll-or-hold/lab';
 *
 * const rules = race();
 * const again = outcomes(rules, rules.start(2).state, 'roll').filter(({ state }) => state.turn === 0);
 * console.log(again[0].chance.toFixed(3)); // 0.167
 * ```
 * @category Exact answers
 */
export function outcomes<R extends Ruleset>(
  rules: R,
  state: NoInfer<StateOf<R>>,
  action: NoInfer<ActionOf<R>>,
  options: { readonly model?: NoInfer<Model<R>> | undefined } = {},
): Outcome<R>[] {
  checkRules(rules);
  mover(asState('The state', state));
  checkOptions(options, ['model']);
  const { model = ownModel(rules) ?? {} } = options;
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
