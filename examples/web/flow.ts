// The course of a game: whose move it is, and what the page does about that.

import { play, type PigAction } from 'roll-or-hold';
import { decide, pigLevels } from 'roll-or-hold/lab';
import { drawBoard, hintInWords } from './board.js';
import { announce, byId } from './dom.js';
import { showScreen } from './screens.js';
import { newSession, type Level, type Session } from './session.js';
import { fillForm, updateForm } from './setup.js';
import { ask } from './solver.js';
import { playedElsewhere, store } from './storage.js';
import { barButtons, restButtons } from './taps.js';
import { drawReview, drawWinner } from './winner.js';

/** The computer's pause before a move, and the longer one that lets the end of a turn sink in. */
const PAUSE_MS = 850;
const TURN_PAUSE_MS = 1700;
/** How much longer a tab waits that did not make the last move, so that two never both make one. */
const ONLOOKER_MS = 1500;

/** The game on screen. Every change replaces it, which tells slow work that it is out of date. */
let current: Session | undefined;
/** The game to go back to from the form. */
let paused: Session | undefined;

/** Uses slow work's answer only if the game has not moved on meanwhile. */
function whenReady<T>(work: Promise<T>, use: (answer: T) => void): void {
  const asker = current;
  void work.then((answer) => {
    if (current === asker) use(answer);
  });
}

function playComputer({ game }: Session, level: Level, delay: number): void {
  const pause = delay + (game.state.turnTotal === 0 ? TURN_PAUSE_MS : PAUSE_MS);
  whenReady(new Promise((done) => setTimeout(done, pause)), () => {
    if (level === 'hard') whenReady(ask('hardMove', game), move);
    else move(decide(game, pigLevels[level]));
  });
}

function show(session: Session, computerDelay: number): void {
  const { game, level } = session;
  const { turn, winner } = game.state;
  if (!level && current && current.game.state.turn !== turn) restButtons();
  [current, paused] = [{ ...session }, undefined];
  if (turn === null) {
    drawWinner(game, winner!);
    showScreen('over');
    whenReady(ask('review', game), (moves) => {
      drawReview(session, moves);
    });
    return;
  }
  drawBoard(game, turn);
  showScreen('play');
  if (level && turn === 1) {
    barButtons(['roll', 'hold', 'hint']);
    playComputer(session, level, computerDelay);
  } else {
    barButtons(game.rules.actions(game.state).includes('hold') ? [] : ['hold']);
  }
}

function storeAndShow(session: Session): void {
  show(session, 0);
  byId('problem').textContent = store(session)
    ? ''
    : 'This browser will not store the game, so a reload may lose it.';
}

/** Gets the solver going, so that its first answer is ready when it is wanted. */
function thinkAhead({ game }: Session): void {
  if (game.state.turn !== null) void ask('hint', game);
}

export function start(session: Session): void {
  storeAndShow(session);
  thinkAhead(session);
}

export function reopen(session: Session): void {
  show(session, ONLOOKER_MS);
  thinkAhead(session);
}

/** Takes in the moves of another tab, and says whether the game on screen had any. */
export function catchUp(): boolean {
  if (paused) paused = playedElsewhere(paused) ?? paused;
  const later = current && playedElsewhere(current);
  if (later) show(later, ONLOOKER_MS);
  return later !== undefined;
}

export function move(action: PigAction): void {
  if (current && !catchUp()) storeAndShow({ ...current, game: play(current.game, action) });
}

export function hint(): void {
  if (!current) return;
  announce('advice', 'Thinking…');
  whenReady(ask('hint', current.game), (advice) => {
    announce('advice', hintInWords(advice));
  });
}

export function playAgain(): void {
  if (current) start(newSession(current.game.rules, current.game.players, current.level));
}

export function showForm(): void {
  [paused, current] = [current, undefined];
  byId('resume').hidden = !paused || paused.game.state.turn === null;
  if (paused) fillForm(paused);
  updateForm();
  showScreen('setup');
}

export function backToGame(): void {
  catchUp();
  if (paused) reopen(paused);
}
