// npm run web [-- GAME... --out DIR]: the web command, which here has the examples' games too.

const GAMES = [
  ...['pig', 'hog', 'farkle', 'race', 'liars-dice'],
  ...[
    'examples/shut-the-box-page.js',
    'examples/five-dice-kit.js',
    'examples/pearl-diver-kit.js',
    'examples/zombie-dice.js',
  ],
];

const [first = '-'] = process.argv.slice(2);
process.argv.splice(2, 0, 'web', ...(first.startsWith('-') ? GAMES : []));
await import('../dist/cli.js');
