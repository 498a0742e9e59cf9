// What a fixed strategy reads of a state. A solver may merge only states that are alike in that.

import { isGameError } from '../../core/error.js';
import type { BaseState } from '../../core/ruleset.js';
import type { FixedPlayer } from './players.js';

/** Stands for the list of an object's fields, which shows the ones that it lacks. */
export const FIELD_NAMES = '';

export type Note = (field: string) => void;

/** Makes a proxy that tells `note` of each field that is read. */
export function noting(note: Note): ProxyHandler<object> {
  function read<Key extends string | symbol>(key: Key): Key {
    if (typeof key === 'string') note(key);
    return key;
  }
  return {
    get: (target, key) => target[read(key) as never],
    has: (target, key) => read(key) in target,
    getOwnPropertyDescriptor: (target, key) => Reflect.getOwnPropertyDescriptor(target, read(key)),
    ownKeys(target) {
      note(FIELD_NAMES);
      return Reflect.ownKeys(target);
    },
  };
}

/** Asks a player about a state, and shows it `noted` in its place. It must answer the plain state alike. */
export function askNoted(player: FixedPlayer, state: BaseState, noted: object): unknown {
  try {
    return player.ask(state, noted as BaseState, state);
  } catch (error) {
    if (!isGameError(error) || error.code !== 'illegal-action') throw error;
    // structuredClone and its like refuse a proxy. They would have read all of it, as this does.
    return player.ask(state, JSON.parse(JSON.stringify(noted)) as BaseState);
  }
}
