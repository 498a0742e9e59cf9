// One screen, and who may see what is on it.

import type { Game } from '../../core/game.js';
import type { BaseState } from '../../core/ruleset.js';
import { sceneOf, type Scene } from '../../kit/call-hooks.js';
import type { Happening } from '../../kit/tell-moves.js';
import { ask, Mistake } from '../terminal.js';
import { showStory } from './show.js';

/** Clears the screen, and then the scrollback, into which some terminals have just moved it. */
const WIPE = '\x1b[H\x1b[2J\x1b[3J';
/** A wiped screen tells at least this many moves again. */
const MOVES_RETOLD = 10;
/** An Enter that comes sooner is the last player's, pressed twice. */
const HANDING_OVER_MS = 500;

interface Screen {
  /** The game as whoever is looking now may see it. */
  readonly scene: Scene;
  tell(move: Happening): void;
  /** Waits, if need be, until only the mover is looking. */
  openForMover(game: Game): Promise<void>;
  /** Takes away what the last person saw and typed, unless `next` is another choice of theirs. */
  close(next?: BaseState): void;
}

/** `people` are the seats that the computer does not play. */
export function screenFor(watcher: Scene, people: readonly number[]): Screen {
  const { rules, players } = watcher;
  const isShared = rules.sight !== undefined && people.length > 1;
  // From one pipe to another, nobody is looking.
  const isWatched = process.stdin.isTTY || process.stdout.isTTY;
  if (isShared && isWatched && process.env.TERM === 'dumb')
    throw new Mistake('This terminal cannot be cleared, so it can hide dice for only one person.');
  let scene = people.length === 1 ? sceneOf({ ...watcher, viewer: people[0]! }) : watcher;
  const story: Happening[] = [];
  /** By seat: how much of the story it has seen for itself. */
  const seen = players.map(() => 0);

  // Whether the others must look away must itself tell no secret, and the actions are public.
  const isChoice = (state: BaseState): boolean => rules.actions(state).length > 1;

  function redraw(viewer: number | null, from: number): void {
    scene = sceneOf({ ...watcher, viewer });
    if (!isWatched && viewer === null) return;
    if (isWatched) process.stdout.write(WIPE);
    for (const move of story.slice(Math.max(0, Math.min(from, story.length - MOVES_RETOLD))))
      showStory(scene, move);
  }

  return {
    get scene() {
      return scene;
    },
    tell(move) {
      if (isShared) story.push(move);
      showStory(scene, move);
    },
    async openForMover({ state }) {
      const seat = state.turn!;
      if (!isShared || scene.viewer === seat || !isChoice(state)) return;
      const soonest = performance.now() + (process.stdin.isTTY ? HANDING_OVER_MS : 0);
      await ask(`${players[seat]!}, press Enter when only you can see the screen:`, (answer) => {
        if (answer || performance.now() < soonest)
          throw new Mistake(`It is for ${players[seat]!} to press Enter, and nothing else.`);
      });
      redraw(seat, seen[seat]!);
    },
    close(next) {
      const { viewer } = scene;
      if (!isShared || viewer === null || (next?.turn === viewer && isChoice(next))) return;
      const from = seen[viewer]!;
      seen[viewer] = story.length;
      redraw(null, from);
    },
  };
}
