// A game's log as JSON: what a save and `JSON.stringify(game)` both hold.

import type { Entry } from '../entry.js';
import { asJson } from '../json.js';
import type { Ruleset } from '../ruleset.js';
import { optionsChecksum, turnsChecksum } from './check.js';

export const FORMAT = 'roll-or-hold';

/**
 * Each action is spelt once, and a move is its index followed by the faces. The commonest kind, the
 * first action with one die, is just the face.
 */
function writeMoves(log: readonly Entry[]): { actions: unknown[]; moves: unknown[] } {
  const indexes = new Map<string, number>();
  const actions: unknown[] = [];
  let last: { action: unknown; index: number } | undefined;
  const moves = log.map(({ seat, action, faces }) => {
    if (faces === null) return { left: seat };
    if (!last || action !== last.action) {
      const key = JSON.stringify(action);
      if (!indexes.has(key)) indexes.set(key, actions.push(action) - 1);
      last = { action, index: indexes.get(key)! };
    }
    if (typeof faces !== 'number') return [last.index, ...faces];
    return last.index === 0 ? faces : [last.index, faces];
  });
  return { actions, moves };
}

/** `log` begins with the start of the game. */
export function recordOf(
  rules: Ruleset,
  log: readonly Entry[],
  dice: number,
): { readonly check: object } {
  const { from } = log[0]!;
  const moves = log.slice(1);
  const record = {
    format: FORMAT,
    // A release that knows nothing of `from` must refuse such a game, and can open any other.
    version: from ? 2 : 1,
    from,
    ...writeMoves(moves),
    check: {
      options: optionsChecksum(asJson(rules.options)),
      turns: turnsChecksum(moves),
      dice,
    },
  };
  return record;
}
