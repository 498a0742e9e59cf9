// Pig in the browser, for two friends or against the computer. This file wires up the controls.

import { announce, byId } from './dom.js';
import { backToGame, catchUp, hint, move, playAgain, reopen, showForm, start } from './flow.js';
import { readForm, updateForm } from './setup.js';
import { restore } from './storage.js';
import { screenTap } from './taps.js';

/** The button that each key presses. */
const KEYS: Partial<Record<string, string>> = { r: 'roll', h: 'hold', '?': 'hint' };

document.addEventListener('click', screenTap, { capture: true });
document.onkeydown = (event) => {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  // Enter, held down, would press a button over and over.
  if (repeat && key === 'Enter') event.preventDefault();
  if (byId('play').hidden || repeat || ctrlKey || metaKey || altKey) return;
  const button = KEYS[key.toLowerCase()];
  if (button) byId(button).click();
};

for (const action of ['roll', 'hold'] as const) {
  byId(action).onclick = () => {
    move(action);
  };
}
byId('hint').onclick = hint;
byId('quit').onclick = showForm;
byId('resume').onclick = backToGame;
byId('again').onclick = playAgain;

byId('setup').oninput = updateForm;
byId('setup').onsubmit = (event) => {
  event.preventDefault();
  const session = readForm();
  if (session) start(session);
  else byId('refusal').scrollIntoView({ block: 'nearest' });
};
// A browser cannot point at a bad field while that is folded away.
byId('options').addEventListener('invalid', () => byId('options').toggleAttribute('open', true), {
  capture: true,
});

// A page that the Back button brings out of the cache has missed the storage events.
for (const type of ['storage', 'pageshow']) addEventListener(type, catchUp);

const stored = restore();
if (typeof stored === 'object') reopen(stored);
else showForm();
if (stored === 'damaged')
  announce('problem', 'The stored game is damaged and cannot be opened. Start a new one below.');
