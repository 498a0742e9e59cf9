import { liarsDice } from 'roll-or-hold';

const plain = liarsDice({ dice: 1, ones: 'plain' });

/** OpenSpiel's Liar's Dice: one die each, 6s are wild, and any face may be bid. */
export const sixesWild = {
  ...plain,
  id: 'sixes-wild',
  apply(state, action, faces) {
    if (action !== 'liar') return plain.apply(state, action, faces);
    const { face } = state.bids.at(-1);
    const hands = state.hands.map((hand) => hand.map((die) => (die === 6 ? face : die)));
    return plain.apply({ ...state, hands }, action, faces);
  },
};
