// What each action leads to in one position of a solved game.

import { withBlanks, type Odds } from '../odds/odds.js';
import type { Holds } from '../strategies/policy.js';
import type { PigAction } from '../rules/types.js';
import { holdIsBetter } from './best-turn.js';
import { playOut, type PlayOut } from './play-out.js';
import type { Situation } from './position.js';
import type { SolvedPig } from './solver.js';
import { turnsOf, type Turns } from './turn.js';

/** The chances that the mover wins, and that the other player does. */
type BothChances = readonly [mover: number, other: number];

interface Prospects {
  /** What the mover does, and what would be best: they differ only for a fixed policy. */
  readonly played: PigAction;
  readonly best: PigAction;
  /** Ask only about a legal action. */
  readonly after: (action: PigAction) => BothChances;
}

/** The mover's chances of losing after a roll that is not blank, and after a hold. */
type Losses = Readonly<Record<PigAction, number>> & { readonly holds: boolean };

function bestLosses({ target, rows }: Odds, solved: SolvedPig, situation: Situation): Losses {
  const { score, opponent, turnTotal, row, spot } = situation;
  const top = Math.min(turnTotal, target - score - 1);
  const { waiting, wiped, holds, rolls } = solved.planAt(score, opponent, top);
  const at = opponent * target + score;
  if (turnTotal === top)
    return { holds: holds[spot] === 1, roll: rolls[spot]!, hold: waiting[at + turnTotal]! };
  const { bust, wipe } = rows[row]!.onTarget;
  return { holds: true, roll: bust * waiting[at]! + wipe * wiped[opponent]!, hold: 0 };
}

const clamp = (chance: number): number => Math.min(1, Math.max(0, chance));

/** `fixed` is the policy in seat 1, if there is one. */
export function prospectsIn(
  odds: Odds,
  solved: SolvedPig,
  fixed?: Holds,
): (at: Situation) => Prospects {
  const best = turnsOf(odds, solved.holds);
  const seats: readonly [Turns, Turns] = [best, fixed ? turnsOf(odds, fixed) : best];
  let match: PlayOut | undefined;

  /** One action is forced, and the policy plays the rest of the turn. */
  function fixedLosses(holds: Holds, situation: Situation): Losses {
    const { score, opponent, turnTotal, row, spot } = situation;
    const loss = (action: PigAction): number =>
      1 - solved.against(seats[1](score, opponent, spot, action), opponent, score);
    const opened = score > 0 || turnTotal >= odds.opening;
    return {
      holds: score + turnTotal >= odds.target || (opened && holds(score, opponent, turnTotal, row)),
      roll: loss('roll'),
      hold: loss('hold'),
    };
  }

  return (situation) => {
    const { seat, score, opponent, turnTotal, spot, mayHold } = situation;
    const policy = seat === 1 ? fixed : undefined;
    const losses = policy ? fixedLosses(policy, situation) : bestLosses(odds, solved, situation);

    function chances(action: PigAction): BothChances {
      if (!solved.mayNeverEnd(score, opponent)) {
        const won = clamp(1 - losses[action]);
        return [won, 1 - won];
      }
      // The solver's values mix draws with wins and losses, so play the decisions out.
      match ??= playOut(odds, seats);
      const ending = match.from(situation, seats[seat]!(score, opponent, spot, action));
      return [clamp(ending[seat]!), clamp(ending[1 - seat]!)];
    }

    function after(action: PigAction): BothChances {
      if (action === 'hold' || !losses.holds || odds.blank === 0) return chances(action);
      const [rolled, held] = [chances('roll'), chances('hold')];
      return [withBlanks(odds, rolled[0], held[0]), withBlanks(odds, rolled[1], held[1])];
    }

    const wins = score + turnTotal >= odds.target;
    const better = policy ? wins || holdIsBetter(losses.hold, losses.roll) : losses.holds;
    return {
      played: mayHold && losses.holds ? 'hold' : 'roll',
      best: mayHold && better ? 'hold' : 'roll',
      after,
    };
  };
}
