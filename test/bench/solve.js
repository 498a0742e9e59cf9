import { execFileSync } from 'node:child_process';
import { houseRule, pig } from 'roll-or-hold';
import { solve } from 'roll-or-hold/lab';
import { count, median, report, time } from './measure.js';
import { stagedValueIteration } from './shared/value-iteration.js';

if (Math.abs(stagedValueIteration() - 0.5305927253) > 1e-7)
  throw new Error('The baseline is wrong.');

function solveTime(options) {
  // solve keeps its last eight solutions, so eight small ones make it forget.
  for (let target = 1; target <= 8; target++) solve(pig({ target }));
  return time(() => solve(pig(options)));
}

const rounds = Array.from({ length: 15 }, () => ({
  ours: solveTime({}),
  staged: time(stagedValueIteration),
}));

const [ours, staged] = ['ours', 'staged'].map((key) => median(rounds.map((round) => round[key])));
const faster = staged / ours;
report(
  'solve(pig()) against staged value iteration',
  `${faster.toFixed(1)}x as fast (${count(ours)} ms against ${count(staged)} ms)`,
  'at least 20x',
  faster >= 20,
);

const oneDie = (die, worth) => ({ house: houseRule([die], ([face]) => worth(face)) });
const doubles = (twoOnes) => ({
  house: houseRule([6, 6], ([a, b]) => {
    if (a === 1 || b === 1) return a === b ? twoOnes : 'bust';
    return a === b ? { points: a + b, mustRoll: true } : a + b;
  }),
});
// The counts are those of one pig in John Kern's 6,000 throws: two sides, and then four poses.
const PIG = [1796, 2063, 551, 1354, 184, 29];
const POSES = [0, 0, 5, 5, 10, 15];
const pigShaped = houseRule([PIG, PIG, [5977, 23]], ([a, b, touch]) => {
  if (touch === 2) return 'wipe';
  if (a <= 2 && b <= 2) return a === b ? 1 : 'bust';
  return (POSES[a - 1] + POSES[b - 1]) * (a === b ? 2 : 1);
});

for (const [name, options, variant] of [
  ['a weighted die', oneDie([1, 1, 1, 1, 1, 2], (face) => (face === 1 ? 'bust' : face)), 'classic'],
  ['a 2 worth 0', oneDie(6, (face) => (face === 1 ? 'bust' : face === 2 ? 0 : face)), 'classic'],
  ['an opening of 30', { opening: 30 }, 'classic'],
  ['an exact target', { overshoot: 'busts' }, 'classic'],
  ['doubles that must roll', doubles('bust'), 'big'],
  ['doubles that must roll, and wipes', doubles('wipe'), 'two-dice'],
  ['pig-shaped dice', { house: pigShaped }, 'two-dice'],
  ['an exact target, and wipes', { variant: 'two-dice', overshoot: 'busts' }, 'two-dice'],
]) {
  const length = variant === 'two-dice' ? 3 : 15;
  const ratio = median(Array.from({ length }, () => solveTime(options) / solveTime({ variant })));
  report(
    `solve with ${name}`,
    `${ratio.toFixed(1)}x the time of ${variant}`,
    'at most 5x',
    ratio <= 5,
  );
}

/** One call in a new process: its time, and how far it raised the resident memory. */
function cold(call) {
  const code = `
    import { pig } from 'roll-or-hold';
    import { evaluate, holdAt, keepPace, solve } from 'roll-or-hold/lab';
    const [start, before] = [performance.now(), process.memoryUsage.rss()];
    ${call};
    console.log(JSON.stringify([performance.now() - start, (process.memoryUsage.rss() - before) / 1e6]));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' }),
  );
}

const first = median(Array.from({ length: 9 }, () => cold('solve(pig())')[0]));
report('solve(pig()) from cold', `${count(first)} ms`, 'under 100 ms', first < 100);

const variants = ['piglet', 'big', 'two-dice', 'two-sixes'].map(
  (variant) => `solve(pig({ variant: '${variant}' }))`,
);
const targets = [100, 200, 1000].flatMap((target) => [
  `solve(pig({ target: ${target} }))`,
  `evaluate(pig({ target: ${target} }), [holdAt(20), keepPace])`,
]);
for (const call of [...variants, "solve(pig({ variant: 'two-sixes', target: 200 }))", ...targets]) {
  const [ms, mb] = cold(call);
  report(call, `${count(ms)} ms cold, +${Math.round(mb)} MB`);
}
