// What a ruleset gets for free: saves, replay, simulation and the laws.

import { createGame, history, load, play, save, seeded } from 'roll-or-hold';
import { simulate } from 'roll-or-hold/lab';
import { checkRuleset } from 'roll-or-hold/testing';
import { hog } from './hog.js';

let game = createGame(hog({ target: 30 }), { players: ['Ada', 'Bo'], rng: seeded(1) });
while (game.state.turn !== null) game = load(save(play(game, 4)), hog);
for (const { move, state } of history(game)) console.log(JSON.stringify(move), state.scores);

const { winRates } = simulate(hog(), [() => 2, () => 5], { games: 20_000, seed: 1 });
console.log('Two dice against five:', winRates);

checkRuleset(hog(), {
  laws: {
    'scores never fall': ({ before, after }) =>
      after.scores.every((score, seat) => score >= before.scores[seat]),
  },
});
console.log('Hog keeps every law.');
