// What an analysis refuses to be asked.

import { isWhole, quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { sameJson } from '../../core/json.js';
import type { BaseState, Model, Ruleset } from '../../core/ruleset.js';
import { identify } from '../../core/saves/save.js';
import { blamingFields } from '../model/guard.js';

export function checkBounded({ endless }: Model): void {
  if (endless === undefined) return;
  throw new GameError(
    'unsupported',
    `This game has no last position, so it cannot be solved exactly: ${endless}. Use simulate.`,
    { data: { reason: 'endless-game' } },
  );
}

export function seatsIn(rules: Ruleset, state: BaseState): number {
  return blamingFields(rules, state, () => rules.ranks(state).length);
}

export function checkPosition(rules: Ruleset, model: Model, seats: number, state: BaseState): void {
  const found = seatsIn(rules, state);
  if (found !== seats || !isWhole(state.turn ?? 0, 0, seats - 1)) {
    throw new GameError(
      'invalid-players',
      `This analysis is for ${seats} ${seats === 1 ? 'seat' : 'seats'}, which ${quote(state)} does not have.`,
      { data: { reason: 'other-seats', seats, found } },
    );
  }
  if (state.turn === null || model.isPossible?.(state) !== false) return;
  throw new GameError(
    'invalid-options',
    `No game of these rules reaches ${quote(state)}: a number in it is out of range, or not whole.`,
    { data: { reason: 'impossible-state' } },
  );
}

export function checkSameRules(rules: Ruleset, played: Ruleset): void {
  const [own, other] = [identify(rules), identify(played)];
  if (sameJson(own, other)) return;
  throw new GameError('unsupported', `This analysis is of ${quote(own)}, not ${quote(other)}.`, {
    data: { reason: 'other-rules' },
  });
}
