import { createGame, isGameError, play, type PigAction } from 'roll-or-hold';
import { decide, holdAt } from 'roll-or-hold/lab';
import { drawBoard, isWaiting, setWaiting } from './board.js';
import { byId, messageOf, percent } from './dom.js';
import { restore, store, type Session } from './session.js';
import { fillForm, readForm, updateForm } from './setup.js';
import { advise, review } from './solver.js';
import { drawReview, drawWinner } from './winner.js';

/** The computer's pause before a move, and the longer one that lets the end of a turn sink in. */
const PAUSE_MS = 850;
const TURN_PAUSE_MS = 1700;

/** Between friends, so that a double click cannot play the next one's turn. */
const HANDOVER_MS = 500;

/** The game on screen. Every change replaces it, which tells slow work that it is out of date. */
let current: Session | undefined;
/** The game to go back to from the form. */
let paused: Session | undefined;

function showProblem(text: string): void {
  byId('problem').textContent = text;
}

function showScreen(id: 'setup' | 'play' | 'over'): void {
  const arriving = byId(id).hidden;
  for (const screen of ['setup', 'play', 'over']) byId(screen).hidden = screen !== id;
  byId('quit').hidden = id === 'setup';
  if (arriving) byId({ setup: 'first', play: 'roll', over: 'winner' }[id]).focus();
}

/** Uses slow work's answer only if the game has not moved on meanwhile. */
function whenReady<T>(session: Session, work: Promise<T>, use: (answer: T) => void): void {
  work.then(
    (answer) => {
      if (current === session) use(answer);
    },
    (error: unknown) => {
      if (current === session) showProblem(messageOf(error));
    },
  );
}

function pause(ms: number): Promise<void> {
  return new Promise((done) => setTimeout(done, ms));
}

async function computerAction({ game, level }: Session): Promise<PigAction> {
  await pause(game.state.turnTotal === 0 ? TURN_PAUSE_MS : PAUSE_MS);
  if (level === 'hard') return (await advise(game)).action;
  // In Piglet a throw is worth one point, and greed is the beginner's mistake.
  const points =
    game.rules.options.variant === 'piglet' ? { easy: 4, normal: 1 } : { easy: 10, normal: 20 };
  return decide(game, holdAt(points[level ?? 'normal']));
}

function show(given: Session): void {
  const session = (current = { ...given });
  const { game, level } = session;
  const { turn, winner } = game.state;
  showProblem(
    store(session) ? '' : 'This browser will not store the game, so a reload will lose it.',
  );
  if (turn === null) {
    drawWinner(game, winner!);
    showScreen('over');
    whenReady(session, review(game), (moves) => {
      drawReview(game.players, moves);
    });
    return;
  }
  const computersTurn = level !== undefined && turn === 1;
  const handover = level === undefined && game.moveCount > 0 && game.state.turnTotal === 0;
  drawBoard(game, turn);
  setWaiting(computersTurn || handover);
  showScreen('play');
  if (computersTurn) {
    whenReady(session, computerAction(session), (action) => {
      show({ ...session, game: play(game, action) });
    });
  } else if (handover) {
    whenReady(session, pause(HANDOVER_MS), () => {
      setWaiting(false);
    });
  }
}

function begin(session: Session): void {
  show(session);
  // The solver gets going now, so that its first answer is ready when it is wanted.
  if (session.game.state.turn !== null) whenReady(session, advise(session.game), () => undefined);
}

function showForm(): void {
  [paused, current] = [current, undefined];
  byId('resume').hidden = !paused || paused.game.state.turn === null;
  if (paused) fillForm(paused);
  updateForm();
  showScreen('setup');
}

function act(action: PigAction | 'hint'): void {
  if (!current || current.game.state.turn === null || isWaiting()) return;
  if (action !== 'hint') {
    show({ ...current, game: play(current.game, action) });
    return;
  }
  byId('advice').textContent = 'Thinking…';
  whenReady(current, advise(current.game), ({ action: best, roll, hold }) => {
    const holding = hold === null ? '' : `, and ${percent(hold)} by holding`;
    byId('advice').textContent =
      `${best === 'roll' ? 'Roll' : 'Hold'}. You win ${percent(roll)} by rolling${holding}.`;
  });
}

for (const action of ['roll', 'hold', 'hint'] as const) {
  byId(action).onclick = () => {
    act(action);
  };
}
document.onkeydown = (event) => {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  // Enter, held down, would press a button over and over.
  if (repeat && key === 'Enter') event.preventDefault();
  const action = ({ r: 'roll', h: 'hold', '?': 'hint' } as const)[key.toLowerCase()];
  if (action && !repeat && !ctrlKey && !metaKey && !altKey) act(action);
};

byId('setup').onchange = updateForm;
// A browser cannot point at a bad field while that is folded away.
byId('target').oninvalid = () => byId('options').toggleAttribute('open', true);
byId('setup').onsubmit = (event) => {
  event.preventDefault();
  try {
    begin(readForm());
  } catch (error) {
    if (!isGameError(error)) throw error;
    showProblem(error.message);
  }
};
// Two tabs would overwrite each other's moves, so the one that was not played in steps back.
window.onstorage = () => {
  if (!current) return;
  showForm();
  byId('resume').hidden = true;
  showProblem('This game has gone on in another tab. Reload to bring it back here.');
};
byId('quit').onclick = showForm;
byId('resume').onclick = () => {
  if (paused) show(paused);
};
byId('again').onclick = () => {
  if (current)
    begin({ ...current, game: createGame(current.game.rules, { players: current.game.players }) });
};

try {
  const stored = restore();
  if (stored) begin(stored);
  else showForm();
} catch (error) {
  showForm();
  showProblem(
    `The stored game is damaged and cannot be opened. Start a new one below. (${messageOf(error)})`,
  );
}
