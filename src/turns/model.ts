import { isWhole } from '../core/check.js';
import type { Model, Ruleset } from '../core/ruleset.js';
import type { Throw, TurnStructure } from '../core/turn.js';
import { asCounted, isCounted } from './counted.js';
import type { Scored } from './seats.js';
import { allowed, banked, holdingOf, keyFor, turnDice, turnStep } from './structure.js';

/** Past the target only the lead matters, and alone in a game of rounds, only a `bank` reads a score. */
function scoresThatMatter(turns: TurnStructure, { scores }: Scored): readonly number[] {
  const { target, ending } = turns;
  if (target === undefined) return scores.length === 1 && !turns.bank ? [] : scores;
  const past = ending === 'equal-turns' ? Math.min(...scores) - target : 0;
  return past > 0 ? scores.map((score) => score - past) : scores;
}

/** The model of a game of turns. Its three hooks serve where the solver of turns does not apply. */
export function turnModel<R extends Ruleset<Scored>>(turns: TurnStructure): Model<R> {
  const { turn, target = Infinity, rounds, ending = 'first' } = turns;
  const throws = (state: Scored, action: unknown): readonly Throw[] =>
    turn.throws!(turns.turnOf(state), action);
  return {
    turns,
    byPosition: true,
    isPossible: (state: Scored) =>
      (!rounds || isWhole(state.roundsPlayed, 0, rounds - 1)) &&
      state.scores.every(
        (score, seat) =>
          Number.isFinite(score) &&
          (ending !== 'first' || score < target) &&
          (!turns.cardOf || turns.cardOf(state, seat) !== undefined),
      ),
    positionKey(state: Scored) {
      const { scores, left, lastRound, reached, roundsPlayed } = state;
      const current = turns.turnOf(state);
      return JSON.stringify([
        state.turn,
        turn.positionKey ? turn.positionKey(current) : current,
        scoresThatMatter(turns, state),
        turns.cardOf && scores.map((_, seat) => keyFor(turns.cardOf!(state, seat))),
        left,
        lastRound?.by,
        // While the seat that began the round stays, the order of play settles a tie.
        lastRound && left.includes(lastRound.by) && reached,
        rounds && roundsPlayed,
      ]);
    },
    ...(turn.throws && { throws: isCounted(turn) ? asCounted(throws) : throws }),
    candidates(state: Scored) {
      const current = turns.turnOf(state);
      const holding = holdingOf(turns, state, state.turn!);
      const actions = allowed(
        turns,
        current,
        turn.candidates?.(current) ?? turn.actions(current),
        holding,
      );
      if (ending !== 'first' && state.scores.length > 1) return actions;
      // Nothing beats winning at once, and that bounds a turn which could go on for ever.
      const winning = actions.filter((action) => {
        if (turnDice(turns, current, action).length > 0) return false;
        const { result } = turnStep(turns, current, action, []);
        return result !== undefined && banked(turns, result, holding)!.score >= target;
      });
      return winning.length > 0 ? winning : actions;
    },
  };
}
