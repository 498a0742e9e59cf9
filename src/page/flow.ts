// The course of a game: whose move it is, and what the page does about that.

import { drawBoard } from './board.js';
import { suggest } from './choices.js';
import { announce, byId } from './dom.js';
import { words } from './language.js';
import { drawReview } from './review.js';
import { drawTitle, showScreen } from './screens.js';
import { newSession, viewOf, type Session } from './session.js';
import { lastShowdown } from './showdown.js';
import { computerMove, hintFor, reviewOf, solve } from './solver.js';
import { playedElsewhere, rememberShown, store } from './storage.js';
import { AFTER_A_SURPRISE_MS, AFTER_A_TAP_MS, settle } from './taps.js';
import { drawWinner } from './winner.js';

/** The computer's pause before a move, and the longer one that lets the end of a turn sink in. */
const PAUSE_MS = 850;
const TURN_PAUSE_MS = 1700;
/** How much longer it leaves hands that have just been shown. */
const SHOWDOWN_MS = 3400;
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

/** Shows that the computer is at work. */
function thinking<T>(work: Promise<T>): Promise<T> {
  byId('play').classList.add('thinking');
  return work.finally(() => {
    byId('play').classList.remove('thinking');
  });
}

function playComputer(session: Session, level: string, delay: number): void {
  const { lastMove, state } = session.game;
  const pause = delay + (lastMove?.seat === state.turn ? PAUSE_MS : TURN_PAUSE_MS);
  whenReady(new Promise((done) => setTimeout(done, pause)), () => {
    whenReady(thinking(computerMove(session, level)), (action) => {
      move(action, AFTER_A_SURPRISE_MS);
    });
  });
}

/** `wait` is how long the controls take to become live. */
function show(session: Session, wait: number, computerDelay: number): void {
  const view = viewOf(session);
  if (current) for (const id of ['dice', 'covered', 'choices', 'sheet']) settle(byId(id), wait);
  current = { ...session };
  rememberShown(session.id);
  solve(session);
  drawTitle(session.kind);
  const showdown = lastShowdown(session, view);
  if (view.turn === null) {
    drawWinner(session, view, showdown);
    showScreen('over', wait);
    whenReady(reviewOf(session), (review) => {
      drawReview(session, review);
    });
    return;
  }
  const level = session.levels[view.turn];
  drawBoard(session, view, showdown, level ? undefined : move);
  showScreen('play', wait);
  if (level) playComputer(session, level, computerDelay + (showdown?.isFresh ? SHOWDOWN_MS : 0));
}

export function storeAndShow(session: Session, wait = AFTER_A_TAP_MS): void {
  const isStored = store(session, viewOf(session).ending !== null);
  byId('problem').textContent = isStored ? '' : words.notStored;
  show(session, wait, 0);
}

export function reopen(session: Session): void {
  show(playedElsewhere(session) ?? session, AFTER_A_TAP_MS, ONLOOKER_MS);
}

/** Stops the game on screen where it is, and hands it over. */
export function pause(): Session | undefined {
  const paused = current && { ...current, isLooking: false };
  current = undefined;
  return paused;
}

/** Takes in the moves of another tab, and says whether the game on screen had any. */
export function catchUp(): boolean {
  const later = current && playedElsewhere(current);
  if (later) show(later, AFTER_A_SURPRISE_MS, ONLOOKER_MS);
  return later !== undefined;
}

function move(action: unknown, wait?: number): void {
  if (!current || catchUp()) return;
  const game = current.kind.play(current.game, action);
  storeAndShow({ ...current, game, isLooking: false }, wait);
}

/** Shows the mover's secrets until their next move, or covers them again. */
export function look(isLooking: boolean): void {
  if (!current) return;
  show({ ...current, isLooking }, AFTER_A_TAP_MS, 0);
  byId(isLooking ? 'choice-0' : 'look').focus({ preventScroll: true });
}

export function hint(): void {
  if (!current) return;
  whenReady(thinking(hintFor(current)), ({ action, text }) => {
    suggest(action);
    announce('advice', text);
  });
}

export function playAgain(): void {
  if (!current) return;
  const { kind, game, levels } = current;
  storeAndShow(newSession(kind, game.rules, game.players, levels));
}
