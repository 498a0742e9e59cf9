// What the files in examples/ are, read from their names and their imports, so that a new one needs
// no entry here.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { filesIn } from './files.js';

const SOURCE = /\.(m?js|[jt]sx|ts|html|css)$|\/package\.json$/;
const KIT = /-kit\.js$/;

const found = (source, pattern) => [...source.matchAll(pattern)].map(([, match]) => match);

/** The examples that a source file names. TypeScript imports its own files as `.js`. */
function importsOf(file, source, files) {
  const paths = found(source, /['"](\.\.?\/[^'"]+)['"]/g).map((path) =>
    posix.join(posix.dirname(file), path),
  );
  return files.filter(
    (each) => paths.includes(each) || paths.includes(each.replace(/tsx?$/, 'js')),
  );
}

/** The first sentence of the comment that opens a file, less any command after a colon. */
function summaryOf(source) {
  const comment = /^(?:\/\/.*\n)*/.exec(source)[0].replace(/\s*^\/\/ ?/gm, ' ');
  return /^.*?(?:\.(?=\s)|$)/m
    .exec(comment)[0]
    .trim()
    .replace(/: (?:roll-or-hold|npm|node) .*/, '.');
}

/**
 * Each example, with the `group` that it is listed in and the `command` that runs it, if one does.
 * A group is a folder, or a game (`NAME.js` with its `NAME-kit.js`), or else `examples` itself.
 */
export function readExamples() {
  const files = filesIn('examples').filter((file) => SOURCE.test(file));
  const games = files.filter((file) => KIT.test(file)).map((file) => file.replace(KIT, ''));
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

  function commandOf(file, folder) {
    if (folder) {
      const usesFolder = (name) => new RegExp(`&&.*${folder}\\b`).test(scripts[name]);
      const script = [posix.basename(folder), ...Object.keys(scripts)].find(usesFolder);
      return script && `npm run ${script}`;
    }
    if (file.endsWith('-page.js')) return 'npm run web';
    if (KIT.test(file)) return `npm start -- play ${file}`;
    const isImported = examples.some(({ imports }) => imports.includes(file));
    return isImported || !file.endsWith('js') ? undefined : `npm run example ${file}`;
  }

  const examples = files.map((file) => {
    const source = readFileSync(file, 'utf8');
    const folder = /^(examples\/[^/]+)\//.exec(file)?.[1];
    return {
      file,
      source,
      folder,
      group: folder ?? games.find((game) => file.startsWith(game)) ?? 'examples',
      summary: summaryOf(source),
      imports: importsOf(file, source, files),
      packages: found(
        source,
        /(?:^import|^\}).* from '(?!node:|roll-or-hold|\.)((?:@[^/]+\/)?[^/']+)/gm,
      ),
    };
  });
  return examples.map((each) => ({ ...each, command: commandOf(each.file, each.folder) }));
}
