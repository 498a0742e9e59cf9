// A key that leaves out something which a strategy might read is widened by what it is seen to read.

import { quote } from '../../../core/check.js';
import type { BaseState, Model } from '../../../core/ruleset.js';
import { keyOf, wholeThrows } from '../../model/model.js';
import { TooLarge } from '../limits.js';
import type { Player } from '../players.js';
import { askNoted, noting } from '../reads.js';
import type { Answers, Problem } from '../solver.js';

/** Says that a strategy has read a field which the key lacks, so that the work must start again. */
class NarrowKey extends Error {}

function widened(model: Model, fields: readonly string[]): Model {
  if (fields.length === 0) return model;
  const positionKey = (state: BaseState): string =>
    JSON.stringify([keyOf(model, state), ...fields.map((field) => state[field as never])]);
  const candidates = model.candidates && { candidates: model.candidates.bind(model) };
  return { positionKey, ...candidates, ...wholeThrows(model) };
}

/** The answers that `make` gives, with a key that holds all that the strategies read. */
export function widening(problem: Problem, make: (problem: Problem) => Answers): Answers {
  const isWatched = (player: Player): boolean => typeof player === 'object' && !player.byPosition;
  if (!problem.model.byPosition || !problem.players.some(isWatched)) return make(problem);

  /** By field: the first seat to read it. */
  const readers = new Map<string, number>();
  let keyed = 0;
  const players = problem.players.map((player, seat): Player => {
    if (typeof player !== 'object' || player.byPosition) return player;
    const handler = noting((field) => readers.has(field) || readers.set(field, seat));
    function ask(state: BaseState): unknown {
      const action = askNoted(player as never, state, new Proxy(state, handler));
      if (readers.size > keyed) throw new NarrowKey();
      return action;
    }
    return { ask, byPosition: false };
  });

  function blame({ fault, cure, data }: TooLarge): TooLarge {
    const [field] = String(data!.field).split('.');
    const seat = readers.get(field!) ?? problem.players.findIndex(isWatched);
    const what = readers.has(field!) ? `, such as ${quote(field)}` : '';
    const why = `Positions are told apart by all that the strategy in seat ${seat} reads${what}. If the game's own key is enough for it, set its byPosition to true.`;
    return new TooLarge(`${fault} ${why}`, cure, { ...data!, seat });
  }

  let answers: Answers | undefined;
  function using<T>(use: (answers: Answers) => T): T {
    try {
      if (!answers || readers.size > keyed) {
        answers = undefined;
        keyed = readers.size;
        answers = make({ ...problem, players, model: widened(problem.model, [...readers.keys()]) });
      }
      return use(answers);
    } catch (error) {
      if (error instanceof NarrowKey) return using(use);
      throw error instanceof TooLarge ? blame(error) : error;
    }
  }

  return {
    get positions() {
      return using(({ positions }) => positions);
    },
    gap: using(({ gap }) => gap),
    prospect: (state) => using((answers) => answers.prospect(state)),
    choices: (state) => using((answers) => answers.choices(state)),
    store: () => using((answers) => answers.store()),
  };
}
