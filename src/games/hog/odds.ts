export function pointsThrown(faces: readonly number[]): number {
  return faces.includes(1) ? 0 : faces.reduce((sum, face) => sum + face, 0);
}

const known: Float64Array[] = [];

/** The chance of each score with this many dice. A bust is at 0, and the rest run from 2 to 6 a die. */
export function chancesOf(count: number): Float64Array {
  return (known[count] ??= addDie(count));
}

function addDie(count: number): Float64Array {
  const fewer = count === 1 ? [1] : chancesOf(count - 1);
  const chances = new Float64Array(6 * count + 1);
  for (let sum = 2 * (count - 1); sum < fewer.length; sum++)
    for (let face = 2; face <= 6; face++) chances[sum + face]! += fewer[sum]! / 6;
  chances[0] = 1 - (5 / 6) ** count;
  return chances;
}
