import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('../entries', import.meta.url));

export default {
  // A bundler splits between files, and the built package has all its games in one. From the source
  // of the same entries, a visitor loads only the game that they play.
  resolve: {
    alias: [
      { find: /^roll-or-hold$/, replacement: `${source}/index.ts` },
      { find: /^roll-or-hold(\/kit|\/lab)$/, replacement: `${source}$1.ts` },
    ],
  },
  worker: { format: 'es' },
};
