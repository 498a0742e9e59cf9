import { execFileSync } from 'node:child_process';
import { pig } from 'roll-or-hold';
import { optimal, simulate, treeSearch } from 'roll-or-hold/lab';
import { count, median, report, time } from './measure.js';
import { stagedValueIteration } from './shared/value-iteration.js';

/** One analysis in a new process, with the most memory that the whole process ever held. */
function cold(call) {
  const code = `
    import { hog, pig, race } from 'roll-or-hold';
    import { analyse } from 'roll-or-hold/lab';
    import { ownPig } from '${new URL('shared/own-pig.js', import.meta.url)}';
    function own(target, key) {
      const { rules, model, textKey } = ownPig(target);
      return analyse(rules, { model: key === 'text' ? { ...model, positionKey: textKey } : model });
    }
    const start = performance.now();
    let answer;
    try {
      const { winChances, positions } = ${call};
      answer = { chance: winChances()[0], positions };
    } catch (error) {
      if (error.code !== 'limit-exceeded') throw error;
      answer = { hook: error.data.hook };
    }
    const mb = process.resourceUsage().maxRSS * 1024 / 1e6;
    console.log(JSON.stringify({ ...answer, ms: performance.now() - start, mb }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' }),
  );
}

const cost = ({ ms, mb }) => `${count(ms)} ms, ${Math.round(mb)} MB`;

function reportAnalysis(name, run, figure) {
  const each = `${count((1000 * run.ms) / run.positions)} µs each`;
  const met = figure && Math.abs(run.chance - figure) < 1e-9;
  report(
    name,
    `${run.positions.toLocaleString('en')} positions, ${cost(run)}, ${each}`,
    figure,
    met,
  );
}

stagedValueIteration();
for (const key of ['number', 'text']) {
  const rounds = Array.from({ length: 3 }, () => ({
    staged: median(Array.from({ length: 3 }, () => time(stagedValueIteration))),
    ...cold(`own(100, '${key}')`),
  }));
  const ratio = median(rounds.map(({ ms, staged }) => ms / staged));
  const mb = Math.max(...rounds.map((round) => round.mb));
  reportAnalysis(`analyse a user's Pig to 100, ${key} keys`, rounds[0], 0.5305927253);
  report(
    '  against staged value iteration',
    `${ratio.toFixed(1)}x the time`,
    'at most 20x',
    ratio <= 20,
  );
  report('  most memory', `${Math.round(mb)} MB`, 'at most 300 MB', mb <= 300);
}
for (const target of [25, 50, 75, 120])
  reportAnalysis(`analyse a user's Pig to ${target}`, cold(`own(${target})`));

for (const [call, figure] of [
  ['analyse(pig())', 0.5305927253],
  ['analyse(hog())', 0.5306649245],
  ['analyse(race())', 0.548838756],
  ['analyse(pig({ target: 20 }), { seats: 3 })', 0.4963784014],
  ['analyse(race({ target: 20 }), { seats: 3 })', 0.4211022182],
  ["analyse(pig({ variant: 'two-dice', target: 70 }))"],
])
  reportAnalysis(call, cold(call), figure);

const refusal = cold('analyse(pig(), { model: {} })');
report(
  'refusing Pig with no model',
  cost(refusal),
  'names positionKey',
  refusal.hook === 'positionKey',
);

const rules = pig({ target: 30 });
const GAMES = 200;
for (const quick of [false, true]) {
  const search = treeSearch();
  let [moves, ms] = [0, 0];
  function timed(state, context) {
    let action;
    ms += time(() => (action = search(state, { ...context, quick })));
    moves++;
    return action;
  }
  const wins =
    simulate(rules, [timed, optimal], { games: GAMES, seed: 1 }).wins[0] +
    simulate(rules, [optimal, timed], { games: GAMES, seed: 2 }).wins[1];
  const rate = wins / (2 * GAMES);
  report(
    `treeSearch${quick ? ', quick,' : ''} against optimal at Pig to 30`,
    `wins ${(100 * rate).toFixed(1)}% of ${2 * GAMES} games, ${count(ms / moves)} ms a move`,
    ...(quick ? [] : ['at least 30%', rate >= 0.3]),
  );
}
