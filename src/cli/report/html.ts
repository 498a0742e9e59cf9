// The report as one page, with no script and nothing to fetch.

import { explanationOf, titleOf } from '../../kit/describe-game.js';
import { oneLine } from '../../kit/safe-text.js';
import { settingText, sweepTitle } from '../experiments/sweep.js';
import { plural } from '../figures.js';
import type { Typed } from '../option-flags.js';
import { sceneFor, type TerminalKit } from '../terminal-kit.js';
import { colourOf } from './charts.js';
import type { Findings } from './findings.js';
import { sectionsOf, type Chart, type Section } from './sections.js';

const OPENING = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="roll-or-hold report">`;

const STYLE = `
body { max-width: 32rem; margin: 0 auto; padding: 1rem 1rem 3rem; background: #fff; color: #1c1c1c;
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2 { line-height: 1.2 }
h2 { margin: 2.5rem 0 0; font-size: 1.25rem }
figure { margin: 1rem 0; break-inside: avoid }
svg { width: 100% }
figcaption span { margin-right: 1em; white-space: nowrap }
small, details { color: #555; font-size: 0.875rem }
summary { padding: 0.5rem 0; cursor: pointer }
th { padding-right: 1em; font-weight: normal; text-align: left }`;

export function isReport(bytes: Buffer): boolean {
  return bytes.toString('utf8', 0, OPENING.length) === OPENING;
}

function escape(text: string): string {
  return oneLine(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** An element that holds text, or nothing if there is no text. */
const element = (name: string, text: string): string =>
  text && `<${name}>${escape(text)}</${name}>`;

function chartHtml({ svg, caption = '', legend = [] }: Chart): string {
  const keys = (legend.length > 1 ? legend : []).map(
    (name, i) => `<span><b style="color: ${colourOf(i)}">■</b> ${escape(name)}</span>`,
  );
  return `<figure><figcaption>${element('b', caption)}${keys.join(' ')}</figcaption>${svg}</figure>`;
}

function sectionHtml({ title, sentence, charts, method, figures }: Section): string {
  const rows = figures.map(([name, text]) => `<tr>${element('th', name)}${element('td', text)}`);
  const table = `<details><summary>The figures</summary><table>${rows.join('')}</table></details>`;
  return [
    '<section>',
    element('h2', title),
    element('p', sentence),
    ...charts.map(chartHtml),
    element('small', method),
    rows.length > 0 ? table : '',
    '</section>',
  ].join('\n');
}

/** Who plays, and how many games were simulated. */
function basisText({ isSolved, bestName, gap, result }: Findings): string {
  const games = plural(result.games, 'simulated game');
  if (!isSolved)
    return `The game could not be solved, so the figures are for its strongest computer player, ${bestName}, from ${games}.`;
  const unsettled = ` Best play did not quite settle: a player might gain up to ${gap.toPrecision(2)} by playing otherwise.`;
  return `The game is solved, so the figures are for perfect play. Lengths and scores come from ${games}.${gap > 0 ? unsettled : ''}`;
}

export function reportHtml(kit: TerminalKit, typed: Typed, all: readonly Findings[]): string {
  const first = all[0]!;
  const isSweep = all.length > 1;
  const scene = sceneFor(kit, first.rules);
  const name = isSweep ? sweepTitle(kit, typed) : titleOf(scene);
  const title = `${name}, for ${plural(first.bySeat.length, 'player')}`;
  const rules = explanationOf(scene).join(' ');
  const isAlike = all.every((findings) => basisText(findings) === basisText(first));
  const bases = isAlike
    ? [basisText(first)]
    : all.map((findings) => `With ${settingText(findings.swept)}: ${basisText(findings)}`);
  return [
    OPENING,
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element('title', title),
    `<style>${STYLE}</style>`,
    element('h1', title),
    element('p', isSweep && rules ? `The rules with ${settingText(first.swept)}: ${rules}` : rules),
    ...bases.map((text) => element('p', text)),
    ...sectionsOf(all).map(sectionHtml),
    '</html>\n',
  ].join('\n');
}
