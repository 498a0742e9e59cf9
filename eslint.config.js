import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noCircles } from './scripts/no-circles.js';

/** What each folder of src may import: other folders, and then packages. */
const LAYERS = {
  core: [[], ['pure-rand', '@noble/hashes']],
  dice: [['core'], []],
  turns: [['core'], []],
  lab: [['core', 'turns'], ['pure-rand']],
  kit: [['core', 'dice', 'turns', 'lab'], []],
  games: [['core', 'dice', 'turns', 'lab', 'kit'], ['pure-rand']],
  'built-in': [['core', 'lab', 'kit', 'games'], []],
  chat: [['core', 'dice', 'turns', 'lab', 'kit', 'games', 'built-in'], []],
  cli: [['core', 'dice', 'turns', 'lab', 'kit', 'games', 'built-in'], ['.']],
  testing: [['core', 'turns', 'lab'], ['fast-check']],
  page: [[], ['roll-or-hold']],
  entries: [['core', 'dice', 'turns', 'lab', 'kit', 'games', 'built-in', 'chat', 'testing'], []],
};

/** Front ends meet games only as kits, so they may not reach into one game's folder. */
const ONE_GAME = {
  regex: 'games/(?!roller/)\\w+/',
  allowTypeImports: true,
  message: 'A front end names no game: use the kits in built-in/find-kit.ts.',
};

function layer(name, files, ...more) {
  const [folders, packages] = LAYERS[name];
  const barred = Object.keys(LAYERS).filter((other) => other !== name && !folders.includes(other));
  const patterns = [
    {
      regex: `\\.\\./(${barred.join('|')})[/.]`,
      message: `src/${name} may not depend on that layer.`,
    },
    {
      regex: `^(?!${['\\.', ...packages].join('|')})`,
      message: `src/${name} may not import that package.`,
    },
    ...more,
  ];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const layers = [
  ...Object.keys(LAYERS).map((name) => layer(name, [`src/${name}/**`])),
  layer('chat', ['src/chat/**'], ONE_GAME),
  // src/cli/pig is the one game that has commands of its own.
  layer('cli', ['src/cli/*.ts', 'src/cli/!(pig)/**'], ONE_GAME),
];

export default defineConfig(
  { ignores: ['dist', 'site', 'coverage', 'out'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    // With noUncheckedIndexedAccess, `!` is how code says that an index is in range.
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    // Only the type check installs React, so these are linted without types.
    files: ['examples/online/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  ...layers,
  {
    files: ['src/**', 'examples/**/*.ts'],
    plugins: { local: { rules: { 'no-circles': noCircles } } },
    rules: { 'local/no-circles': 'error' },
  },
  {
    files: ['src/**'],
    ignores: ['src/core/move.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'rules', property: 'apply', message: 'Make a move through core/move.ts.' },
      ],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/cli/**', 'src/page/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        'console',
        'Date',
        'fetch',
        'performance',
      ],
    },
  },
);
