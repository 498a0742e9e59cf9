/** OpenSpiel's Liar's Dice, made from ours: one die each, 6s are wild, and any face may be bid. */
export function sixesWild(liarsDice) {
  const plain = liarsDice({ dice: 1, ones: 'plain' });
  function apply(state, action, faces) {
    if (action !== 'liar') return plain.apply(state, action, faces);
    const { face } = state.bids.at(-1);
    const hands = state.hands.map((hand) => hand.map((die) => (die === 6 ? face : die)));
    return plain.apply({ ...state, hands }, action, faces);
  }
  return { ...plain, id: 'sixes-wild', apply };
}
