// The tuned paths for Pig. Policies play on a few numbers, with no states and no events. A property
// test holds each path to the very games that `play` gives.

import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { drawFace } from '../../core/draw.js';
import { legalAction } from '../../core/step.js';
import type { PigRules } from './types.js';
import { isGenuinePig, uncheckedMoves } from './rules.js';
import { VARIANTS } from './variants.js';
import { everyThrow } from './odds.js';
import { policyOf, type Holds } from './policy.js';
import { addGame } from '../../lab/results.js';
import { playDuel } from './run-duel.js';
import { blame, contextsOf, type Run, type Runner } from '../../lab/run.js';
import { gameWords } from '../../lab/streams.js';

const BUST = -1;
const WIPE = -2;

/** For each throw, and then each primed one: BUST, WIPE, or twice the points, plus 1 if it primes. */
function outcomeTable(options: PigRules['options']): Int32Array {
  return Int32Array.from(everyThrow(options).flat(), ({ worth, primes }) =>
    worth === 'bust' ? BUST : worth === 'wipe' ? WIPE : worth * 2 + primes,
  );
}

function bestOther(scores: Int32Array, seat: number): number {
  let best = 0;
  for (let other = 0; other < scores.length; other++)
    if (other !== seat) best = Math.max(best, scores[other]!);
  return best;
}

function policyRunner(
  { seed, maxMoves }: Run,
  options: PigRules['options'],
  outcomes: Int32Array,
  policies: readonly Holds[],
): Runner {
  const { target, sides } = options;
  const twoDice = VARIANTS[options.variant].dice === 2;
  const equalTurns = options.ending === 'equal-turns';
  const scores = new Int32Array(policies.length);
  const last = policies.length - 1;

  return (index, tally) => {
    const generator = xoroshiro128plusFromState(gameWords(seed, index));
    let winner: number | undefined;
    let seat = 0;
    let moves = 0;
    scores.fill(0);
    try {
      for (; winner === undefined && moves < maxMoves; seat = seat === last ? 0 : seat + 1) {
        const holds = policies[seat]!;
        const score = scores[seat]!;
        const opponent = bestOther(scores, seat);
        const winning = Math.max(target, opponent + 1) - score;
        for (let turnTotal = 0, primed = 0; ;) {
          if (
            ++moves > maxMoves ||
            turnTotal >= winning ||
            holds(score, opponent, turnTotal, primed)
          ) {
            scores[seat] = score + turnTotal;
            break;
          }
          let thrown = primed * sides + drawFace(generator, sides) - 1;
          if (twoDice) thrown = thrown * sides + drawFace(generator, sides) - 1;
          const outcome = outcomes[thrown]!;
          if (outcome === WIPE) scores[seat] = 0;
          if (outcome < 0) break;
          turnTotal += outcome >> 1;
          primed = outcome & 1;
        }
        if (equalTurns && seat < last) continue;
        const leader = equalTurns ? scores.indexOf(Math.max(...scores)) : seat;
        if (scores[leader]! >= target && scores[leader]! > bestOther(scores, leader))
          winner = leader;
      }
    } catch (error) {
      throw blame(error, seat, index);
    }
    addGame(tally, winner, moves, maxMoves);
  };
}

/** Plain functions need real states, but not the checks that `apply` makes of a stranger's move. */
function functionRunner(run: Run, rules: PigRules): Runner {
  const { strategies, seed, maxMoves } = run;
  const { roll, hold } = uncheckedMoves(rules);
  const { sides, variant } = rules.options;
  const twoDice = VARIANTS[variant].dice === 2;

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
          const face = drawFace(generator, sides);
          state = roll(state, seat, twoDice ? [face, drawFace(generator, sides)] : [face]).state;
        } else {
          if (action !== 'hold') legalAction(rules.actions(state), action);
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
  if (!isGenuinePig(rules)) return undefined;
  const seated = strategies.flatMap((strategy) => policyOf(strategy) ?? []);
  if (seated.length < strategies.length) return functionRunner(run, rules);

  const { target, sides, ending } = rules.options;
  const outcomes = outcomeTable(rules.options);
  const [first, second] = seated.map(({ threshold }) => threshold);
  const plainDie = outcomes.length === sides && !outcomes.includes(WIPE);
  if (first && second && seated.length === 2 && plainDie && ending === 'first') {
    const duel = { outcomes, target, first, second, maxMoves };
    return (index, tally) => {
      playDuel(duel, gameWords(seed, index), tally);
    };
  }
  return policyRunner(
    run,
    rules.options,
    outcomes,
    seated.map(({ plan }) => plan(rules, seated.length)),
  );
}
