import { execFileSync } from 'node:child_process';
import { count } from '../measure.js';

const url = (path) => new URL(path, import.meta.url);

/** One analysis or simulation in a new process, with the most memory that the whole process ever held. */
export function cold(call, out) {
  const code = `
    import { readFileSync, writeFileSync } from 'node:fs';
    import { farkle, hog, liarsDice, pig, race } from 'roll-or-hold';
    import { analyse, farkleLevels, loadAnalysis, saveAnalysis, simulate, turnPlanner } from 'roll-or-hold/lab';
    import { fiveDice } from '${url('../../../examples/five-dice.js')}';
    import { pearlDiver } from '${url('../../../examples/pearl-diver.js')}';
    import { zombieDice } from '${url('../../../examples/zombie-dice.js')}';
    import { sixesWild } from '${url('sixes-wild.js')}';
    import { ownPig, ownTurnPig } from '${url('own-pig.js')}';
    function own(target, key) {
      const { rules, model, textKey } = ownPig(target);
      return analyse(rules, { model: key === 'text' ? { ...model, positionKey: textKey } : model });
    }
    function games(count, rules, file) {
      const strategy = file ? loadAnalysis(readFileSync(file), rules).strategy : turnPlanner();
      start = performance.now();
      const { wins } = simulate(rules, Array(rules.seats.min).fill(strategy), { games: count, seed: 1 });
      return { values: () => wins };
    }
    let start = performance.now();
    let analysis, answer;
    try {
      analysis = ${call};
      answer = { values: analysis.values(), positions: analysis.positions, gap: analysis.gap };
    } catch (error) {
      if (error.code !== 'limit-exceeded') throw error;
      answer = { hook: error.data.hook, reason: error.data.reason };
    }
    const mb = process.resourceUsage().maxRSS * 1024 / 1e6;
    console.log(JSON.stringify({ ...answer, ms: performance.now() - start, mb }));
    if (process.argv[1]) writeFileSync(process.argv[1], saveAnalysis(analysis));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', code, ...(out ? [out] : [])], {
      encoding: 'utf8',
    }),
  );
}

export const cost = ({ ms, mb }) => `${count(ms)} ms, ${Math.round(mb)} MB`;
