import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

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

/** Writes out the licence of every package that a build has bundled. */
function licences(file: string, bundle: string): NonNullable<Options['esbuildPlugins']>[number] {
  return {
    name: 'licences',
    setup(build) {
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        const folders = new Set(
          inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
        );
        const parts = [`${bundle} includes these packages.\n`, ...[...folders].sort().map(notice)];
        mkdirSync('dist', { recursive: true });
        writeFileSync(`dist/${file}`, parts.join(`\n${'-'.repeat(80)}\n`));
      });
    },
  };
}

// scripts/ready.js empties dist first: the two builds run side by side, so neither can.
export default defineConfig([
  {
    entry: {
      index: 'src/entries/index.ts',
      lab: 'src/entries/lab.ts',
      kit: 'src/entries/kit.ts',
      chat: 'src/entries/chat.ts',
      dice: 'src/entries/dice.ts',
      testing: 'src/entries/testing.ts',
    },
    format: ['esm', 'cjs'],
    platform: 'neutral',
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    // Together these give the CJS entries one GameError between them, under its own name.
    splitting: true,
    treeshake: { moduleSideEffects: false },
    esbuildPlugins: [licences('licenses.txt', 'The library')],
  },
  {
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    splitting: false,
    removeNodeProtocol: false,
    define: { PACKAGE_VERSION: JSON.stringify(manifest('.').version) },
    // The bundled CommonJS packages call require and read __filename.
    shims: true,
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);",
    },
    esbuildPlugins: [licences('cli-licenses.txt', 'cli.js')],
  },
]);
