// Every link and anchor leads somewhere, on the built site and in the repository's Markdown.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../../scripts/typedoc/files.js';

const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[2]);

/** The links that lead nowhere. `parse` gives the links and the anchors in a file's text. */
function brokenLinks(files, parse) {
  const pages = new Map(files.map((file) => [file, parse(readFileSync(file, 'utf8'))]));
  const links = [...pages].flatMap(([file, page]) =>
    page.links.filter((link) => !/^[a-z]+:/.test(link)).map((link) => ({ file, link })),
  );
  expect(links.length).toBeGreaterThan(files.length);
  return links
    .filter(({ file, link }) => {
      const [path, anchor] = link.split('#').map(decodeURIComponent);
      const target = path ? join(dirname(file), path) : file;
      const page = pages.get(target) ?? pages.get(join(target, 'index.html'));
      return !existsSync(target) || (anchor && !page?.anchors.includes(anchor));
    })
    .map(({ file, link }) => `${file}: ${link}`);
}

function parseHtml(html) {
  return {
    links: found(html, /<[^<>]+ (?:href|src)="([^"?]*)/g),
    anchors: found(html, /<[^<>]+ id="([^"]*)"/g),
  };
}

function parseMarkdown(markdown) {
  const prose = markdown.replace(/^ *(`{3,})[^]*?^ *\1/gm, '');
  // As GitHub makes them, with a number after a heading that repeats.
  const slugs = found(prose, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return {
    links: found(prose.replace(/`[^`]*`/g, ''), /\]\(([^)\s]+)|^\[[^\]]+\]: (\S+)/gm),
    anchors: slugs.map((slug, i) => {
      const before = slugs.slice(0, i).filter((other) => other === slug).length;
      return before > 0 ? `${slug}-${before}` : slug;
    }),
  };
}

test('on the site', () => {
  const pages = filesIn('site').filter((file) => /\.(html|svg)$/.test(file));
  expect(brokenLinks(pages, parseHtml)).toEqual([]);
});

test('in the Markdown', () => {
  const files = [...readdirSync('.'), ...filesIn('docs'), ...filesIn('examples')];
  expect(
    brokenLinks(
      files.filter((file) => file.endsWith('.md')),
      parseMarkdown,
    ),
  ).toEqual([]);
});
