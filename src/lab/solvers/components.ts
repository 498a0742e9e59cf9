import type { Graph } from './graph.js';

const DONE = 0x7fffffff;

/**
 * Splits the nodes from `first` on into components: the largest sets in which play can get from
 * each position to every other. `visit` sees a component after all those that it leads to, with its
 * members in the order that a depth-first search left them, so that most edges point backwards.
 * This is Tarjan's algorithm, with its own stack because games are deeper than the call stack.
 */
export function eachComponent(
  graph: Graph,
  first: number,
  visit: (members: Int32Array) => void,
): void {
  const { firstChoice, endChoice, firstEdge, target } = graph;
  const count = graph.nodes - first;
  // By node, from `first`: the least number among the nodes that it is known to reach; 0 if unseen.
  const reach = new Int32Array(count);
  // By depth: the search's path, each node's next edge, and how many were waiting when it began.
  const path = new Int32Array(count + 1);
  const nextEdge = new Int32Array(count + 1);
  const waitingBefore = new Int32Array(count + 1);
  const waiting = new Int32Array(count);
  let waitingCount = 0;
  let depth = 0;

  // A node is numbered by how many nodes, itself included, are entered but in no component yet.
  function enter(node: number): void {
    path[++depth] = node;
    reach[node - first] = depth + waitingCount;
    nextEdge[depth] = firstEdge[firstChoice[node]!]!;
    waitingBefore[depth] = waitingCount;
  }

  for (let root = first; root < graph.nodes; root++) {
    if (reach[root - first] === 0) enter(root);
    while (depth > 0) {
      const node = path[depth]!;
      const end = firstEdge[endChoice[node]!]!;
      let edge = nextEdge[depth]!;
      let least = reach[node - first]!;
      for (; edge < end; edge++) {
        const found = target[edge]! < first ? DONE : reach[target[edge]! - first]!;
        if (found === 0) break;
        if (found < least) least = found;
      }
      reach[node - first] = least;
      if (edge < end) {
        nextEdge[depth] = edge;
        enter(target[edge]!);
        continue;
      }
      waiting[waitingCount++] = node;
      const start = waitingBefore[depth]!;
      if (least === depth-- + start) {
        for (let i = start; i < waitingCount; i++) reach[waiting[i]! - first] = DONE;
        visit(waiting.subarray(start, waitingCount));
        waitingCount = start;
      }
    }
  }
}
