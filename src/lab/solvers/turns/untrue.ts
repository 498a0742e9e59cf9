import { quote } from '../../../core/check.js';
import { GameError } from '../../../core/error.js';

export function untrueTurns(fault: string, state?: unknown): GameError {
  const where = state === undefined ? '' : ` at ${quote(state)}`;
  return new GameError(
    'invalid-options',
    `The model's turns are not true of the rules${where}: ${fault}`,
    {
      data: { reason: 'untrue-model', hook: 'turns', ...(state !== undefined && { state }) },
    },
  );
}

export function deadEnd(): Error {
  return untrueTurns(
    'a turn can reach a state where "bank" refuses the result of every candidate, or of a throw.',
  );
}
