// Holds a turn structure against the rules, on a sample of play.

import { quote } from '../../../core/check.js';
import { sameJson } from '../../../core/json.js';
import type { BaseState } from '../../../core/ruleset.js';
import type { Scored } from '../../../turns/seats.js';
import {
  allowed,
  banked,
  holdingOf,
  keyFor,
  turnDice,
  turnStep,
} from '../../../turns/structure.js';
import type { Problem } from '../solver.js';
import { keyOf } from '../../model/model.js';
import { samplePlay, type SampleMove } from '../../model/sample-play.js';
import { seatsFrom } from './phases.js';
import type { Table } from './table.js';
import { untrueTurns } from './untrue.js';

const SAMPLE_MOVES = 1500;

/** What is wrong with the end of a turn, if anything. */
function endFault(
  { payoffs }: Problem,
  table: Table,
  result: unknown,
  before: Scored,
  after: Scored,
): string | undefined {
  const { turns } = table;
  const holding = holdingOf(turns, before, before.turn!);
  const holdings = before.scores.map((_, seat) => holdingOf(turns, before, seat));
  const own = banked(turns, result, holding);
  const keyed = (list: readonly (typeof own)[]): unknown =>
    list.map((each) => [each?.score, keyFor(each?.card)]);
  if (
    !sameJson(
      keyed(holdings.with(before.turn!, own!)),
      keyed(after.scores.map((_, seat) => holdingOf(turns, after, seat))),
    )
  )
    return `banking ${quote(result)} gives ${quote(own)}`;

  const index = table.locate(before);
  const column = table.results.findIndex((each) => keyFor(each) === keyFor(result));
  // Random play can leave what the candidates reach.
  if (index === undefined || column < 0) return undefined;
  const { next, gains } = table.findExits(index, table.newExits());
  const gain = payoffs ? payoffs(after)[0]! - payoffs(before)[0]! : 0;
  if (Math.abs(gain - gains[column]!) > 1e-9) return `${quote(result)} gains ${gains[column]!}`;

  const seats = [...seatsFrom(before).slice(1), before.turn!];
  const ending = after.winner === null ? seats.length : seats.indexOf(after.winner);
  const reached = after.turn === null ? ending : after.turn === seats[0] && table.locate(after);
  if (reached === undefined && (table.cutsTies || table.places.layout.isSeated)) return undefined;
  return reached === next[column] ? undefined : 'the turn passes, or the game ends, in another way';
}

function moveFault(
  problem: Problem,
  table: Table,
  { before, action, faces, after }: SampleMove,
): string | undefined {
  const { rules } = problem;
  const { turns } = table;
  const { turn } = turns;
  const current = turns.turnOf(before);
  const keyAt = (state: unknown): string | number => keyOf(turn, state as BaseState);
  const actions = allowed(
    turns,
    current,
    turn.actions(current),
    holdingOf(turns, before as Scored, before.turn!),
  );
  if (!sameJson(actions, rules.actions(before))) return `the turn's actions are ${quote(actions)}`;
  if (!sameJson(turnDice(turns, current, action), rules.dice(before, action)))
    return `${quote(action)} throws other dice`;

  const { next, result } = turnStep(turns, current, action, [...faces]);
  const { scores } = before as Scored;
  let fault: string | undefined;
  if (next === undefined)
    fault = endFault(problem, table, result, before as Scored, after as Scored);
  else if (after.turn !== before.turn || !sameJson(scores, (after as Scored).scores))
    fault = 'the turn goes on';
  if (!fault && after.turn !== null && keyAt(turns.turnOf(after)) !== keyAt(next ?? turn.start))
    fault = `the turn is then at ${quote(next ?? turn.start)}`;
  return (
    fault &&
    `after ${quote(action)} and ${quote(faces)} they say that ${fault}, but the rules give ${quote(after)}`
  );
}

export function checkStructure(problem: Problem, table: Table): void {
  const { rules, players, start, isBuiltIn } = problem;
  for (const move of samplePlay(rules, players.length, start, isBuiltIn ? 0 : SAMPLE_MOVES)) {
    const fault = moveFault(problem, table, move);
    if (fault) throw untrueTurns(`${fault}.`, move.before);
  }
}
