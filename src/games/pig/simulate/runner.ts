// The tuned paths for Pig. Policies play on a few numbers, with no states and no events. A property
// test holds each path to the very games that `play` gives.

import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { drawFace } from '../../../core/draw.js';
import { addGame } from '../../../lab/simulate/results.js';
import { blame, contextsOf, type Run, type Runner } from '../../../lab/simulate/run.js';
import { chosenAction } from '../../../lab/strategies/strategy.js';
import { gameWords } from '../../../lab/strategies/streams.js';
import { isOurPig, pigMoves } from '../rules/rules.js';
import { mayHold, sidesOf, tableOf } from '../rules/table.js';
import type { PigRules } from '../rules/types.js';
import { isPolicy } from '../strategies/policy.js';
import { playDuel } from './duel.js';
import { LARGEST_PAIR_TARGET, pairRunner } from './pair.js';
import { flatten, policyRunner, WIPE } from './policies.js';

/** Plain functions need real states, but not the checks that `apply` makes of a stranger's move. */
function functionRunner(run: Run, rules: PigRules): Runner {
  const { strategies, seed, maxMoves } = run;
  const { roll, hold } = pigMoves(rules.options);
  const table = tableOf(rules.options);
  const sides = table.dice.map(sidesOf);
  const firstDie = sides[0]!;

  return (index, tally) => {
    const contexts = contextsOf(run, index);
    const generator = xoroshiro128plusFromState(gameWords(seed, index));
    let { state } = rules.start(strategies.length);
    let moves = 0;
    try {
      for (; state.turn !== null && moves < maxMoves; moves++) {
        const seat = state.turn;
        const action = strategies[seat]!(state, contexts[seat]!);
        if (action === 'roll') {
          const faces = [drawFace(generator, firstDie)];
          for (let i = 1; i < sides.length; i++) faces.push(drawFace(generator, sides[i]!));
          state = roll(state, seat, faces).state;
        } else {
          if (action !== 'hold' || !mayHold(rules.options, table, state))
            chosenAction(rules.actions(state), action);
          state = hold(state, seat).state;
        }
      }
    } catch (error) {
      throw blame(error, state.turn!, index);
    }
    addGame(tally, state.winner ?? undefined, moves, maxMoves);
  };
}

/** The fastest way to play this run, if its rules are Pig's own. */
export function pigRunner(run: Run): Runner | undefined {
  const { rules, strategies, seed, maxMoves } = run;
  if (!isOurPig(rules)) return undefined;
  const seated = (strategies as readonly unknown[]).filter(isPolicy);
  if (seated.length < strategies.length || rules.options.ending === 'last-round')
    return functionRunner(run, rules);

  const { target, ending, opening, overshoot, headStart } = rules.options;
  const table = flatten(tableOf(rules.options));
  const { points, nextRow, plainSides } = table;
  const policies = seated.map(({ holdsFor }) => holdsFor(rules, seated.length));
  const oneDie = plainSides > 0 && tableOf(rules.options).dice.length === 1;
  const plainDie = oneDie && !points.includes(WIPE) && !nextRow.includes(1);
  const plainGame = ending === 'first' && !(opening ?? overshoot ?? headStart);
  if (seated.length === 2 && plainDie && plainGame) {
    const faces = points.slice(0, plainSides);
    const [first, second] = seated.map(({ holdsAt }) => holdsAt);
    if (first && second) {
      const duel = { points: faces, target, first, second, maxMoves };
      return (index, tally) => {
        playDuel(duel, gameWords(seed, index), tally);
      };
    }
    if (target <= LARGEST_PAIR_TARGET) return pairRunner(run, faces, target, policies);
  }
  return policyRunner(run, rules.options, table, policies);
}
