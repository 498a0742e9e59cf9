/** The scoring of simple Farkle: only 1s, 5s and three of a kind. */
export const SIMPLE = { four: 0, five: 0, six: 0, straight: 0, threePairs: 0, twoTriples: 0 };
