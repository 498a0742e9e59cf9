import type { Ruleset } from '../../core/ruleset.js';
import type { Run, Runner } from './run.js';

/** Quicker ways to the lab's answers that a game may know. Each is undefined where it does not apply. */
export interface Shortcuts {
  /** Refuses a run in which no game could end from the opening. */
  readonly check: (run: Run) => void;
  /** A tuned loop that plays the very games that `play` would. */
  readonly runner: (run: Run) => Runner | undefined;
  /** The exact result of these strategies, in seat order, in a game that has no draws. */
  readonly evaluate: (
    rules: Ruleset,
    seated: readonly unknown[],
  ) => { readonly winChances: readonly number[]; readonly unfinished: number } | undefined;
}
