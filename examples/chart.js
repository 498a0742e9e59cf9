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

/** @param {string} name @param {import('vega-lite').TopLevelSpec} chart */
export async function writeChart(name, chart) {
  writeOut(name, await new View(parse(compile(chart).spec), { renderer: 'none' }).toSVG());
}
