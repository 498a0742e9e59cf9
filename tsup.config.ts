import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { transform } from 'esbuild';
import { defineConfig, type Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

function manifest(folder: string): { name: string; version: string } {
  return JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as {
    name: string;
    version: string;
  };
}

function notice(folder: string): string {
  const { name, version } = manifest(folder);
  // A package with no licence file has it in its README.
  const file = [/^licen[cs]e/i, /^readme/i].flatMap((pattern) =>
    readdirSync(folder).filter((found) => pattern.test(found)),
  )[0]!;
  const text = readFileSync(`${folder}/${file}`, 'utf8');
  const start = /^readme/i.test(file) ? text.search(/^License/m) : 0;
  if (start < 0) throw new Error(`${name} has no licence text.`);
  return `${name} ${version}\n\n${text.slice(start).trim()}\n`;
}

/** Writes out the licence of every package that the build has bundled. */
const licences: Plugin = {
  name: 'licences',
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const folders = new Set(
        inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
      );
      const parts = ['This package includes these others.\n', ...[...folders].sort().map(notice)];
      mkdirSync('dist', { recursive: true });
      writeFileSync('dist/licenses.txt', parts.join(`\n${'-'.repeat(80)}\n`));
    });
  },
};

/** The CommonJS packages in the command require Node's modules, which an ES module must import. */
const nodeModules: Plugin = {
  name: 'node-modules',
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) => {
      if (!isBuiltin(path)) return undefined;
      return kind === 'require-call' ? { path, namespace: 'required' } : { path, external: true };
    });
    build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `import builtIn from '${path}'; module.exports = builtIn;`,
    }));
  },
};

/** Names stay, for a stack trace, and so do short lines, since Node prints the one that threw. */
const COMPACT = { minifyWhitespace: true, minifySyntax: true, lineLimit: 120 };

/** The package has a budget. Only the library's ES modules are left for people to read. */
const compact: NonNullable<Options['plugins']>[number] = {
  name: 'compact',
  renderChunk(code) {
    if (code.includes('// node_modules/@observablehq/')) return transform(code, { minify: true });
    return this.format === 'cjs' || code.includes('// src/cli/')
      ? transform(code, COMPACT)
      : undefined;
  },
};

const ENTRIES = Object.fromEntries(
  readdirSync('src/entries').map((file) => [file.replace('.ts', ''), `src/entries/${file}`]),
);

const LIBRARY: Options = {
  entry: ENTRIES,
  platform: 'neutral',
  // Together these give the CJS entries one GameError between them, under its own name.
  splitting: true,
  treeshake: { moduleSideEffects: false },
  plugins: [compact],
};

// scripts/ready.js empties dist first: the builds run side by side, so none of them can.
export default defineConfig([
  {
    ...LIBRARY,
    // The command shares its chunks with the library.
    entry: { ...ENTRIES, cli: 'src/cli/main.ts' },
    format: 'esm',
    removeNodeProtocol: false,
    define: { PACKAGE_VERSION: JSON.stringify(manifest('.').version) },
    esbuildOptions(options) {
      options.mainFields = ['module', 'main'];
      options.alias = { 'when-exit': './src/cli/when-exit.ts' };
    },
    esbuildPlugins: [nodeModules, licences],
  },
  { ...LIBRARY, format: 'cjs' },
  {
    entry: ENTRIES,
    format: ['esm', 'cjs'],
    dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  {
    // The parts that `roll-or-hold web` bundles with the games.
    entry: [
      'src/page/{main,kind}.ts',
      'src/page/{games/*,words/es,words/de,worker/serve}.ts',
      'src/page/page.css',
    ],
    outDir: 'dist/page',
    format: 'esm',
    platform: 'browser',
    splitting: false,
    external: ['roll-or-hold'],
    onSuccess() {
      for (const file of ['index.html', 'snout.svg'])
        copyFileSync(`src/page/${file}`, `dist/page/${file}`);
      return Promise.resolve();
    },
  },
]);
