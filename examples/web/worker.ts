// The solver runs here, because the variants with wipes take it a second or more.

import { load, pig } from 'roll-or-hold';
import { ANSWERS, type Question } from './answers.js';

self.onmessage = ({ data, ports }: MessageEvent<{ question: Question; save: string }>) => {
  ports[0].postMessage({ answer: ANSWERS[data.question](load(data.save, pig)) });
};
self.postMessage('ready');
