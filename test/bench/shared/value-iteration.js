/** Value iteration for classic Pig, staged by the sum of the scores, from the highest down. */
export function stagedValueIteration() {
  const chances = new Float64Array(100 ** 3);
  const chance = (i, j, k) => (i + k >= 100 ? 1 : chances[(i * 100 + j) * 100 + k]);
  for (let sum = 198; sum >= 0; sum--) {
    for (let change = 1; change > 1e-9;) {
      change = 0;
      for (let i = Math.max(0, sum - 99), j = sum - i; i < 100 && j >= 0; i++, j--) {
        for (let k = 99 - i; k >= 0; k--) {
          let roll = 1 - chance(j, i, 0);
          for (let face = 2; face <= 6; face++) roll += chance(i, j, k + face);
          const best = Math.max(roll / 6, k > 0 ? 1 - chance(j, i + k, 0) : 0);
          change = Math.max(change, Math.abs(best - chance(i, j, k)));
          chances[(i * 100 + j) * 100 + k] = best;
        }
      }
    }
  }
  return chances[0];
}
