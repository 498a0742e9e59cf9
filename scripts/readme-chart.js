// node scripts/readme-chart.js REPORT > docs/pig-chances.svg
// Prints the last chart of a report, the chances by both scores, as a picture that stands alone.

import { readFileSync } from 'node:fs';

/** It is drawn for a phone, so a wider screen gets it larger. */
const WIDTH = 460;

const charts = readFileSync(process.argv[2], 'utf8').match(/<svg[^]*?<\/svg>/g);
console.log(
  charts
    .at(-1)
    .replace(/ width="[\d.]+" height="[\d.]+"/, ` width="${WIDTH}"`)
    .replace('>', '><rect width="100%" height="100%" fill="white"/>'),
);
