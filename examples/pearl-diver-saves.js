// Version 1 of Pearl Diver threw a die for each draw, and then one for each of its two dice.

/** A save that `load` can open with today's rules. Any other save is left as it is. @param {string} text */
export function upgradePearlDiver(text) {
  const saved = JSON.parse(text);
  if (saved.rules?.id !== 'pearl-diver' || saved.rules.version !== 1) return text;
  saved.rules.version = 2;
  saved.moves = saved.moves.map((/** @type {number[]} */ move) => {
    if (!(move.length > 1)) return move;
    const [draws, faces] = [move.slice(1, -2), move.slice(-2)];
    const held = faces.splice(0, 2 - draws.length);
    return [move[0], ...held, ...faces.map((face, i) => 6 * (draws[i] - 1) + face)];
  });
  // The turn's state has another shape now. The scores are still checked.
  delete saved.check.state.current;
  return JSON.stringify(saved);
}
