// The solver of turns, saved analyses, and the planner.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { farkle } from 'roll-or-hold';
import { loadAnalysis, simulate, turnPlanner } from 'roll-or-hold/lab';
import { fiveDice } from '../../examples/five-dice.js';
import { count, median, report, time } from './measure.js';
import { cold, cost } from './shared/cold.js';
import { stagedValueIteration } from './shared/value-iteration.js';

const SIMPLE = '{ four: 0, five: 0, six: 0, straight: 0, threePairs: 0, twoTriples: 0 }';
const folder = mkdtempSync(join(tmpdir(), 'roll-or-hold-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const [FARKLE_FILE, FIVE_DICE_FILE, ZOMBIE_FILE] = ['farkle', 'five-dice', 'zombie'].map((name) =>
  join(folder, name),
);

const staged = () => Array.from({ length: 3 }, () => time(stagedValueIteration));
stagedValueIteration();

/** The baseline is timed just before and just after. */
function againstStaged(call, out) {
  const before = staged();
  const run = cold(call, out);
  return { ...run, ratio: run.ms / median([...before, ...staged()]) };
}

for (const { name, call, values, near = 1e-9, most, mb, runs = 1, out } of [
  {
    name: "A user's Pig to 100",
    call: 'ownTurnPig(100)',
    values: [0.5305927253],
    most: 1,
    mb: 100,
    runs: 5,
  },
  {
    name: 'Simple Farkle',
    call: `farkle({ scoring: ${SIMPLE} })`,
    values: [0.5369530318],
    most: 60,
    mb: 200,
  },
  { name: 'Farkle', call: 'farkle()', values: [0.5332907916], most: 60, mb: 200, out: FARKLE_FILE },
  {
    name: 'Farkle with a last round',
    call: "farkle({ ending: 'last-round' })",
    values: [0.5321919084],
    most: 180,
    mb: 300,
  },
  {
    name: 'Five dice',
    call: 'fiveDice()',
    values: [254.5877287345],
    most: 65,
    mb: 300,
    out: FIVE_DICE_FILE,
  },
  {
    name: 'Five dice with a free joker',
    call: "fiveDice({ joker: 'free' })",
    values: [254.589609482],
    most: 65,
    mb: 300,
  },
  {
    name: 'Pig for three',
    call: 'pig(), { seats: 3 }',
    values: [0.3656, 0.3319, 0.3026],
    near: 1e-4,
    most: 100,
    mb: 400,
  },
  { name: 'Two-dice Pig', call: "pig({ variant: 'two-dice' })", most: 20, mb: 200, runs: 3 },
  { name: 'Hog', call: 'hog()', values: [0.5306649245] },
  { name: 'Pearl Diver', call: 'pearlDiver()' },
  { name: 'Zombie Dice', call: 'zombieDice()', values: [0.5656811269], most: 30, out: ZOMBIE_FILE },
  {
    name: 'Zombie Dice with equal turns',
    call: "zombieDice({ ending: 'equal-turns' })",
    values: [0.46479],
    near: 1e-5,
    most: 100,
  },
  {
    name: "Farkle's normal against its best response",
    call: 'farkle(), { strategies: [farkleLevels.normal, null] }',
    most: 150,
    mb: 300,
  },
]) {
  const all = Array.from({ length: runs }, () => againstStaged(`analyse(${call})`, out));
  const run = all.toSorted((a, b) => a.ratio - b.ratio)[runs >> 1];
  const found = run.values.map((value) => value.toFixed(10)).join(' ');
  const isRight = values?.every((value, seat) => Math.abs(run.values[seat] - value) < near);
  report(
    name,
    `${found}, gap ${count(run.gap)}, ${run.positions.toLocaleString('en')} standings`,
    values?.join(' '),
    isRight,
  );
  report(
    '  against staged value iteration',
    `${count(run.ratio)}x the time, ${count(run.ms)} ms`,
    most && `at most ${most}x`,
    most && run.ratio <= most,
  );
  const held = Math.max(...all.map((each) => each.mb));
  report('  most memory', `${Math.round(held)} MB`, mb && `at most ${mb} MB`, mb && held <= mb);
}

for (const [name, games, rules, file, most] of [
  ['perfect Zombie Dice', 10_000, 'zombieDice()', ZOMBIE_FILE, 80],
  ['planned Zombie Dice', 10_000, 'zombieDice()', '', 80],
  ['perfect Farkle', 1000, 'farkle()', FARKLE_FILE, 50],
  ['perfect five dice', 1000, 'fiveDice()', FIVE_DICE_FILE, 35],
]) {
  const run = againstStaged(`games(${games}, ${rules}, ${JSON.stringify(file)})`);
  report(
    `${count(games)} games of ${name}`,
    `${run.ratio.toFixed(1)}x staged value iteration, ${cost(run)}`,
    `at most ${most}x and 300 MB`,
    run.ratio <= most && run.mb <= 300,
  );
}
const long = cold(`games(10_000, farkle(), ${JSON.stringify(FARKLE_FILE)})`);
report('10,000 games of perfect Farkle', cost(long), 'at most 300 MB', long.mb <= 300);

// A state of Pig's turn has an edge for each side, and two for its choice.
for (const [target, sides] of [
  [200, 6],
  [400, 6],
  [800, 6],
  [400, 12],
  [400, 24],
]) {
  const run = cold(`analyse(ownTurnPig(${target}, ${sides}))`);
  const edges = target * (sides + 2);
  report(
    `A user's Pig to ${target}, with ${sides} sides`,
    `${count(run.positions)} standings, ${count(edges)} edges, ${cost(run)}, ${count((1e6 * run.ms) / run.positions / edges)} ns for each pair`,
  );
}

for (const call of [
  'analyse(farkle(), { seats: 3 })',
  'analyse(fiveDice(), { seats: 2 })',
  'analyse(farkle({ penalty: 500 }))',
]) {
  const run = cold(call);
  report(`refusing ${call}`, cost(run), 'is refused', run.reason !== undefined);
}

const rules = farkle();
const bytes = readFileSync(FARKLE_FILE);
report(
  "Farkle's saved analysis",
  `${count(bytes.length / 1000)} kB`,
  'at most 400 kB',
  bytes.length <= 400_000,
);
let perfect;
const loading = time(() => (perfect = loadAnalysis(bytes, rules)));
report('  loading it, from cold', `${count(loading)} ms`, 'under 500 ms', loading < 500);

const planner = turnPlanner();
const states = [];
simulate(rules, [planner, planner], {
  games: 10,
  seed: 1,
  onMove: ({ before }) => states.push(before),
});
// Out of order, so that no call finds its turn already priced.
const advising =
  time(() => states.forEach((_, i) => perfect.advise(states[(i * 7919) % states.length]))) /
  states.length;
report('  advise', `${count(advising)} ms`, 'under 2 ms', advising < 2);

// Against perfect play, a seat's chance is its share less what its moves give away. The mean of that
// is far steadier than a count of wins.
const GAMES = 1000;
const shares = [];
let wins = 0;
for (const seat of [0, 1]) {
  const strategies = [perfect.strategy, perfect.strategy].with(seat, planner);
  const given = new Array(GAMES / 2).fill(0);
  function onMove({ index, before, action }) {
    if (before.turn !== seat) return;
    const advice = perfect.advise(before);
    const played = advice.find((each) => JSON.stringify(each.action) === JSON.stringify(action));
    given[index] += advice[0].value - played.value;
  }
  wins += simulate(rules, strategies, { games: GAMES / 2, seed: 1 + seat, onMove }).wins[seat];
  shares.push(...given.map((lost) => 0.5 - lost));
}
const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;
const share = mean(shares);
const margin = 1.96 * Math.sqrt(mean(shares.map((each) => (each - share) ** 2)) / GAMES);
report(
  'turnPlanner against perfect Farkle',
  `${(100 * share).toFixed(2)}% ± ${(100 * margin).toFixed(2)}%; it won ${wins} of those ${GAMES} games`,
  'at least 48%',
  share >= 0.48,
);

const [{ mean: score, interval }] = simulate(fiveDice(), [planner], {
  games: 1000,
  seed: 1,
}).payoffs;
report(
  'turnPlanner at five dice',
  `${score.toFixed(1)} ± ${(interval[1] - score).toFixed(1)} points`,
);
