// Games with secrets, and pairs of them that differ only in what one seat cannot see.

import fc from 'fast-check';
import { hashSeed } from '../src/core/seed.js';
import { createGame, leave, liarsDice, play, scripted } from '../src/entries/index.js';
import { randomStream } from '../src/lab/strategies/streams.js';

const CHOICES = ['left', 'right', 'middle'];

/**
 * A small game of set steps, which the seats take in turn. In each, the mover throws a die or makes
 * a choice, which only some seats see. Nobody forgets anything, and the winner is a hash of it all.
 */
export function secretGame({ seats, steps, salt, showsAtEnd }) {
  const everybody = Array.from({ length: seats }, (_, seat) => seat);
  /** Undefined if watchers see it too. */
  const seersOf = (at) =>
    ({ own: [at % seats], next: [(at + 1) % seats], players: everybody, nobody: [] })[steps[at].to];
  const stepAt = (state) => steps[state.notes.length];
  const ranks = ({ winner }) => everybody.map((seat) => ((winner ?? seat) === seat ? 1 : 2));
  return {
    id: 'secrets',
    options: { seats, steps, salt, showsAtEnd },
    seats: { min: seats, max: seats, order: 'given' },
    start: () => ({ state: { turn: 0, winner: null, notes: [] }, events: [] }),
    actions: (state) => (stepAt(state).isDie ? ['throw'] : CHOICES.slice(0, stepAt(state).size)),
    dice: (state) => (stepAt(state).isDie ? [stepAt(state).size] : []),
    apply(state, action, [face]) {
      const value = face ?? CHOICES.indexOf(action) + 1;
      const notes = [...state.notes, value];
      const seenBy = seersOf(state.notes.length);
      const noted = { type: 'noted', seat: state.turn, value, ...(seenBy && { seenBy }) };
      const events = stepAt(state).hasEvent ? [noted] : [];
      if (notes.length < steps.length)
        return { state: { turn: notes.length % seats, winner: null, notes }, events };
      const drawn = (hashSeed(`${salt} ${notes}`)[3] >>> 0) % (2 * seats + 1);
      const winner = drawn === 2 * seats ? null : drawn % seats;
      return { state: { turn: null, winner, notes }, events };
    },
    ranks,
    sight(state, seat) {
      if (showsAtEnd && state.turn === null) return state;
      const sees = (at) => seersOf(at)?.includes(seat) ?? true;
      return { ...state, notes: state.notes.map((note, at) => (sees(at) ? note : null)) };
    },
    guess: (sight, random) => ({
      ...sight,
      notes: sight.notes.map((note, at) => note ?? 1 + Math.floor(random() * steps[at].size)),
    }),
  };
}

/** A seat always sees its own choice. A step that only the mover sees is a sealed choice, or a peek. */
const secretStep = fc
  .record({
    isDie: fc.boolean(),
    size: fc.integer({ min: 2, max: 3 }),
    to: fc.constantFrom('own', 'own', 'next', 'players', 'nobody', 'all'),
    hasEvent: fc.boolean(),
  })
  .map((step) =>
    !step.isDie && ['next', 'nobody'].includes(step.to) ? { ...step, to: 'own' } : step,
  );

export const secretRules = ({ seats = fc.integer({ min: 2, max: 3 }), maxSteps = 7 } = {}) =>
  fc
    .record({
      seats,
      steps: fc.array(secretStep, { minLength: 2, maxLength: maxSteps }),
      salt: fc.nat(),
      showsAtEnd: fc.boolean(),
    })
    .map((plan) => secretGame(JSON.parse(JSON.stringify(plan))));

export const liarsDiceRules = fc
  .record({
    dice: fc.integer({ min: 1, max: 3 }),
    sides: fc.integer({ min: 2, max: 7 }),
    ones: fc.constantFrom('wild', 'plain', 'perudo'),
    spotOn: fc.constantFrom('off', 'on'),
  })
  .map((options) => liarsDice({ ...options }));

/** Written apart from the engine's own, which it is there to test. */
function shown({ rules, state, events }, seat) {
  const share = (viewer) => [
    rules.sight(state, viewer),
    events.filter(({ seenBy }) => !seenBy || seenBy.includes(viewer)),
  ];
  return JSON.stringify([share(seat), share(null)]);
}

const TRIES = 8;

/**
 * Plays one game at random, and beside it a twin whose dice and sealed choices are changed wherever
 * neither `seat` nor a watcher could tell. Gives `[game, twin]` after each move at which the two have
 * differed. When a difference comes to light, the twin starts again as the game itself.
 */
export function twinGames(rules, players, seat, seed, maxMoves = 40) {
  const random = randomStream(hashSeed(seed));
  const pick = (list) => list[Math.floor(random() * list.length)];
  const roll = (sides) => 1 + Math.floor(random() * sides);
  const anyMove = ({ state }) => {
    const actions = rules.actions(state);
    // The first few, or bidding would soon reach the top.
    const action = pick(random() < 0.8 ? actions.slice(0, 6) : actions);
    return { action, faces: rules.dice(state, action).map(roll) };
  };
  const after = (game, { action, faces, leaver }) =>
    leaver ? leave(game, leaver) : play(game, action, { faces });

  function altered(twin, move) {
    if (twin.state.turn !== seat && random() < 0.4) return anyMove(twin);
    const dice = rules.dice(twin.state, move.action);
    const at = Math.floor(random() * dice.length);
    return { ...move, faces: move.faces.map((face, i) => (i === at ? roll(dice[i]) : face)) };
  }

  let game = createGame(rules, { players, rng: scripted([]), order: 'given' });
  let twin = game;
  const staying = [...players];
  const pairs = [];
  while (game.state.turn !== null && game.moveCount < maxMoves) {
    const leaves = rules.leave && random() < 0.04;
    const move = leaves
      ? { leaver: staying.splice(roll(staying.length) - 1, 1)[0] }
      : anyMove(game);
    const next = after(game, move);
    const looksAlike = (other) => shown(after(twin, other), seat) === shown(next, seat);
    let other = move;
    for (let tries = 0; !leaves && tries < TRIES; tries++) {
      const tried = altered(twin, other);
      if (looksAlike(tried)) other = tried;
    }
    const isSame = twin === game && JSON.stringify(other) === JSON.stringify(move);
    twin = !isSame && looksAlike(other) ? after(twin, other) : next;
    game = next;
    if (twin !== game) pairs.push([game, twin]);
  }
  return pairs;
}

const PLAYERS = ['Ada', 'Bo', 'Cy', 'Di'];

/**
 * `{ seat, games: [game, twin] }`: two games that `seat` and a watcher cannot tell apart, now or at
 * any earlier move. `history(game)` has the moves to play each again elsewhere.
 */
export const hiddenPairs = (anyRules = fc.oneof(liarsDiceRules, secretRules())) =>
  fc
    .tuple(anyRules, fc.nat(), fc.nat(), fc.nat(), fc.noBias(fc.nat(999)))
    .map(([rules, size, place, seed, moment]) => {
      const { min, max } = rules.seats;
      const players = PLAYERS.slice(0, min + (size % (Math.min(max, PLAYERS.length) - min + 1)));
      const seat = place % players.length;
      const pairs = twinGames(rules, players, seat, seed);
      return { seat, games: pairs[moment % pairs.length] };
    })
    .filter(({ games }) => games !== undefined);
