// Any dice game in the browser, for people at one screen and computers. This file wires up the controls.

import { announce, byId } from './dom.js';
import { showFault } from './faults.js';
import { catchUp, hint, look, pause, playAgain, reopen, storeAndShow } from './flow.js';
import { drawGameList } from './game-list.js';
import { GAME_IDS, loadKind } from './games.js';
import { pressKey } from './keys.js';
import { isTongue, speak, words, type Tongue } from './language.js';
import { drawWords, showScreen } from './screens.js';
import { viewOf, type Session } from './session.js';
import { addSeat, chooseGame, fillForm, readForm, restoreForm, updateForm } from './setup.js';
import * as storage from './storage.js';
import { guardTaps } from './taps.js';

const languages = byId('language') as HTMLSelectElement;

/** The game to go back to from the form. */
let paused: Session | undefined;

/** Runs what the player asked for, which outdates any problem on show. */
function run(work: () => Promise<void>): void {
  announce('problem', '');
  work().catch(showFault);
}

function drawWaysBack(): void {
  byId('back').hidden = !paused;
  if (paused)
    byId('back').textContent = viewOf(paused).ending ? words.backToResult : words.backToGame;
  const others = storage.storedGames().filter(({ id }) => id !== paused?.id);
  drawGameList(others, (stored) => {
    run(() => resume(stored));
  });
}

function showForm(): void {
  storage.rememberShown('');
  drawWaysBack();
  showScreen('setup');
}

async function resume(stored: storage.StoredGame): Promise<void> {
  const isOffered = GAME_IDS.includes(stored.kind);
  const session = isOffered && storage.sessionOf(await loadKind(stored.kind), stored);
  if (session) {
    reopen(session);
    return;
  }
  await restoreForm();
  showForm();
  announce('problem', isOffered ? words.damaged : words.notOffered(stored.kind));
}

async function changeLanguage(chosen: Tongue): Promise<void> {
  await speak(chosen);
  languages.value = chosen;
  drawWords();
  drawWaysBack();
}

addEventListener('error', ({ error, message }) => void showFault(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => void showFault(reason));
guardTaps();
document.onkeydown = pressKey;

byId('hint').onclick = hint;
byId('look').onclick = () => {
  look(true);
};
byId('cover').onclick = () => {
  look(false);
};
byId('again').onclick = playAgain;
byId('quit').onclick = () => {
  announce('problem', '');
  paused = pause();
  if (paused) fillForm(paused);
  showForm();
};
byId('back').onclick = () => {
  announce('problem', '');
  if (paused) reopen(paused);
};

byId('games').onchange = () => {
  run(chooseGame);
};
languages.onchange = () => {
  storage.storeLanguage(languages.value);
  run(() => changeLanguage(languages.value as Tongue).then(restoreForm));
};
byId('add').onclick = addSeat;
byId('setup').oninput = updateForm;
byId('setup').onsubmit = (event) => {
  event.preventDefault();
  const session = readForm();
  if (!session) return;
  storage.forgetDamaged();
  storeAndShow(session);
};

// A page that the Back button brings out of the cache has missed the storage events.
for (const type of ['storage', 'pageshow']) addEventListener(type, catchUp);

run(async () => {
  const wanted = [storage.storedLanguage(), ...navigator.languages.map((tag) => tag.split('-')[0])];
  await changeLanguage(wanted.find(isTongue) ?? 'en');
  storage.upgrade();
  const last = storage.lastShown();
  if (last) await resume(last);
  else await restoreForm().finally(showForm);
  if (storage.hasDamaged()) announce('problem', words.damaged);
});
