// What any game of turns brings to a kit that does not say otherwise.

import { isGameError, type GameError } from '../../core/error.js';
import { isRecord, sameJson } from '../../core/json.js';
import type { GameEvent, Ruleset } from '../../core/ruleset.js';
import type { TurnStructure } from '../../core/turn.js';
import { level, randomPlay, type Strategy } from '../../lab/strategies/strategy.js';
import { plannerWith, type TurnPlannerOptions } from '../../lab/strategies/planner.js';
import { treeSearch } from '../../lab/strategies/tree-search.js';
import { namedDiceIn } from '../../turns/named-dice.js';
import { bestRival, type Scored } from '../../turns/seats.js';
import type { TurnEvent } from '../../turns/turn-game.js';
import { plainBoard } from '../json-in-words.js';
import { dieName } from '../named-dice.js';
import type { GameKit, KitContext } from '../types.js';
import { GOALS, score, status, tellShared } from './hooks.js';
import { SCORED_DE, SCORED_EN, SCORED_ES } from './phrases.js';

const turnsOf = ({ model }: Pick<Ruleset, 'model'>): TurnStructure | undefined => model?.turns;

/** The events that `turnGame` adds to a turn's own. */
export function tellTurnEvent(given: GameEvent, context: KitContext): string | undefined {
  const { say, list, rules, players } = context;
  const named = namedDiceIn([given])?.map((die) => dieName(die, context));
  if (named) return say('throws', { ...given, faces: list(named) });
  const event = given as TurnEvent;
  if (!turnsOf(rules) || !['banked', 'won', 'left', 'last-round'].includes(event.type))
    return undefined;
  if (event.type === 'won' && players.length === 1 && turnsOf(rules)!.rounds)
    return say('scored.ends', { ...event, count: event.score });
  if (event.type !== 'banked') return tellShared(event, { say });
  const { points } = event;
  const phrase = points > 0 ? 'scored.gains' : points < 0 ? 'scored.loses' : 'scored.nothing';
  return say(phrase, { ...event, count: Math.abs(points) });
}

/** Kept, since finding out that a turn is too large can take seconds. */
const unplanned = /* @__PURE__ */ new WeakMap<TurnStructure, GameError>();

/** Why the default levels play these rules by tree search, once they have found that they must. */
export function whyNotPlanned(rules: Ruleset): GameError | undefined {
  const turns = turnsOf(rules);
  return turns && unplanned.get(turns);
}

function planOr(search: Strategy, options: TurnPlannerOptions = {}): Strategy {
  const planner = plannerWith(turnsOf, options);
  const choose: Strategy = (state, context) => {
    try {
      if (!whyNotPlanned(context.rules)) return planner(state, context);
    } catch (error) {
      if (!isGameError(error) || error.code !== 'limit-exceeded') throw error;
      unplanned.set(turnsOf(context.rules)!, error);
    }
    return search(state, context);
  };
  return Object.assign(choose, { label: planner.label, byPosition: planner.byPosition });
}

function opponents(): Record<string, Strategy> {
  const search = treeSearch({ rollouts: 50 });
  const hard = planOr(treeSearch());
  const careful = planOr(search);
  const greedy = planOr(search, { worth: ({ score }) => score });
  const normal = level<Ruleset>('the most points', (state, context) => {
    const { target = Infinity } = turnsOf(context.rules)!;
    const { scores } = state as Scored;
    // Near the end, the most points on average is no way to play.
    const isLate = Math.max(...scores) >= 0.9 * target;
    return (isLate ? careful : greedy)(state, context);
  });
  return { easy: randomPlay, normal, hard };
}

export function turnKit(): Omit<GameKit<Ruleset<Scored>>, 'rules'> {
  const levels = opponents();
  return {
    languages: [SCORED_EN, SCORED_ES, SCORED_DE],
    explain({ say, rules }) {
      const { target, rounds, ending = 'first' } = turnsOf(rules)!;
      return [rounds ? say('scored.rounds', { count: rounds }) : say(GOALS[ending], { target })];
    },
    board(state, context) {
      const turns = turnsOf(context.rules)!;
      if (state.turn === null) return [];
      const current = turns.turnOf(state);
      const fields = isRecord(current) ? current : { current };
      const card = turns.cardOf?.(state, state.turn);
      return plainBoard(
        { ...(sameJson(turns.turn.start, current) ? {} : fields), card },
        context,
        [],
      );
    },
    prompt(state, { say, rules }) {
      const { target, rounds } = turnsOf(rules)!;
      if (rounds)
        return say('scored.round', { round: state.roundsPlayed! + 1, rounds, count: rounds });
      const own = state.scores[state.turn!];
      const facts = { score: own, count: own, target, rival: bestRival(state) };
      return say(state.lastRound ? 'scored.lastTurn' : 'scored.banked', facts);
    },
    score,
    status,
    opponents: levels,
    idle: levels.normal!,
  };
}
