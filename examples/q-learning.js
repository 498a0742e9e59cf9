// A Q-learning agent teaches itself Pig to 20 with a four-sided die. (With six sides, best play to
// so small a target is simply to roll.) The lab says exactly how far it is from optimal.

import { pig, seeded, step } from 'roll-or-hold';
import { evaluate, holdWhen, optimal } from 'roll-or-hold/lab';

const TARGET = 20;
const rules = pig({ target: TARGET, sides: 4 });

// For each position and action: the mover's estimated win chance, and how often it was tried.
const value = new Float64Array(2 * TARGET ** 3);
const tries = new Uint32Array(value.length);
/** @type {(score: number, opponent: number, turnTotal: number) => number} Roll is here, and hold next. */
const indexOf = (score, opponent, turnTotal) =>
  2 * ((score * TARGET + opponent) * TARGET + turnTotal);
/** @param {import('roll-or-hold').PigState} state @param {number} seat */
const at = ({ scores, turnTotal }, seat) => indexOf(scores[seat], scores[1 - seat], turnTotal);

/** @param {import('roll-or-hold').PigState} state @param {number} seat */
function chanceOf(state, seat) {
  const mover = state.turn;
  if (mover === null) return state.winner === seat ? 1 : 0;
  const wins = state.scores[mover] + state.turnTotal >= TARGET;
  const best = wins ? 1 : Math.max(value[at(state, mover)], value[at(state, mover) + 1]);
  return mover === seat ? best : 1 - best;
}

let rng = seeded(1);
function learnFromOneGame() {
  let { state } = rules.start(2);
  while (state.turn !== null && state.scores[state.turn] + state.turnTotal < TARGET) {
    // Q-learning learns the best play whatever it tries, so it can explore all the time.
    const [die, next] = rng.roll(3);
    const holds = die === 1 && state.turnTotal > 0;
    const after = step(rules, state, holds ? 'hold' : 'roll', next);
    const i = at(state, state.turn) + Number(holds);
    value[i] += (chanceOf(after.state, state.turn) - value[i]) / (++tries[i]) ** 0.7;
    ({ state, rng } = after);
  }
}

// Pure while it is being evaluated, which is all that the exact tools need.
const agent = holdWhen(({ score, opponent, turnTotal }) => {
  const i = indexOf(score, opponent, turnTotal);
  return turnTotal > 0 && value[i + 1] > value[i];
});

console.log('  Games  Short of optimal');
for (let games = 1; games <= 1_000_000; games++) {
  learnFromOneGame();
  if (games < 100 || !Number.isInteger(Math.log10(games))) continue;
  const first = evaluate(rules, [agent, optimal]).winChances[0];
  const second = evaluate(rules, [optimal, agent]).winChances[1];
  console.log(`${String(games).padStart(7)}  ${(100 * (0.5 - (first + second) / 2)).toFixed(3)}%`);
}
