// The exact odds of Shut the Box, and the best way to play a first roll of 9, from its rules alone.

import { createGame, play } from 'roll-or-hold';
import { analyse } from 'roll-or-hold/lab';
import { shutTheBox } from './shut-the-box.js';

const analysis = analyse(shutTheBox);
console.log(`Best play shuts the box with a chance of ${analysis.winChances()[0].toFixed(10)}.`);

const game = play(createGame(shutTheBox, { players: ['Ada'] }), 'roll', { faces: [4, 5] });
for (const { action, value } of analysis.advise(game.state))
  console.log(JSON.stringify(action), value.toFixed(4));
