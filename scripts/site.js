// Builds site/: the guides, the examples and the reference by TypeDoc, and the page of games.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { Application, Converter } from 'typedoc';
import { finishBlocks } from './typedoc/blocks.js';
import { addCrossLinks } from './typedoc/cross-links.js';
import { listErrors } from './typedoc/errors.js';
import { addExamples } from './typedoc/examples.js';
import { addGuides, keepCodeInAnchors } from './typedoc/guides.js';
import { addNavigation } from './typedoc/navigation.js';
import { addNotFound } from './typedoc/not-found.js';
import { arrangeReference } from './typedoc/reference.js';
import { collectSearchIndex } from './typedoc/search-index.js';

const app = await Application.bootstrap({ markdownItLoader: keepCodeInAnchors });

const site = {};
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  site.guides = addGuides(app.converter, project);
  site.examples = addExamples(app.converter, project);
  addNotFound(app, project);
});
// Before links are resolved, but after each comment has settled on its signature.
app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => listErrors(project), 1000);
addNavigation(app, site);
addCrossLinks(app, site);
finishBlocks(app);
const writeSearchIndex = collectSearchIndex(app);

const project = await app.convert();
if (!project) process.exit(1);
arrangeReference(project);
app.validate(project);
await app.generateOutputs(project);
writeSearchIndex();

execFileSync(process.execPath, ['scripts/web.js', '--out', 'site/play']);
// Only here does the page have the manual beside it.
const FOOTER = `<footer class="soft footnote">
  <a href="../guides/rules.html" data-word="theRules">The rules</a> ·
  <a href="../index.html" data-word="manual">The roll-or-hold manual</a>
</footer>`;
const page = readFileSync('site/play/index.html', 'utf8');
writeFileSync('site/play/index.html', page.replace('</main>', `</main>${FOOTER}`));

if (app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
