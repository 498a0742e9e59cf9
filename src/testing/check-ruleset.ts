import fc from 'fast-check';
import { checkCallback, checkOptions, mustBe, whole } from '../core/check.js';
import { moveOf, type Move } from '../core/entry.js';
import { messageOf } from '../core/error.js';
import type { Game } from '../core/game.js';
import { isRecord } from '../core/json.js';
import { entries } from '../core/log.js';
import type { EventOf, Model, Ruleset, StateOf } from '../core/ruleset.js';
import { hashSeed } from '../core/seed.js';
import { checkRules } from '../core/step.js';
import { checkModel, ownModel } from '../lab/model/model.js';
import { BrokenLaw, checkPosition, checkSave, lawBehind, watched } from './laws.js';
import { modelLaw } from './model-law.js';
import { MAX_MOVES, playScript, scriptArbitrary, type Script } from './script.js';
import { checkSecrets } from './sight-laws.js';

/**
 * One move, as a law sees it.
 *
 * @category Testing
 */
export interface Transition<R extends Ruleset = Ruleset> {
  /** The rules under test. */
  readonly rules: R;
  /** The state before the move. */
  readonly before: StateOf<R>;
  /** What was played. */
  readonly move: Move<R>;
  /** The state afterwards. */
  readonly after: StateOf<R>;
  /** What happened. */
  readonly events: readonly EventOf<R>[];
}

/**
 * Something that must be true of every move. A law is broken when it returns `false` or throws.
 *
 * @category Testing
 */
export type Law<R extends Ruleset = Ruleset> = (transition: Transition<R>) => unknown;

/**
 * Options of {@link checkRuleset}.
 *
 * @category Testing
 */
export interface CheckOptions<R extends Ruleset = Ruleset> {
  /** Laws of your own, by name. */
  readonly laws?: Readonly<Record<string, Law<R>>> | undefined;
  /** A model for `analyse`, to be held to the law that it is true of the rules. Default: their own. */
  readonly model?: Model<R> | undefined;
  /** How many games to try. Default 100. */
  readonly runs?: number | undefined;
  /** The longest game to try. Default 2,000. */
  readonly maxMoves?: number | undefined;
  /** Which games are tried. Default 0, so a check never fails by chance. */
  readonly seed?: number | string | undefined;
  /** Hears how many games were played, and how many ended. Default: a console warning if none did. */
  readonly onReport?:
    ((report: { readonly games: number; readonly ended: number }) => void) | undefined;
}

/** A law that breaks only late in a long game could otherwise be shrunk for minutes. */
const SHRINKING_MOVES = 30_000;
/** A counterexample shows this many of its last moves. */
const MOVES_SHOWN = 50;

function checkLaw<R extends Ruleset>(name: string, law: Law<R>, transition: Transition<R>): void {
  let answer: unknown;
  try {
    answer = law(transition);
  } catch (error) {
    throw new BrokenLaw(name, messageOf(error), error);
  }
  if (answer instanceof Promise) throw new BrokenLaw(name, 'a law cannot be async.');
  if (answer === false) {
    throw new BrokenLaw(
      name,
      `the state went from ${JSON.stringify(transition.before)} to ${JSON.stringify(transition.after)}.`,
    );
  }
}

function describeMoves(game: Game | undefined): string {
  if (!game) return 'It fails at the start.';
  const moves = entries(game, 1)
    .map(moveOf)
    .map((move) =>
      move.type === 'played'
        ? `\n  seat ${move.seat} plays ${JSON.stringify(move.action)} and throws [${move.faces.join(', ')}]`
        : `\n  seat ${move.seat} leaves`,
    );
  return `With ${game.players.length} seats, after ${moves.length} moves:${moves.length > MOVES_SHOWN ? '\n  …' : ''}${moves.slice(-MOVES_SHOWN).join('')}`;
}

/**
 * Plays random games, and throws an `Error` with a shrunk counterexample if the rules break a
 * general law or one of yours. It works inside any test runner, or none.
 *
 * @throws A plain `Error` if a law is broken. It names the law and shows the moves.
 * @throws `invalid-options` or `invalid-seed` for a bad argument.
 * @example
 * ```ts
 * import { race } from 'roll-or-hold';
 * import { checkRuleset } from 'roll-or-hold/testing';
 *
 * checkRuleset(race(), {
 *   laws: {
 *     'scores never fall': ({ before, after }) =>
 *       after.scores.every((score, seat) => score >= (before.scores[seat] ?? 0)),
 *   },
 * });
 * ```
 * @category Testing
 */
export function checkRuleset<R extends Ruleset>(
  rules: R,
  options: NoInfer<CheckOptions<R>> = {},
): void {
  checkRules(rules);
  checkOptions(options, ['laws', 'model', 'runs', 'maxMoves', 'seed', 'onReport']);
  const {
    laws = {},
    model = ownModel(rules),
    runs = 100,
    maxMoves = MAX_MOVES,
    seed = 0,
    onReport,
  } = options;
  checkCallback('onReport', onReport);
  if (!isRecord(laws) || Object.values(laws).some((law) => typeof law !== 'function')) {
    throw mustBe('laws', 'an object of functions', laws);
  }
  const checkModelAt = model === undefined ? undefined : modelLaw(rules, checkModel(model));

  const report = { games: 0, ended: 0 };
  let failed = false;
  let spent = 0;
  function keepsLaws(script: Script): void {
    // Passing from here on leaves fast-check with the smallest failure so far.
    if (spent > SHRINKING_MOVES) return;
    let last: Game<R> | undefined;
    const left: number[] = [];
    try {
      const end = playScript(watched(rules), script, (game) => {
        if (failed) spent++;
        const before = last?.state;
        last = game;
        const move = game.lastMove;
        if (move?.type === 'left') left.push(move.seat);
        checkPosition(game, before, left);
        checkSecrets(rules, game);
        if (!before || !move) {
          checkModelAt?.(game.state);
          return;
        }
        checkModelAt?.(game.state, 'action' in move ? { before, action: move.action } : undefined);
        const transition = { rules, before, move, after: game.state, events: game.events };
        for (const [name, law] of Object.entries(laws)) checkLaw(name, law, transition);
      });
      checkSave(end, rules);
      report.games++;
      if (end.state.turn === null) report.ended++;
    } catch (error) {
      failed = true;
      const broken =
        error instanceof BrokenLaw
          ? error
          : new BrokenLaw(lawBehind(error), messageOf(error), error);
      throw new Error(`${rules.id} breaks ${broken.message}\n${describeMoves(last)}`, {
        cause: error,
      });
    }
  }

  const property = fc.property(scriptArbitrary(rules, maxMoves), keepsLaws);
  const outcome = fc.check(property, { numRuns: whole('runs', runs, 1), seed: hashSeed(seed)[3] });
  if (outcome.failed) throw outcome.errorInstance;
  // Not returned, since Jest fails a test whose function returns a value.
  if (onReport) {
    onReport(report);
  } else if (report.ended === 0) {
    // eslint-disable-next-line no-restricted-globals -- A pass that says so little must not be silent.
    console.warn(`checkRuleset: 0 of ${report.games} games of ${rules.id} ended. Can it end?`);
  }
}
