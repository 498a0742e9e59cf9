// What tables and transcripts need beyond the HTML that their Markdown gives.

import { MarkdownEvent } from 'typedoc';
import { textOf } from './html.js';

/** A cell with more letters than this would wrap at every word in a phone's column. */
const SHORT_CELL = 24;

const cellsOf = (html, tag) => html.match(new RegExp(`<${tag}\\b[^]*?</${tag}>`, 'g')) ?? [];

/** Marks a table of sentences for site.css to stack on a phone, and names each cell's column. */
function stackable(table) {
  if (cellsOf(table, 'td').every((cell) => textOf(cell).length <= SHORT_CELL)) return table;
  const columns = cellsOf(table, 'th').map((cell) => textOf(cell).replaceAll('"', '&quot;'));
  let place = 0;
  return table
    .replace('<table', '<table class="stacks"')
    .replaceAll('<td', () => `<td data-column="${columns[place++ % columns.length]}"`);
}

/** TypeDoc's Copy takes the element before its button, so a transcript's commands go there. */
function withCommands(code) {
  const lines = code.replace(/<br\s*\/?>/g, '\n').replace(/<[^>]*>/g, '');
  const commands = lines.match(/(?<=^\$ ).*/gm) ?? [];
  return `${code}<span hidden>${commands.join('\n')}</span>`;
}

export function finishBlocks({ renderer }) {
  // The low priority puts this after the Markdown has become HTML.
  renderer.on(
    MarkdownEvent.PARSE,
    (event) => {
      event.parsedText = event.parsedText
        .replace(/<table>[^]*?<\/table>/g, stackable)
        .replace(/<code class="console">[^]*?<\/code>/g, withCommands);
    },
    -2,
  );
}
