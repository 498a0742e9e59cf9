// Any dice game in the browser, for people at one screen and computers. This file wires up the controls.

import { announce, byId } from './dom.js';
import { catchUp, hint, pause, playAgain, reopen, storeAndShow } from './flow.js';
import { drawGameList } from './game-list.js';
import { loadKind } from './games.js';
import { pressKey } from './keys.js';
import { isTongue, speak, words, type Tongue } from './language.js';
import { drawWords, showScreen } from './screens.js';
import { viewOf, type Session } from './session.js';
import { chooseGame, fillForm, readForm, translateForm, updateForm } from './setup.js';
import * as storage from './storage.js';
import { screenTap } from './taps.js';

const languages = byId('language') as HTMLSelectElement;

/** The game to go back to from the form. */
let paused: Session | undefined;

/** Runs work that fetches a game or a language, which fails if the network does. */
function loading(work: () => Promise<void>): void {
  work().catch((error: unknown) => {
    announce('problem', words.notLoaded);
    console.error(error);
  });
}

function drawWaysBack(): void {
  byId('back').hidden = !paused;
  if (paused)
    byId('back').textContent = viewOf(paused).ending ? words.backToResult : words.backToGame;
  const others = storage.storedGames().filter(({ id }) => id !== paused?.id);
  drawGameList(others, (stored) => {
    loading(() => resume(stored));
  });
}

function showForm(): void {
  drawWaysBack();
  showScreen('setup');
}

async function resume(stored: storage.Stored): Promise<void> {
  const session = storage.sessionOf(await loadKind(stored.kind), stored);
  announce('problem', session ? '' : words.damaged);
  if (session) reopen(session);
  else showForm();
}

async function changeLanguage(chosen: Tongue): Promise<void> {
  await speak(chosen);
  languages.value = chosen;
  drawWords();
  translateForm();
  drawWaysBack();
}

document.addEventListener('click', screenTap, { capture: true });
document.onkeydown = pressKey;

byId('hint').onclick = hint;
byId('again').onclick = playAgain;
byId('quit').onclick = () => {
  paused = pause();
  if (paused) fillForm(paused);
  showForm();
};
byId('back').onclick = () => {
  if (paused) reopen(paused);
};

byId('games').onchange = () => {
  loading(chooseGame);
};
languages.onchange = () => {
  storage.storeLanguage(languages.value);
  loading(() => changeLanguage(languages.value as Tongue));
};
byId('setup').oninput = updateForm;
byId('setup').onsubmit = (event) => {
  event.preventDefault();
  const session = readForm();
  if (!session) return;
  storage.forgetDamaged();
  storeAndShow(session);
};
// A browser cannot point at a bad field while that is folded away.
byId('options').addEventListener('invalid', () => byId('options').toggleAttribute('open', true), {
  capture: true,
});

// A page that the Back button brings out of the cache has missed the storage events.
for (const type of ['storage', 'pageshow']) addEventListener(type, catchUp);

loading(async () => {
  const wanted = [storage.storedLanguage(), ...navigator.languages.map((tag) => tag.split('-')[0])];
  await changeLanguage(wanted.find(isTongue) ?? 'en');
  storage.upgrade();
  const last = storage.lastShown();
  if (last) return resume(last);
  showForm();
  if (storage.hasDamaged()) announce('problem', words.damaged);
});
