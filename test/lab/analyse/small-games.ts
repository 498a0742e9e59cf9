// Small games written as tables, and their answers by brute force.

import fc from 'fast-check';

/**
 * `table[position]` is `{ seat, actions }`, and an action lists where each face of its die leads:
 * to a position, to a win for a seat such as `'w0'`, or to a `'draw'`.
 */
export function tableGame(seats, table) {
  const stateAt = (place) =>
    typeof place === 'number'
      ? { turn: table[place].seat, winner: null, place }
      : { turn: null, winner: place === 'draw' ? null : Number(place.slice(1)), place };
  return {
    id: 'table',
    options: null,
    seats: { min: seats, max: seats, order: 'given' },
    start: () => ({ state: stateAt(0), events: [] }),
    actions: ({ place }) => [...table[place].actions.keys()],
    dice: ({ place }, action) => [table[place].actions[action].length],
    apply: ({ place }, action, [face]) => ({
      state: stateAt(table[place].actions[action][face - 1]),
      events: [],
    }),
    ranks: ({ winner }) => Array.from({ length: seats }, (_, seat) => (seat === winner ? 1 : 2)),
    stateAt,
  };
}

/** Most actions have one face, and most faces lead to a position, so circles are everywhere. */
export const tables = (seats, mostPositions) =>
  fc.integer({ min: 1, max: mostPositions }).chain((size) => {
    const seat = fc.nat(seats - 1);
    const place = fc.oneof(
      { arbitrary: fc.nat(size - 1), weight: 6 },
      { arbitrary: seat.map((winner) => `w${winner}`), weight: 3 },
      { arbitrary: fc.constant('draw'), weight: 1 },
    );
    const action = fc.oneof(fc.tuple(place), fc.array(place, { minLength: 2, maxLength: 3 }));
    const position = fc.record({ seat, actions: fc.array(action, { minLength: 1, maxLength: 3 }) });
    return fc.noBias(fc.array(position, { minLength: size, maxLength: size }));
  });

/** From each position, the chance of each seat's win and then of a draw, within 2 ** 16 moves. */
export function endings(seats, table, picks) {
  const size = table.length + seats + 1;
  const indexOf = (place) =>
    typeof place === 'number' ? place : table.length + (place === 'draw' ? seats : +place.slice(1));
  let matrix = new Float64Array(size * size);
  for (let i = table.length; i < size; i++) matrix[i * size + i] = 1;
  table.forEach(({ actions }, i) => {
    const played = picks[i] === 'random' ? actions : [actions[picks[i]]];
    for (const faces of played)
      for (const place of faces)
        matrix[i * size + indexOf(place)] += 1 / faces.length / played.length;
  });
  for (let squarings = 0; squarings < 16; squarings++) {
    const square = new Float64Array(size * size);
    for (let i = 0; i < size; i++)
      for (let k = 0; k < size; k++)
        if (matrix[i * size + k] > 1e-30)
          for (let j = 0; j < size; j++)
            square[i * size + j] += matrix[i * size + k] * matrix[k * size + j];
    matrix = square;
  }
  return table.map((_, i) => [...matrix.subarray(i * size + table.length, (i + 1) * size)]);
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function valueTo(seat, winChances) {
  const seats = winChances.length;
  return winChances[seat] + (seats > 1 ? (1 - sum(winChances)) / seats : 0);
}

/** `picks` with every strategy of one seat in place of its own. */
export const alternatives = (table, picks, seat) =>
  table.reduce(
    (found, position, i) =>
      position.seat === seat
        ? found.flatMap((each) => position.actions.map((_, action) => each.with(i, action)))
        : found,
    [picks],
  );
