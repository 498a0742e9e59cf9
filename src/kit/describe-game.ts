// A game, its rules and a state in words: the kit's where it has them, and plain ones elsewhere.

import type { BaseState } from '../core/ruleset.js';
import { plainBoard, plainFields, plainTitle } from './json-in-words.js';
import { titleFrom } from './options.js';
import { attempt, linesOf, textOf, type Scene } from './call-hooks.js';

export function titleOf(scene: Scene): string {
  const { kit, context } = scene;
  const title = textOf(scene, () => kit.title?.(context));
  if (title) return title;
  const named = `${kit.name}.name`;
  const name = scene.translator.has(named) ? context.say(named) : plainTitle(kit.name, context);
  return titleFrom(name, kit.options, kit.usual, context, scene.rules.model?.turns?.target);
}

export function explanationOf(scene: Scene): string[] {
  const { kit, rules, context } = scene;
  const lines = linesOf(scene, () => kit.explain?.(context));
  if (lines) return lines;
  const { min, max } = rules.seats;
  const options = plainFields(rules.options ?? {}, context);
  return [
    min === max || max === Infinity
      ? context.say('forPlayers', { count: min })
      : context.say('forRange', { min, max }),
    ...(options ? [context.say('withOptions', { options })] : []),
  ];
}

/** A kit's phrase `<id>.howToPlay`, in which `{prefix}` leads each command. `spell` writes one. */
export function tipsOf(scene: Scene, spell: (word: string) => string): string[] {
  const phrase = `${scene.rules.id}.howToPlay`;
  if (!scene.translator.has(phrase)) return [];
  // A stand-in for the prefix shows which words are commands, whatever the prefix is.
  const text = attempt(scene, () => scene.context.say(phrase, { prefix: '\0' })) ?? '';
  return [text.replace(/\0([\p{L}\p{M}\p{N}_-]*)/gu, (_, word: string) => spell(word))];
}

export function boardOf(scene: Scene, state: BaseState): string[] {
  const { kit, context } = scene;
  return linesOf(scene, () => kit.board?.(state, context)) ?? plainBoard(scene.see(state), context);
}

/** What matters to the player to move; empty if the kit has nothing to say. */
export function promptOf(scene: Scene, state: BaseState): string {
  return textOf(scene, () => scene.kit.prompt?.(state, scene.context)) ?? '';
}

/**
 * One player's row in the rank table.
 *
 * @category Presenting
 */
export interface RankRow {
  /** From 0. */
  readonly seat: number;
  /** Safe to show, and different from the other names. */
  readonly name: string;
  /** From 1. Players who are tied share a rank. */
  readonly rank: number;
  /** `null` in a game without scores. */
  readonly score: number | null;
  /** A note, such as "misses a turn", or an empty text. */
  readonly status: string;
}

/** Best first. */
export function ranksOf(scene: Scene, state: BaseState): RankRow[] {
  const { kit, rules, players, context } = scene;
  const ranks =
    attempt(scene, () => kit.ranks?.(state, rules)) ??
    attempt(scene, () => rules.ranks(scene.see(state)));
  const rows = players.map((name, seat) => {
    const score = attempt(scene, () => kit.score?.(state, seat));
    const status = textOf(scene, () => kit.status?.(state, seat, context)) ?? '';
    return {
      seat,
      name,
      rank: ranks?.[seat] ?? 1,
      score: Number.isFinite(score) ? score! : null,
      status,
    };
  });
  return rows.sort((a, b) => a.rank - b.rank);
}

/** A row as a line of text, in two parts so that a chat can set the rank in fixed width. */
interface RankLine {
  /** The rank: only digits, a point and spaces. */
  readonly numbers: string;
  readonly text: string;
}

/** Without scores, ranks say little until the end, and a solitaire's never do. */
export function rankLines(scene: Scene, state: BaseState): RankLine[] {
  const { kit, players, context } = scene;
  if (!kit.score && (state.turn !== null || players.length === 1)) return [];
  const rows = ranksOf(scene, state);
  const width = String(rows.at(-1)!.rank).length;
  return rows.map(({ name, rank, score, status }) => ({
    numbers: `${String(rank).padStart(width)}.`,
    text:
      (score === null ? name : context.say('rankRow', { name, score, count: score })) +
      (status && ` (${status})`),
  }));
}

/** Whether a move is worth a new rank table: the turn passed, or a score changed. */
export function changesRanks(scene: Scene, before: BaseState, after: BaseState): boolean {
  const { kit, players } = scene;
  const scoreMoved = (seat: number): boolean =>
    kit.score?.(before, seat) !== kit.score?.(after, seat);
  return before.turn !== after.turn || !!attempt(scene, () => [...players.keys()].some(scoreMoved));
}
