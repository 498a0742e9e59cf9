// The order in which standings are solved. A place's level is how far it lies from the end, by the
// longest way, and places that lead to each other share one. A move never raises the sum of the levels.

import { eachComponent } from '../components.js';
import { Graph } from '../graph.js';
import { placesAt } from './phases.js';
import { REFUSED } from './places.js';
import type { Table } from './table.js';

/** By place, and whether any two places lead to each other. */
export function levelsOf(table: Table): { levels: Int32Array; hasCircles: boolean } {
  const { places, turns } = table;
  const levels = new Int32Array(places.size);
  let hasCircles = false;
  if (turns.rounds !== undefined) return { levels, hasCircles };

  const graph = new Graph(0);
  const first = graph.nodes;
  for (let place = 0; place < places.size; place++) graph.addPosition(0);
  for (let place = 0; place < places.size; place++) {
    if (places.moves(place)) {
      for (const next of table.rowOf(place)) if (next !== REFUSED) graph.addEdge(first + next, 1);
    } else if (places.hasTies && !places.layout.keepsScores)
      graph.addEdge(first + places.tied(place)!, 1);
    graph.firstChoice[first + place] = graph.choices;
    graph.addChoice();
    graph.endChoice[first + place] = graph.choices;
  }
  eachComponent(graph, first, (members) => {
    let level = 0;
    for (const node of members)
      for (const next of graph.edgesOf(node - first).keys())
        level = Math.max(level, levels[next - first]! + 1);
    for (const node of members) levels[node - first] = level;
    hasCircles ||= members.filter((node) => places.moves(node - first)).length > 1;
  });
  return { levels, hasCircles };
}

/** The standings in groups, each of which leads only to itself and to those before it. High scores lead. */
export function* wavesOf(table: Table, levels: Int32Array): Generator<Int32Array> {
  const phases = [...table.phases.values()];
  for (const epoch of [...new Set(phases.map((phase) => phase.epoch))].sort((a, b) => b - a)) {
    const bySum: number[][] = [];
    for (const phase of phases.filter((each) => each.epoch === epoch)) {
      for (let standing = phase.offset + phase.size - 1; standing >= phase.offset; standing--) {
        let sum = 0;
        if (epoch === 0) for (const place of placesAt(phase, standing)) sum += levels[place]!;
        (bySum[sum] ??= []).push(standing);
      }
    }
    for (const wave of Object.values(bySum)) yield Int32Array.from(wave);
  }
}
