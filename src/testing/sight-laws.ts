// The laws of hidden dice.

import { isWhole } from '../core/check.js';
import type { Game } from '../core/game.js';
import { isList, sameJson } from '../core/json.js';
import { diceFor, moveStep } from '../core/move.js';
import type { BaseState, GameEvent, Ruleset } from '../core/ruleset.js';
import { sightOf } from '../core/sight.js';
import { contextFor } from '../lab/strategies/strategy.js';
import { insist, json, under } from './laws.js';

const SEEN_LAW = 'seenBy lists seats';
const SIGHT_LAW = 'a sight keeps what is public';
const GUESS_LAW = 'a guess looks like its sight';

function publicOf(rules: Ruleset, state: BaseState): Record<string, unknown> {
  const actions = state.turn === null ? [] : rules.actions(state);
  return { winner: state.winner, ranks: rules.ranks(state), actions };
}

function checkSight(rules: Ruleset, game: Game, seat: number | null): void {
  const { state } = game;
  const seen = publicOf(rules, sightOf(game.rules, state, seat));
  const viewer = seat === null ? 'a watcher' : `seat ${seat}`;
  for (const [name, real] of Object.entries(publicOf(rules, state))) {
    const detail = (): string =>
      `${json(state)} has the ${name} ${json(real)}, but ${viewer} sees ${json(seen[name])}.`;
    insist(sameJson(real, seen[name]), SIGHT_LAW, detail);
  }
}

function checkGuess(rules: Ruleset, game: Game): void {
  const { random } = contextFor(game, 0);
  const sight = sightOf(rules, game.state, game.state.turn);
  const before = json(sight);
  const guessed = rules.guess!(sight, random);
  insist(json(sight) === before, 'inputs are never mutated', () => `guess changed ${before}.`);
  const looks = sightOf(rules, guessed, sight.turn);
  const detail = (): string =>
    `the guess for ${before} is ${json(guessed)}, which looks like ${json(looks)}.`;
  insist(sameJson(sight, looks), GUESS_LAW, detail);
  // A sight looks like itself too, but it cannot be played on.
  const actions = rules.actions(guessed);
  const action = actions[Math.floor(random() * actions.length)];
  moveStep(rules, game.players.length, guessed, action, [...diceFor(rules, guessed, action)]);
}

/** The game's own rules are watched, and would blame another law for what `rules` throw at a sight. */
export function checkSecrets(rules: Ruleset, game: Game): void {
  const { players, state, moveCount } = game;
  for (const { seenBy } of game.events as readonly GameEvent[]) {
    if (seenBy === undefined) continue;
    const areSeats = isList(seenBy) && seenBy.every((seat) => isWhole(seat, 0, players.length - 1));
    insist(areSeats, SEEN_LAW, () => `${json(seenBy)} is not a list of this game's seats.`);
    insist(!!rules.sight, SEEN_LAW, () => 'with no "sight", the state and the faces are public.');
  }
  if (!rules.sight) return;
  // Each other seat has its turn at being checked, so that a large table costs no more.
  const viewers = new Set([null, state.turn, moveCount % players.length]);
  under(SIGHT_LAW, () => {
    for (const seat of viewers) checkSight(rules, game, seat);
  });
  if (rules.guess && state.turn !== null) {
    under(GUESS_LAW, () => {
      checkGuess(rules, game);
    });
  }
}
