// The manual: every Markdown file in docs/, and the README of every example that has one.

import { readFileSync } from 'node:fs';
import { addPage, filesIn } from './files.js';

/** The order of the manual. A page that is not named here takes the place of the star. */
const PARTS = {
  'The games': ['rules', 'house-rules', 'engine', 'dice', 'command-line'],
  'Games in your app': ['web', 'in-your-app', 'online'],
  'Strategies and your own games': ['experiments', 'rulesets', 'kits', 'hidden-dice', 'solvers'],
  'Games in chat': ['chatbots', 'languages', 'hosting', 'fair-dice'],
  'Bots to run': ['telegram', 'discord', 'slack', 'irc'],
  'More guides': ['*'],
  'The project': ['benchmarks', 'contributing'],
};

const ORDER = Object.values(PARTS).flat();
const placeOf = (name) => (ORDER.includes(name) ? name : '*');
const nameOf = (file) => /^(?:docs|examples)\/([^/]+)(?:\/README)?\.md$/.exec(file)?.[1];

/** Adds the guides in reading order. Each knows the `part` of the manual that it is in. */
export function addGuides(converter, project) {
  const rank = (file) => ORDER.indexOf(placeOf(nameOf(file)));
  return [...filesIn('docs'), ...filesIn('examples')]
    .filter((file) => nameOf(file) && file !== 'examples/README.md')
    .sort((a, b) => rank(a) - rank(b))
    .map((file) => {
      const name = nameOf(file);
      const markdown = readFileSync(file, 'utf8');
      const title = /^# (.*)/.exec(markdown)?.[1] ?? name;
      const guide = addPage(converter, project, { file, url: `guides/${name}`, title, markdown });
      const part = Object.keys(PARTS).find((each) => PARTS[each].includes(placeOf(name)));
      return Object.assign(guide, { part });
    });
}

/**
 * A plugin for markdown-it. TypeDoc leaves a heading's code spans out of its anchor, and GitHub does
 * not, so a link could work in only one of them. This hands TypeDoc the code as text.
 */
export function keepCodeInAnchors(parser) {
  parser.core.ruler.push('code-in-anchors', ({ tokens, Token }) => {
    const token = (type, content) => Object.assign(new Token(type, '', 0), { content });
    for (const heading of tokens.filter((_, i) => tokens[i - 1]?.type === 'heading_open')) {
      heading.children = heading.children.flatMap((child) =>
        child.type === 'code_inline'
          ? [
              token('html_inline', '<code>'),
              token('text', child.content),
              token('html_inline', '</code>'),
            ]
          : child,
      );
    }
  });
}
