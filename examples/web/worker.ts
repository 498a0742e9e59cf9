// The solver runs here, because the variants with wipes take it a second or more.

import { load, pig } from 'roll-or-hold';
import { review, solve } from 'roll-or-hold/lab';
import { messageOf } from './dom.js';

self.onmessage = ({
  data,
  ports,
}: MessageEvent<{ question: 'advise' | 'review'; save: string }>) => {
  try {
    const game = load(data.save, pig);
    ports[0].postMessage({
      answer: data.question === 'review' ? review(game) : solve(game.rules).advise(game.state),
    });
  } catch (error) {
    ports[0].postMessage({ error: messageOf(error) });
  }
};
