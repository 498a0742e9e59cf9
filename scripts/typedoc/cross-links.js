// Links between the guides and the reference are made here, so that the Markdown needs none.

import { JSX, MarkdownEvent } from 'typedoc';
import { exportsOf } from './reference.js';

const h = JSX.createElement;

/** These also name a command, an option or a part of a ruleset. */
const TWO_MEANINGS = ['fair', 'leave'];

/** Whether a page means the export by this name. In doubt, the page has to import it or call it. */
function means({ url, markdown = '' }, name) {
  const isCommand = url === 'guides/command-line' && name === name.toLowerCase();
  return !(isCommand || TWO_MEANINGS.includes(name)) || uses(markdown, name) > 0;
}

/** How often a text imports or calls an export. An indented call may be a method, so is left out. */
function uses(text, name) {
  const imported = String.raw`\b${name}\b(?=[\w\s,]*\} from 'roll-or-hold)`;
  const called = String.raw`(?<![\w.]|^ +)${name}\(`;
  return text.match(new RegExp(`${imported}|${called}`, 'gm'))?.length ?? 0;
}

function mentions(page, name) {
  const named = means(page, name) ? page.markdown.split(`\`${name}\``).length - 1 : 0;
  return named + uses(page.markdown, name);
}

/** The address for a code span that names an export, a call of one, or an error code. */
function addressOf(span, context) {
  const exports = exportsOf(context.page.project);
  const codes = exports.get('GameErrorCode');
  if (codes.type.types.some(({ value }) => value === span))
    return codes === context.model ? undefined : `${context.urlTo(codes)}#${span}`;
  const [, name, call] = /^(\w+)(\(.*\))?$/.exec(span) ?? [];
  const target = exports.get(name);
  return target && (call || means(context.model, name)) ? context.urlTo(target) : undefined;
}

/** Wraps the code spans that `addressOf` knows, other than in a link, a heading or a sample. */
function linkSpans(html, context) {
  return html.replace(/<(a|pre|h\d)\b[^]*?<\/\1>|<code>([^<]*)<\/code>/g, (whole, _, span) => {
    const address = span && addressOf(span, context);
    return address ? `<a href="${address}">${whole}</a>` : whole;
  });
}

function linkList(context, label, pages) {
  const links = pages.flatMap((page, i) => [
    i > 0 && ', ',
    h('a', { href: context.urlTo(page) }, page.name),
  ]);
  return pages.length > 0 && h('p', { class: 'used-in' }, label, links);
}

function linksTo(example, { content, project }) {
  return content.filter(({ target }) => project.files.resolve(target, project) === example).length;
}

/** Under an export or an example, the pages that use it, with the one that does so most first. */
function usedIn(context, { guides, examples }) {
  const { model, page } = context;
  const isExport = exportsOf(page.project).get(model.name) === model;
  if (!isExport && !examples.pages.includes(model)) return undefined;
  const weight = (user) => (isExport ? mentions(user, model.name) : linksTo(model, user));
  const users = (pages) => pages.filter(weight).sort((a, b) => weight(b) - weight(a));
  return [
    linkList(context, 'In the manual: ', users(guides)),
    linkList(context, 'In the examples: ', users(examples.pages)),
  ];
}

export function addCrossLinks({ renderer }, site) {
  let context;
  renderer.hooks.on('head.begin', (given) => void (context = given));
  // The low priority puts this after the Markdown has become HTML.
  renderer.on(
    MarkdownEvent.PARSE,
    (event) => {
      event.parsedText = linkSpans(event.parsedText, context);
    },
    -1,
  );
  renderer.hooks.on('content.end', (given) => h(JSX.Fragment, null, usedIn(given, site)));
}
