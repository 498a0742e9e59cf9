// What browser/search.js looks through: the text under each heading of the guides, and each page of
// the reference and the examples. TypeDoc's own search knows no phrases, and throws on a colon.

import { writeFileSync } from 'node:fs';
import { ReflectionKind, Renderer } from 'typedoc';
import { textOf } from './html.js';

function sectionsOf({ url, model, contents }) {
  const [, body] = /class="tsd-page-title">[^]*?<\/div>([^]*)<div class="col-sidebar">/.exec(
    contents,
  );
  const isGuide = model.part || model.isProject();
  const kind = isGuide ? 'guide' : model.isDocument() ? 'example' : 'reference';
  const whole = { url, kind, title: model.name, text: textOf(body) };
  const [, errors] = /class="tsd-tag-throws">[^]*?<\/h4>([^]*?)<\/div>/.exec(body) ?? [];
  if (errors && model.kindOf(ReflectionKind.Function))
    return [
      whole,
      { url: `${url}#throws`, kind, page: model.name, title: 'Errors', text: textOf(errors) },
    ];
  if (!isGuide && model.name !== 'GameErrorCode') return [whole];
  const parts = body.split(/(?=<h[1-3] )/).flatMap((html) => {
    const [, id, heading, rest] = /^<h\d id="([^"]*)"[^>]*>([^]*?)<\/h\d>([^]*)/.exec(html) ?? [];
    if (!id) return [];
    const title = textOf(heading);
    const page = title === model.name ? undefined : model.name;
    return [{ url: page ? `${url}#${id}` : url, kind, page, title, text: textOf(rest) }];
  });
  return isGuide ? parts : [whole, ...parts];
}

/** Returns a function that writes the index over TypeDoc's, once the site is built. */
export function collectSearchIndex({ renderer, options }) {
  const sections = [];
  renderer.on(Renderer.EVENT_END_PAGE, (page) => {
    if (page.url === '404.html') return;
    if (page.url === 'index.html' || !page.model.isProject()) sections.push(...sectionsOf(page));
  });
  return () =>
    writeFileSync(
      `${options.getValue('out')}/assets/search.js`,
      `window.searchSections = ${JSON.stringify(sections)};`,
    );
}
