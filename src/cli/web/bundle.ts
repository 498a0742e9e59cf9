// Makes the page's files for some games. Each game has a bundle of its own, and one for its worker.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildFailure, Plugin } from 'esbuild';
import { english, german, spanish } from '../../built-in/languages.js';
import { messageOf } from '../../core/error.js';
import type { Presenter, PresentOptions } from '../../kit/present.js';
import { Mistake } from '../terminal.js';
import { placeOf, type Files } from './places.js';

/** The build puts the page beside the command. */
export const PAGE = fileURLToPath(new URL('page/', import.meta.url));
const OLDEST_BROWSERS = ['chrome111', 'firefox125', 'safari16.4'];
const LANGUAGES = Object.entries({ en: english, es: spanish, de: german });

interface MenuEntry {
  readonly id: string;
  readonly names: object;
}

const importOf = (names: string, file: string): string =>
  `import ${names} from ${JSON.stringify(file)};`;

function entriesOf(modules: readonly string[]): Map<string, string> {
  const ofGames = modules.flatMap((module, place): [string, string][] => {
    const game = importOf('* as game', resolve(module));
    return [
      [`game-${place}`, `${game}${importOf('{ kindOf }', './kind.js')}export default kindOf(game)`],
      [`worker-${place}`, `${game}${importOf('{ serve }', './worker/serve.js')}serve(game)`],
    ];
  });
  return new Map(ofGames);
}

/** Supplies the entries, and has every file import this very copy of the library. */
function supplying(entries: ReadonlyMap<string, string>): Plugin {
  return {
    name: 'roll-or-hold',
    setup(build) {
      build.onResolve({ filter: /^(game|worker)-\d+$/ }, ({ path }) => ({
        path,
        namespace: 'web',
      }));
      build.onLoad({ filter: /./, namespace: 'web' }, ({ path }) => ({
        contents: entries.get(path)!,
        resolveDir: PAGE,
      }));
      build.onResolve({ filter: /^roll-or-hold(\/|$)/ }, ({ path, resolveDir }) =>
        resolveDir.startsWith(resolve(PAGE))
          ? undefined
          : build.resolve(path, { kind: 'import-statement', resolveDir: PAGE }),
      );
    },
  };
}

export async function findEsbuild(): Promise<typeof import('esbuild')> {
  return import('esbuild').catch(() => {
    throw new Mistake('The page needs esbuild. Install it with: npm install --save-dev esbuild');
  });
}

async function compile(modules: readonly string[], isServed: boolean): Promise<Files> {
  const esbuild = await findEsbuild();
  const entries = entriesOf(modules);
  const own = ['main.js', 'page.css', 'words/es.js', 'words/de.js'].map((file) => PAGE + file);
  const { outputFiles } = await esbuild.build({
    entryPoints: [...own, ...entries.keys()],
    entryNames: '[name]',
    plugins: [supplying(entries)],
    bundle: true,
    format: 'esm',
    target: OLDEST_BROWSERS,
    charset: 'utf8',
    minify: !isServed,
    sourcemap: 'external',
    outdir: '.',
    write: false,
    logLevel: 'silent',
  });
  return new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
}

/** Runs a game's bundle, which shows that it works, and tells the menu what to call it. */
async function offerOf(name: string, files: Files, module: string): Promise<MenuEntry> {
  const code = Buffer.from(`${files.get(name)!}\n//# sourceURL=${name}`).toString('base64');
  try {
    const { default: kind } = (await import(`data:text/javascript;base64,${code}`)) as {
      default: { id: string; present(options: PresentOptions): Presenter };
    };
    const names = LANGUAGES.map(
      ([tag, language]) => [tag, kind.present({ language }).name] as const,
    );
    return { id: kind.id, names: Object.fromEntries(names) };
  } catch (error) {
    const place = placeOf((error as Partial<Error> | null)?.stack ?? '', files);
    const wanted = `${module} must export a kit, a factory or a ruleset as its default. `;
    throw new Mistake((place || wanted) + messageOf(error));
  }
}

/** @throws Mistake with the file and line, if a module is broken. */
export async function bundlePage(modules: readonly string[], isServed: boolean): Promise<Files> {
  const files = await compile(modules, isServed).catch((error: unknown) => {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    const { file = 'web:', line } = first?.location ?? {};
    const place = file.startsWith('web:') ? '' : `${relative('.', file)}, line ${line!}: `;
    throw new Mistake(place + (first?.text ?? messageOf(error)));
  });
  const offered: MenuEntry[] = [];
  for (const [place, module] of modules.entries()) {
    const offer = await offerOf(`game-${place}.js`, files, module);
    if (offered.some(({ id }) => id === offer.id))
      throw new Mistake(`Two of the games have the id ${offer.id}, which their saves go by.`);
    offered.push(offer);
  }
  for (const name of files.keys()) if (name.endsWith('.map') && !isServed) files.delete(name);

  const build = createHash('sha256').update([...files.values()].join());
  const html = readFileSync(`${PAGE}index.html`, 'utf8')
    .replace('<html', isServed ? '<html data-served' : '<html')
    .replaceAll('BUILD', build.digest('hex').slice(0, 10))
    .replace('"OFFERED"', () => JSON.stringify(offered).replaceAll('<', '\\u003c'));
  return files.set('index.html', html).set('snout.svg', readFileSync(`${PAGE}snout.svg`, 'utf8'));
}
