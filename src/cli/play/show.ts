// What the game loop prints. Every text that a game supplies passes through `oneLine`.

import type { Game } from '../../core/game.js';
import { eventLog } from '../../core/log.js';
import type { BaseState } from '../../core/ruleset.js';
import { attempt, sceneOf, type Scene } from '../../kit/call-hooks.js';
import { boardOf, explanationOf, rankLines, titleOf } from '../../kit/describe-game.js';
import { oneLine } from '../../kit/safe-text.js';
import { tellMoves, type Happening } from '../../kit/tell-moves.js';
import { colour, say, table, wrap } from '../terminal.js';

type Paint = (text: string) => string;

/** By the type of the event. */
const PAINTS = new Map<string, Paint>([
  ['busted', (text) => colour.bold(colour.red(text))],
  ['penalised', colour.red],
  ['skipped', colour.yellow],
  ['held', colour.green],
  ['scored', colour.green],
  ['rewarded', colour.green],
  ['won', (text) => colour.bold(colour.green(text))],
]);

export function showLines(lines: readonly string[], paint: Paint = String): void {
  for (const line of lines) say(paint(wrap(oneLine(line))));
}

export function showRules(scene: Scene): void {
  showLines([titleOf(scene)], colour.bold);
  showLines(explanationOf(scene));
}

export function showStory(scene: Scene, move: Happening): void {
  const { rules, viewer } = scene;
  // The mover's board comes next, and may show their new hand in the same words.
  const board =
    rules.sight && viewer !== null && move.after.turn === viewer ? boardOf(scene, move.after) : [];
  for (const { type, text } of tellMoves(scene, [move]))
    if (!board.includes(text)) showLines([text], PAINTS.get(type));
}

export function showBoard(scene: Scene, state: BaseState, recap: boolean): void {
  // Not wrapped, since a board may be a picture.
  for (const line of boardOf(sceneOf({ ...scene, recap }), state)) say(oneLine(line));
}

/** A game with no scores gets just a blank line, to part one turn from the next. */
export function showRanks(scene: Scene, state: BaseState): void {
  const rows = rankLines(scene, state).map(({ numbers, text }) => `  ${numbers} ${oneLine(text)}`);
  if (rows.length > 0) say('', colour.dim(state.turn === null ? 'Final ranks' : 'Ranks'), ...rows);
  say('');
}

const isDrawn = ({ rules, players }: Scene): boolean =>
  rules.seats.order === 'random' && players.length > 1;

export function showIntro(scene: Scene, game: Game, resumedFrom: string | undefined): void {
  const { state } = game;
  const { players } = scene;
  say('');
  showRules(scene);
  if (state.turn !== null) say('Type ? for a hint, help for more, or q to quit.');
  if (resumedFrom !== undefined) {
    const result = state.winner === null ? 'nobody won' : `${players[state.winner]!} won`;
    showLines([
      state.turn === null
        ? `The game in ${resumedFrom} is over: ${result}. Use another file for a new one.`
        : `Resuming the game in ${resumedFrom}.`,
    ]);
  }
  if (isDrawn(scene)) say('', `The drawn order: ${players.join(', ')}`);
}

/** Where the game stands before the first question. */
export function showOpening(scene: Scene, { state }: Game, isResumed: boolean): void {
  if (state.turn === null) return;
  if (isDrawn(scene) && !isResumed) say('');
  else showRanks(scene, state);
}

/** A kit's score sheet, with a column for each seat. */
export function showSheet(scene: Scene, game: Game): void {
  const { kit, players, context } = scene;
  const rows = attempt(scene, () =>
    kit
      .sheet?.(eventLog(game, { seat: scene.viewer }), context)
      .map(({ label, points }) => [
        ...players.map((_, seat) => oneLine(String(points[seat] ?? '-'))),
        oneLine(label),
      ]),
  );
  if (rows?.length) say('', table([...players, ''], rows));
}

export function showEnd(scene: Scene, game: Game): void {
  showBoard(scene, game.state, false);
  showSheet(scene, game);
  showRanks(scene, game.state);
}
