// Builds site/: the guides and the reference by typedoc, and the Pig page by Vite.

import { Application, Converter, JSX, ReflectionKind } from 'typedoc';
import { build } from 'vite';

/** These lead their groups, which are otherwise in the order of the source files. */
const MAIN_CALLS = ['roller', 'save', 'load', 'holdAt', 'solve', 'simulate', 'createChat'];

const app = await Application.bootstrap();

// typedoc would name a guide after its file.
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  for (const guide of project.getReflectionsByKind(ReflectionKind.Document)) {
    guide.name = /^# (.*)/.exec(guide.content[0].text)[1];
  }
});

// Its navigationLinks cannot be relative, and the site should work from any folder.
app.renderer.hooks.on('sidebar.begin', (context) =>
  JSX.createElement(
    'nav',
    { class: 'tsd-navigation' },
    JSX.createElement('a', { href: context.relativeURL('play/index.html') }, '🎲 Play Pig'),
  ),
);

const project = await app.convert();
if (project) {
  const isMain = ({ name }) => Number(MAIN_CALLS.includes(name));
  for (const entry of project.children)
    for (const { children } of entry.categories) children.sort((a, b) => isMain(b) - isMain(a));
  app.validate(project);
  await app.generateOutputs(project);
}
if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) process.exit(1);

await build({
  root: 'examples/web',
  base: './',
  logLevel: 'warn',
  build: { outDir: '../../site/play', emptyOutDir: true },
});
