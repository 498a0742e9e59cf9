// Fewer edges for the same values. The throws of many dice repeat those of fewer, and the choices
// after one throw repeat those after another, so most operations can be built from smaller ones.

import { MAX, RESULT, SUM, type Operations } from './operations.js';

export interface Formula {
  readonly kind: number;
  children: number[];
  weights: number[];
}

/** What is left of a weight after this share of it may be only rounding. */
const ROUNDING = 1e-12;
/** A pair is worth an operation of its own if this many share it. */
const WORTH_SHARING = 8;
const SHARING_ROUNDS = 6;
/** Pairs grow as the square, so wider maxima are left as they are. */
const WIDEST = 64;

/** Rewrites each formula with the smaller ones of its kind that it contains, the largest first. */
function reuse(formulas: readonly Formula[], mayChange: (operation: number) => boolean): void {
  const originals = formulas.map(({ children, weights }) => ({ children, weights }));
  const uses = new Int32Array(formulas.length);
  for (const { children } of originals) for (const child of children) uses[child]!++;
  const byRarest = formulas.map((): number[] => []);
  originals.forEach(({ children }, operation) => {
    if (mayChange(operation))
      byRarest[children.reduce((a, b) => (uses[b]! < uses[a]! ? b : a))]!.push(operation);
  });

  /** By child: how much of it the formula still needs. A maximum may take one twice, and marks it -1. */
  const needs = new Float64Array(formulas.length);
  formulas.forEach((formula, operation) => {
    const { kind, children, weights } = formula;
    if (!mayChange(operation) || children.length < 3) return;
    children.forEach((child, i) => (needs[child] = weights[i]!));
    const fits = (part: number): boolean =>
      originals[part]!.children.every((child) => needs[child] !== 0);
    const sizeOf = (part: number): number => originals[part]!.children.length;
    const parts: number[] = [];
    for (const child of children) {
      for (const part of byRarest[child]!)
        if (sizeOf(part) < children.length && formulas[part]!.kind === kind && fits(part))
          parts.push(part);
    }
    parts.sort((a, b) => sizeOf(b) - sizeOf(a));

    const taken: Formula = { kind, children: [], weights: [] };
    for (const part of parts) {
      const own = originals[part]!;
      if (!fits(part) || own.children.filter((child) => needs[child]! > 0).length < 2) continue;
      const share = own.children.reduce(
        (least, child, i) => Math.min(least, needs[child]! / own.weights[i]!),
        Infinity,
      );
      own.children.forEach((child, i) => {
        const rest = needs[child]! - share * own.weights[i]!;
        needs[child] = kind === MAX ? -1 : rest > ROUNDING * needs[child]! ? rest : 0;
      });
      taken.children.push(part);
      taken.weights.push(kind === SUM ? share : 1);
    }
    for (const child of children) {
      if (needs[child]! > 0) {
        taken.children.push(child);
        taken.weights.push(needs[child]!);
      }
      needs[child] = 0;
    }
    Object.assign(formula, taken);
  });
}

/** Makes an operation of each pair that many maxima share. Returns whether there was any. */
function sharePairs(formulas: Formula[], maxima: readonly Formula[]): boolean {
  const size = formulas.length;
  const pairsOf = ({ children }: Formula): number[] =>
    children.flatMap((a, i) =>
      children.slice(i + 1).map((b) => Math.min(a, b) * size + Math.max(a, b)),
    );
  const counts = new Map<number, number>();
  const pairs = maxima.map(pairsOf);
  for (const own of pairs) for (const pair of own) counts.set(pair, (counts.get(pair) ?? 0) + 1);

  const made = new Map<number, number>();
  maxima.forEach((formula, i) => {
    const common = pairs[i]!.filter((pair) => counts.get(pair)! >= WORTH_SHARING);
    for (const pair of common.sort((a, b) => counts.get(b)! - counts.get(a)! || a - b)) {
      const children = [Math.floor(pair / size), pair % size];
      const others = formula.children.filter((child) => !children.includes(child));
      if (others.length === 0 || others.length !== formula.children.length - 2) continue;
      if (!made.has(pair))
        made.set(pair, formulas.push({ kind: MAX, children, weights: [1, 1] }) - 1);
      formula.children = [...others, made.get(pair)!];
    }
  });
  return made.size > 0;
}

/** A pair that was later shared as a part of a larger set may have only one reader left. */
function inlineSingles(formulas: readonly Formula[], firstNew: number): void {
  const uses = new Int32Array(formulas.length);
  for (const { children } of formulas) for (const child of children) uses[child]!++;
  const spelt = (child: number): number[] =>
    child >= firstNew && uses[child] === 1 ? formulas[child]!.children.flatMap(spelt) : [child];
  for (const formula of formulas)
    if (formula.kind === MAX) formula.children = formula.children.flatMap(spelt);
}

/** A formula for each operation, and then those for new ones. The `fixed` are neither changed nor reused. */
export function factor(operations: Operations, fixed: ReadonlySet<number>): Formula[] {
  const { kind, firstEdge, child, weight, size } = operations;
  const formulas = Array.from({ length: size }, (_, operation): Formula => ({
    kind: kind[operation]!,
    children: Array.from(child.subarray(firstEdge[operation], firstEdge[operation + 1])),
    weights: Array.from(weight.subarray(firstEdge[operation], firstEdge[operation + 1])),
  }));
  const mayChange = (operation: number): boolean =>
    kind[operation] !== RESULT && !fixed.has(operation);
  reuse(formulas, mayChange);
  const isWide = ({ kind, children }: Formula, operation: number): boolean =>
    kind === MAX && !fixed.has(operation) && children.length > 2 && children.length <= WIDEST;
  for (
    let round = 0;
    round < SHARING_ROUNDS && sharePairs(formulas, formulas.filter(isWide));
    round++
  );
  inlineSingles(formulas, size);
  return formulas;
}
