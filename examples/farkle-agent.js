// A small agent teaches itself Farkle to 2,000, and the solver says what its moves cost.
// It learns one table: for the dice left and the points at stake, what rolling on is worth.

import { farkle } from 'roll-or-hold';
import {
  analyse,
  farkleLevels,
  randomPlay,
  review,
  simulate,
  simulatedGame,
} from 'roll-or-hold/lab';
import { writeChart } from './chart.js';

/** @import { FarkleAction, FarkleRules, FarkleState } from 'roll-or-hold' */
/** @import { SimulatedMove, Strategy } from 'roll-or-hold/lab' */

const TARGET = 2000;
const rules = farkle({ target: TARGET });

/** @type {Map<string, { points: number, tries: number }>} */
const table = new Map();
/** @param {FarkleState} state */
const keyOf = ({ diceLeft, turnTotal }) => `${diceLeft} ${turnTotal}`;

/**
 * Each legal action, with the points that the agent expects the turn to bank after it, the best first.
 * @param {FarkleState} state
 * @returns {{ action: FarkleAction, points: number }[]}
 */
function choices(state) {
  const rated = rules.actions(state).map((action) => {
    if (action === 'hold') return { action, points: state.turnTotal };
    if (action === 'roll') return { action, points: table.get(keyOf(state))?.points ?? 0 };
    return { action, points: choices(rules.apply(state, action, []).state)[0].points };
  });
  return rated.sort((a, b) => b.points - a.points);
}

/**
 * Q-learning: a roll is worth the best that can be done after it.
 * @param {SimulatedMove<FarkleRules>} move
 */
function learn({ before, action, after }) {
  if (action !== 'roll') return;
  const { points, tries } = table.get(keyOf(before)) ?? { points: 0, tries: 0 };
  const seen = after.turn === before.turn ? choices(after)[0].points : 0;
  table.set(keyOf(before), {
    points: points + (seen - points) / (tries + 1) ** 0.8,
    tries: tries + 1,
  });
}

/** @type {Strategy<FarkleRules>} */
const agent = (state) => {
  const canWin = state.scores[state.turn ?? 0] + state.turnTotal >= TARGET;
  return canWin && state.thrown.length === 0 ? 'hold' : choices(state)[0].action;
};

/** @type {Strategy<FarkleRules>} */
const explorer = (state, context) => (context.random() < 0.5 ? randomPlay : agent)(state, context);

const analysis = analyse(rules);

/**
 * The win chance that a player's moves throw away in a game, whatever the dice then do. That leaves
 * out most of the luck, so it takes far fewer games to measure than a win rate does.
 * @param {Strategy<FarkleRules>} strategy
 */
function costOf(strategy) {
  const seats = [strategy, strategy];
  const seed = 'test';
  /** @param {{ index: number }} game */
  function cost({ index }) {
    const moves = review(simulatedGame(rules, seats, { seed, index }), analysis);
    return moves.reduce((sum, move) => sum + move.cost, 0) / seats.length;
  }
  const { mean, interval } = simulate(rules, seats, { games: 60, seed, measures: { cost } })
    .measures.cost;
  return { cost: mean, low: interval[0], high: interval[1] };
}

const curve = [];
let played = 0;
for (const games of [10, 30, 100, 300, 1000, 3000]) {
  const training = { firstGame: played, games: games - played, seed: 'train', onMove: learn };
  simulate(rules, [explorer, explorer], training);
  played = games;
  curve.push({ name: `after ${games} games`, games, ...costOf(agent) });
}
const levels = Object.entries(farkleLevels).map(([name, level]) => ({ name, ...costOf(level) }));

/** @param {number} chance */
const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
console.log('Win chance thrown away in a game:');
for (const { name, cost, high } of [...curve, ...levels])
  console.log(`${name.padEnd(17)}${percent(cost).padStart(6)} ± ${percent(high - cost)}`);

await writeChart('farkle-agent.svg', {
  title: ['An agent learns Farkle to 2,000,', "beside the computer's levels"],
  width: 240,
  height: 230,
  data: { values: curve },
  encoding: {
    y: {
      field: 'cost',
      type: 'quantitative',
      title: 'Win chance thrown away in a game',
      axis: { format: '.0%', tickCount: 5 },
    },
  },
  config: { axis: { grid: false } },
  layer: [
    {
      encoding: {
        x: {
          field: 'games',
          type: 'quantitative',
          title: 'Games of training',
          scale: { type: 'log', nice: false },
          axis: { values: curve.map(({ games }) => games) },
        },
      },
      layer: [
        {
          mark: { type: 'area', opacity: 0.2 },
          encoding: { y: { field: 'low' }, y2: { field: 'high' } },
        },
        { mark: { type: 'line', point: true } },
      ],
    },
    {
      data: { values: levels },
      layer: [
        { mark: { type: 'rule', color: 'gray', strokeDash: [4, 4] } },
        {
          mark: { type: 'text', x: 'width', dx: 6, align: 'left' },
          encoding: { text: { field: 'name' } },
        },
      ],
    },
  ],
});
