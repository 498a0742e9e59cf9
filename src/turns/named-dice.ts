// A turn whose dice have names, as a plain turn. The engine and the lab meet only that.

import { GameError } from '../core/error.js';
import { isList } from '../core/json.js';
import type { GameEvent } from '../core/ruleset.js';
import type { Kinds, NamedDie, Throw, Turn } from '../core/turn.js';
import { MOST_FACES, throwsOf } from './count-throws.js';
import { asCounted } from './counted.js';
import { diceSetOf, handfulOf, shownBy, type Handful } from './kinds.js';

/** A plain turn that stands for one with names. */
interface PlainTurn extends Turn {
  readonly named?: object;
}

/** A turn as its author wrote it. All those that `withKinds` makes have the same source. */
export function asWritten(turn: PlainTurn): object {
  return turn.named ?? turn;
}

interface NamedTurn {
  readonly turn: Turn;
  readonly shown: (state: unknown, action: unknown, faces: readonly number[]) => NamedDie[];
}

export function withKinds(
  named: Turn<unknown, unknown, unknown, GameEvent, Kinds>,
  kinds: unknown,
): NamedTurn {
  if (named.throws)
    throw new GameError('invalid-options', 'A turn with "kinds" needs no "throws". Leave it out.');
  const set = diceSetOf(kinds);
  const counted = new Map<string, readonly Throw[]>();
  let kept = 0;
  // `apply` follows `dice` for the same move, and in a solver does so once for each throw.
  let last: { state: unknown; action: unknown; handful: Handful } | undefined;

  function ask(state: unknown, action: unknown): Handful {
    last = { state, action, handful: handfulOf(set, named.dice(state, action)) };
    return last.handful;
  }

  function recall(state: unknown, action: unknown): Handful {
    return last && last.state === state && last.action === action
      ? last.handful
      : ask(state, action);
  }

  function throws(state: unknown, action: unknown): readonly Throw[] {
    const handful = recall(state, action);
    const key = JSON.stringify([handful.held, handful.draws]);
    let found = counted.get(key);
    if (!found) {
      found = throwsOf(set, handful);
      // Besides its faces, a throw takes about as much memory as ten of them.
      const size = found.length * (handful.sides.length + 10);
      if ((kept += size) > MOST_FACES) {
        counted.clear();
        kept = size;
      }
      counted.set(key, found);
    }
    return found;
  }

  const shown: NamedTurn['shown'] = (state, action, faces) =>
    shownBy(set, recall(state, action), faces);
  const turn: PlainTurn = {
    named,
    start: named.start,
    actions: named.actions.bind(named),
    dice: (state, action) => ask(state, action).sides,
    apply: (state, action, faces) => named.apply(state, action, shown(state, action, faces)),
    throws: asCounted(throws),
    ...(named.positionKey && { positionKey: named.positionKey.bind(named) }),
    ...(named.candidates && { candidates: named.candidates.bind(named) }),
  };
  return { turn, shown };
}

/** The named dice that a move threw, if it threw any. Show these, and never its numbers. */
export function namedDiceIn([first]: readonly GameEvent[]): readonly NamedDie[] | undefined {
  const { type, dice } = (first ?? {}) as { type?: string; dice?: readonly Partial<NamedDie>[] };
  // Rules with no kinds may have an event of this name.
  const isNamed = type === 'thrown' && isList(dice) && dice.some((die) => die.drawn !== undefined);
  return isNamed ? (dice as readonly NamedDie[]) : undefined;
}
