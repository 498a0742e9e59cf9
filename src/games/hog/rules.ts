// Hog. A turn is one throw of as many dice as you choose. If any shows a 1 you score nothing;
// otherwise you score their sum. The first to reach the target wins.

import { checkOptions, whole } from '../../core/check.js';
import { asOurs } from '../../core/provenance.js';
import type { RulesetFactory, Step } from '../../core/ruleset.js';
import { checkFaces, legalAction, mover } from '../../core/step.js';
import { endTurn, firstTurn, leaveGame, winnerFirst, type Goal } from '../../turns/endings.js';
import { checkHeadStart, startingScores } from '../../turns/head-start.js';
import { HIGHEST_TARGET, withSeat } from '../../turns/seats.js';
import { hogModel } from './model.js';
import { pointsThrown } from './odds.js';
import type { HogEvent, HogOptions, HogRules, HogState } from './types.js';

/** Hog has no last round, and so no event for one. */
type HogStep = Step<HogState, HogEvent>;

export const MOST_DICE = 100;

function makeHog(given: HogOptions = {}): HogRules {
  checkOptions(given, ['target', 'maxDice', 'headStart']);
  const { target = 100, maxDice = 10 } = given;
  const options = Object.freeze({
    target: whole('target', target, 1, HIGHEST_TARGET),
    maxDice: whole('maxDice', maxDice, 1, MOST_DICE),
    ...checkHeadStart(given.headStart, target),
  });
  const counts = Array.from({ length: maxDice }, (_, i) => i + 1);
  const dice = (_: HogState, count: number): number[] => new Array<number>(count).fill(6);
  const goal: Goal<HogState> = { target, ending: 'first', betweenTurns: (state) => state };

  const rules: HogRules = {
    id: 'hog',
    options,
    seats: { min: 2, max: 10, order: 'given' },
    start: (seats) =>
      firstTurn(goal, { turn: 0, winner: null, scores: startingScores(options, seats), left: [] }),
    actions: (state) => (state.turn === null ? [] : counts.slice()),
    dice,
    apply(state, count, thrown) {
      const seat = mover(state);
      const faces = checkFaces(dice(state, legalAction(counts, count)), thrown);
      const { scores } = state;
      const points = pointsThrown(faces);
      const score = scores[seat]! + points;
      const event: HogEvent =
        points === 0
          ? { type: 'busted', seat, faces, score }
          : { type: 'scored', seat, faces, points, score };
      return endTurn(goal, state, withSeat(scores, seat, score), event) as HogStep;
    },
    leave: (state, seat) => leaveGame(goal, state, { type: 'left', seat }) as HogStep,
    ranks: winnerFirst,
  };
  return asOurs(rules, hogModel);
}

/**
 * Hog, for 2 to 10 players: throw as many dice as you dare, all at once, and score their sum unless
 * one of them shows a 1.
 *
 * @throws {@link GameError} `invalid-options` if an option is unknown or out of range.
 * @example
 * ```ts
 * import { createGame, hog, play } from 'roll-or-hold';
 *
 * const game = createGame(hog({ target: 50 }), { players: ['Ada', 'Bo'] });
 * const next = play(game, 3, { faces: [6, 2, 4] });
 * console.log(next.state.scores[0]); // 12
 * ```
 * @function
 * @category Hog
 */
export const hog: RulesetFactory<HogRules, HogOptions> = /* @__PURE__ */ Object.assign(makeHog, {
  id: 'hog' as const,
});
