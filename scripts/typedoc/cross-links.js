// Links between the guides and the reference are made here, so that the Markdown needs none.

import { JSX, MarkdownEvent, ReflectionKind } from 'typedoc';
import { textOf } from './html.js';
import { exportsOf } from './reference.js';

const h = JSX.createElement;

/** The names of every option and member in the reference, such as tree search's `evaluate`. */
let members;

/**
 * Whether a text means the export by this name. Where the name could also be an option, a member or
 * a command, the text has to import it or call it.
 */
function means(text, name, { url, project }) {
  members ??= new Set(project.getReflectionsByKind(ReflectionKind.SomeMember).map((m) => m.name));
  const isOfCommands = url === 'guides/command-line' || /\bcommands?\b/.test(text);
  const isInDoubt = members.has(name) || (isOfCommands && name === name.toLowerCase());
  return !isInDoubt || uses(text, name) > 0;
}

/** How often a text imports or calls an export. An indented call may be a method, so is left out. */
function uses(text, name) {
  const imported = String.raw`\b${name}\b(?=[\w\s,]*\} from 'roll-or-hold)`;
  const called = String.raw`(?<![\w.]|^ +)${name}\(`;
  return text.match(new RegExp(`${imported}|${called}`, 'gm'))?.length ?? 0;
}

function mentions(page, name) {
  const meant = page.markdown.split(/^#+ /m).filter((section) => means(section, name, page));
  return meant.join('').split(`\`${name}\``).length - 1 + uses(page.markdown, name);
}

/** The address for a code span that names an export, a call of one, or an error code. */
function addressOf(span, section, context) {
  const exports = exportsOf(context.page.project);
  const codes = exports.get('GameErrorCode');
  if (codes.type.types.some(({ value }) => value === span))
    return codes === context.model ? undefined : `${context.urlTo(codes)}#${span}`;
  const [, name, call] = /^(\w+)(\(.*\))?$/.exec(span) ?? [];
  const target = exports.get(name);
  return target && (call || means(section, name, context.model))
    ? context.urlTo(target)
    : undefined;
}

/** Wraps the code spans that `addressOf` knows, other than in a link, a heading or a sample. */
function linkSpans(html, context) {
  const section = textOf(html);
  return html.replace(/<(a|pre|h\d)\b[^]*?<\/\1>|<code>([^<]*)<\/code>/g, (whole, _, span) => {
    const address = span && addressOf(span, section, context);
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
      const sections = event.parsedText.split(/(?=<h\d)/);
      event.parsedText = sections.map((html) => linkSpans(html, context)).join('');
    },
    -1,
  );
  renderer.hooks.on('content.end', (given) => h(JSX.Fragment, null, usedIn(given, site)));
}
