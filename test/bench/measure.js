export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The baseline: a bare Math.random loop of two players who hold at 20, or on a winning total. */
export function bareGames(games) {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const scores = [0, 0];
    let turn = 0;
    for (;;) {
      let total = 0;
      while (total < 20 && scores[turn] + total < 100) {
        const face = 1 + Math.floor(Math.random() * 6);
        if (face === 1) {
          total = 0;
          break;
        }
        total += face;
      }
      scores[turn] += total;
      if (scores[turn] >= 100) break;
      turn = 1 - turn;
    }
    if (turn === 0) wins++;
  }
  return wins;
}

export const holdAt20 = ({ scores, turn, turnTotal }) =>
  turnTotal < 20 && scores[turn] + turnTotal < 100 ? 'roll' : 'hold';

/** Short bursts take turns with the baseline, so a change in the machine's pace touches both. */
export function againstBaseline(playGames, games) {
  const rounds = Array.from({ length: 41 }, () => ({
    base: 20_000 / time(() => bareGames(20_000)),
    ours: games / time(() => playGames(games)),
  })).slice(10);
  return {
    ratio: median(rounds.map(({ base, ours }) => ours / base)),
    perSecond: 1000 * median(rounds.map(({ ours }) => ours)),
  };
}

export const count = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** Prints one figure, and whether it meets its target if it has one. */
export function report(name, figure, target, met) {
  if (met === false) process.exitCode = 1;
  console.log(
    `${name.padEnd(50)} ${figure}${target ? `  [${target}: ${met ? 'met' : 'MISSED'}]` : ''}`,
  );
}

export function reportRatio(name, { ratio, perSecond }, target) {
  report(
    name,
    `${ratio.toFixed(3)} of baseline, ${count(perSecond)} games/s`,
    target && `at least ${target}`,
    target && ratio >= target,
  );
}
