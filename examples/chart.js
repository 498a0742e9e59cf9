// Shared by the examples that draw: a Vega-Lite chart, written as SVG with no browser.

import { mkdirSync, writeFileSync } from 'node:fs';
import { parse, View } from 'vega';
import { compile } from 'vega-lite';

/** @param {string} name @param {string} text */
export function writeOut(name, text) {
  mkdirSync('out', { recursive: true });
  writeFileSync(`out/${name}`, text);
  console.log(`Wrote out/${name}`);
}

const LETTERS = { labelFontSize: 13, titleFontSize: 13 };

/**
 * A chart that is drawn for a phone can be read anywhere, so this enlarges it for wider screens.
 * @param {string} name @param {import('vega-lite').TopLevelSpec} chart
 */
export async function writeChart(name, chart) {
  const config = { axis: LETTERS, legend: LETTERS, header: LETTERS, text: { fontSize: 13 } };
  const view = new View(parse(compile(chart, { config }).spec), { renderer: 'none' });
  writeOut(name, await view.toSVG(1.4));
}
