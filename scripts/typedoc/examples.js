// A page for each source file in examples/, and one that lists them.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { absolute, addPage, filesIn } from './files.js';

const SOURCE = /\.(m?js|ts|html|css)$|\/package\.json$/;
/** Longer than any that a source file holds. */
const FENCE = '````';
const nameOf = (file) => posix.relative('examples', file);

/** Links to the examples that a source file names. TypeScript imports its own files as `.js`. */
function linksToImports(file, source, files) {
  const folder = posix.dirname(file);
  const used = [...source.matchAll(/['"](\.\.?\/[^'"]+)['"]/g)]
    .map(([, path]) => posix.join(folder, path))
    .flatMap((path) => files.filter((each) => [path, path.replace(/js$/, 'ts')].includes(each)));
  return [...new Set(used)].map((each) => `[${nameOf(each)}](${posix.relative(folder, each)})`);
}

/** The names that a source file imports from the package, as code spans, which become links. */
function namesImported(source) {
  return [...source.matchAll(/import \{([^}]*)\} from 'roll-or-hold/g)]
    .flatMap(([, names]) => names.match(/\w+(?=\s*(?:,|$))/g))
    .map((name) => `\`${name}\``);
}

const sentence = (start, items) =>
  items.length > 0 ? `${start} ${new Intl.ListFormat('en-GB').format(items)}.` : '';

function addExample(converter, project, file, files) {
  const source = readFileSync(file, 'utf8');
  const markdown = [
    `# ${file}`,
    sentence('It needs', linksToImports(file, source, files)),
    sentence('From the library, it uses', namesImported(source)),
    `${FENCE}${posix.extname(file).slice(1)}\n${source}${FENCE}`,
  ].join('\n\n');
  const page = { file, url: file.replace(/\.html$/, '-html'), title: nameOf(file), markdown };
  return addPage(converter, project, page);
}

/** An example, with the first sentence of the comment that opens it. */
function listItem(file) {
  const comment = /^(?:\/\/.*\n)*/.exec(readFileSync(file, 'utf8'))[0].replace(/\s*^\/\/ ?/gm, ' ');
  const summary = /^.*?(?:\.(?=\s)|$)/m.exec(comment)[0].trim().replaceAll('<', '\\<');
  return `- [${nameOf(file)}](${nameOf(file)})${summary && `: ${summary}`}`;
}

export function addExamples(converter, project) {
  const files = filesIn('examples').filter((file) => SOURCE.test(file));
  const pages = files.map((file) => addExample(converter, project, file, files));
  const [single, several] = [true, false].map((isSingle) =>
    files.filter((file) => (posix.dirname(file) === 'examples') === isSingle),
  );
  const index = addPage(converter, project, {
    file: 'examples/index.md',
    url: 'examples/index',
    title: 'Examples',
    markdown: `# Examples\n\n${[...single, ...several].map(listItem).join('\n')}`,
  });
  // A link to a folder leads to its README, or else to the list.
  for (const folder of new Set(files.map(posix.dirname))) {
    const readme = project.documents.find(({ file }) => file === `${folder}/README.md`);
    project.files.registerReflectionPath(absolute(folder), readme ?? index);
  }
  return { index, pages };
}
