// The sidebar, the pages' addresses, and the way from one page to the next.

import { DefaultTheme, JSX, KindRouter } from 'typedoc';

const h = JSX.createElement;

/** A guide's address follows its file, so that it outlives a change of title. */
class Router extends KindRouter {
  getIdealBaseName(reflection) {
    return reflection.url ?? super.getIdealBaseName(reflection);
  }
}

const link = (context, page, text) =>
  h(
    'a',
    { href: context.urlTo(page), class: page === context.model ? 'current' : undefined },
    text,
  );
const linkTo = (context, url, text) => h('a', { href: context.relativeURL(url) }, text);

/** A guide called Dice must not pass for the type `Dice`. */
function labelOf({ name, project }) {
  const isTaken = project.children.some((entry) => entry.getChildByName([name]));
  return isTaken ? `${name} guide` : name;
}

function sidebar(context, { guides, examples }) {
  const parts = [...new Set(guides.map(({ part }) => part))];
  return h(
    'nav',
    { class: 'tsd-navigation' },
    linkTo(context, 'index.html', 'Home'),
    linkTo(context, 'play/index.html', 'Play a game'),
    link(context, examples.index, examples.index.name),
    linkTo(context, 'modules.html', 'Reference'),
    parts.map((part) => [
      h('h2', null, part),
      guides
        .filter((guide) => guide.part === part)
        .map((guide) => link(context, guide, labelOf(guide))),
    ]),
    h('h2', null, 'Calls and types'),
    // TypeDoc's script fills this from `buildNavigation`.
    h('ul', { class: 'tsd-small-nested-navigation', id: 'tsd-nav-container' }),
  );
}

/** The entries of the reference, with each category named apart from all else in the sidebar. */
function referenceTree(tree, { guides }) {
  const entries = tree.filter(({ path }) => path.startsWith('modules/'));
  const categories = entries.flatMap(({ children }) => children);
  const taken = new Set([
    ...guides.flatMap((guide) => [guide.part, labelOf(guide)]),
    ...categories.flatMap(({ children = [] }) => children.map(({ text }) => text)),
  ]);
  for (const entry of entries) {
    for (const category of entry.children) {
      const { text } = category;
      category.text = [text, `${text} API`, `${text} in ${entry.text}`].find(
        (name) => !taken.has(name),
      );
      taken.add(category.text);
    }
  }
  return entries;
}

function waysIn(context, { guides, examples }) {
  return h(
    'nav',
    { class: 'ways' },
    linkTo(context, 'play/index.html', 'Play a game'),
    link(context, guides[0], 'Read the manual'),
    link(context, examples.index, 'See examples'),
    linkTo(context, 'modules.html', 'Look up a call'),
  );
}

function waysOn(context, { guides }) {
  const place = guides.indexOf(context.model);
  if (place < 0) return undefined;
  const [before, after] = [guides[place - 1], guides[place + 1]];
  return h(
    'nav',
    { class: 'ways' },
    before && link(context, before, `← ${before.name}`),
    after && link(context, after, `${after.name} →`),
  );
}

export function addNavigation({ renderer, options }, site) {
  class Theme extends DefaultTheme {
    getRenderContext(page) {
      const context = super.getRenderContext(page);
      return Object.assign(context, { navigation: () => sidebar(context, site) });
    }
    buildNavigation(project) {
      return referenceTree(super.buildNavigation(project), site);
    }
  }
  renderer.defineTheme('site', Theme);
  renderer.defineRouter('site', Router);
  options.setValue('theme', 'site');
  options.setValue('router', 'site');
  renderer.hooks.on('content.begin', (context) =>
    context.page.url === 'index.html' ? waysIn(context, site) : undefined,
  );
  renderer.hooks.on('content.end', (context) =>
    (context.page.url === '404.html' ? waysIn : waysOn)(context, site),
  );
}
