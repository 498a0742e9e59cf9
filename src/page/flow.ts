// The course of a game: whose move it is, and what the page does about that.

import { play } from 'roll-or-hold';
import { drawBoard } from './board.js';
import { suggest } from './choices.js';
import { announce, byId } from './dom.js';
import { words } from './language.js';
import { drawReview } from './review.js';
import { drawTitle, showScreen } from './screens.js';
import { newSession, viewOf, type Session } from './session.js';
import { computerMove, hintFor, reviewOf, solve } from './solver.js';
import { playedElsewhere, rememberShown, store } from './storage.js';
import { restButtons } from './taps.js';
import { drawWinner } from './winner.js';

/** The computer's pause before a move, and the longer one that lets the end of a turn sink in. */
const PAUSE_MS = 850;
const TURN_PAUSE_MS = 1700;
/** How much longer a tab waits that did not make the last move, so that two never both make one. */
const ONLOOKER_MS = 1500;

/** The game on screen. Every change replaces it, which tells slow work that it is out of date. */
let current: Session | undefined;

/** Uses slow work's answer only if the game has not moved on meanwhile. */
function whenReady<T>(work: Promise<T>, use: (answer: T) => void): void {
  const asker = current;
  void work.then((answer) => {
    if (current === asker) use(answer);
  });
}

function playComputer(session: Session, level: string, delay: number): void {
  const { lastMove, state } = session.game;
  const pause = delay + (lastMove?.seat === state.turn ? PAUSE_MS : TURN_PAUSE_MS);
  whenReady(new Promise((done) => setTimeout(done, pause)), () => {
    whenReady(computerMove(session, level), move);
  });
}

function passesBetweenPeople({ game: { lastMove, state }, levels }: Session): boolean {
  if (!lastMove || state.turn === null || lastMove.seat === state.turn) return false;
  return !levels[lastMove.seat] && !levels[state.turn];
}

function show(session: Session, computerDelay: number): void {
  const view = viewOf(session);
  if (current && passesBetweenPeople(session)) restButtons();
  current = { ...session };
  rememberShown(session.id);
  solve(session);
  drawTitle(session.kind);
  if (view.turn === null) {
    drawWinner(session, view);
    showScreen('over');
    whenReady(reviewOf(session), (review) => {
      drawReview(session, review);
    });
    return;
  }
  const level = session.levels[view.turn];
  drawBoard(session, view, level ? undefined : move);
  showScreen('play');
  if (level) playComputer(session, level, computerDelay);
}

export function storeAndShow(session: Session): void {
  const isStored = store(session, viewOf(session).ending !== null);
  byId('problem').textContent = isStored ? '' : words.notStored;
  show(session, 0);
}

export function reopen(session: Session): void {
  show(playedElsewhere(session) ?? session, ONLOOKER_MS);
}

/** Stops the game on screen where it is, and hands it over. */
export function pause(): Session | undefined {
  const paused = current;
  current = undefined;
  return paused;
}

/** Takes in the moves of another tab, and says whether the game on screen had any. */
export function catchUp(): boolean {
  const later = current && playedElsewhere(current);
  if (later) show(later, ONLOOKER_MS);
  return later !== undefined;
}

function move(action: unknown): void {
  if (current && !catchUp()) storeAndShow({ ...current, game: play(current.game, action) });
}

export function hint(): void {
  if (!current) return;
  whenReady(hintFor(current), ({ action, text }) => {
    suggest(action);
    announce('advice', text);
  });
}

export function playAgain(): void {
  if (!current) return;
  const { kind, game, levels } = current;
  storeAndShow(newSession(kind, game.rules, game.players, levels));
}
