// The one game loop.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../../core/game.js';
import { play } from '../../core/play.js';
import { firstAnswer, playersFor, playPlan } from '../../kit/computer.js';
import { changesRanks } from '../../kit/describe-game.js';
import type { Happening } from '../../kit/tell-moves.js';
import { someActions } from '../../lab/model/guard.js';
import { contextFor, type StrategyContext } from '../../lab/strategies/strategy.js';
import { writeGame } from '../save-file.js';
import { sceneFor, type TerminalKit } from '../terminal-kit.js';
import { withProgress } from '../progress.js';
import { tellIfUnplanned } from '../unplanned.js';
import { levelOf } from './players.js';
import { askMove } from './prompt.js';
import { screenFor } from './screen.js';
import type { PlayFlags } from './setup.js';
import { showEnd, showIntro, showOpening, showRanks } from './show.js';

const PAUSE_MS = 500;

/** Plays to the end, saving after each move. */
export async function playOut(
  kit: TerminalKit,
  start: Game,
  { save: file, seed }: PlayFlags,
  isResumed: boolean,
): Promise<void> {
  const { rules, players } = start;
  const people = players.flatMap((name, seat) => (levelOf(kit, name) ? [] : seat));
  const screen = screenFor(sceneFor(kit, rules, players), people);
  let game = start;
  // With hidden dice and no seed, a bluff is fresh each time. Other games need no seed to repeat.
  const context = (): StrategyContext => contextFor(game, rules.sight && seed);

  const untold: Happening[] = [];

  function move(action: unknown): void {
    const next = play(game, action);
    if (next.state.turn !== null) someActions(next.rules, next.state);
    const played = next.lastMove as Happening['played'];
    untold.push({ played, before: game.state, after: next.state, events: next.events });
    game = next;
  }

  const moving = { now: () => ({ state: game.state, context: context() }), play: move };

  /** No throw is shown until it is saved, and a fault in a later move loses none before it. */
  async function saveAndTell(): Promise<void> {
    if (untold.length > 0) await writeGame(file, game);
    for (const happening of untold.splice(0)) {
      const { before, after } = happening;
      screen.tell(happening);
      screen.close(after);
      const { scene } = screen;
      // With hidden dice the turn passes at every bid, so only a change of score is worth a table.
      const earlier = rules.sight ? { ...before!, turn: after.turn } : before!;
      if (after.turn !== null && changesRanks(scene, earlier, after)) showRanks(scene, after);
    }
  }

  async function takeTurn(seat: number): Promise<void> {
    const level = levelOf(kit, game.players[seat]!);
    if (level) {
      if (process.stdin.isTTY && process.stdout.isTTY) await sleep(PAUSE_MS);
      const think = (): unknown =>
        firstAnswer(playersFor(kit, level), game.state, context(), screen.scene.onFault);
      move(withProgress('Thinking', think));
      tellIfUnplanned(game.rules);
      return;
    }
    await screen.openForMover(game);
    // With no events to lean on, the board of a resumed game has to stand alone.
    const reading = await askMove(screen.scene, game, context, isResumed && game === start);
    if (reading.type === 'choice') move(reading.choice.action);
    else playPlan(moving, reading.plan);
  }

  if (game.state.turn !== null) someActions(game.rules, game.state);
  showIntro(screen.scene, game, isResumed ? file : undefined);
  if (!isResumed) screen.tell({ after: game.state, events: game.events });
  showOpening(screen.scene, game, isResumed);
  try {
    while (game.state.turn !== null) await takeTurn(game.state.turn).finally(saveAndTell);
  } finally {
    screen.close();
  }
  showEnd(screen.scene, game);
}
