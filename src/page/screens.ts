import { byId } from './dom.js';
import { gameName } from './games.js';
import type { Kind } from './kind.js';
import { tongue, words } from './language.js';
import { settle } from './taps.js';
import type { PageWords } from './words/en.js';

/** Each screen, and what has the focus on arriving there. */
const SCREENS = {
  setup:
    '#menu:not([hidden]) :checked, #games:not(:has(:checked)) input, #menu[hidden] + * .primary',
  play: '#choice-0',
  over: '#winner',
};

export function showScreen(id: keyof typeof SCREENS, wait?: number): void {
  if (!byId(id).hidden) return;
  if (document.body.dataset.screen) settle(document.body, wait);
  document.body.dataset.screen = id;
  for (const screen of Object.keys(SCREENS)) byId(screen).hidden = screen !== id;
  byId('quit').hidden = id === 'setup';
  byId('language').hidden = id !== 'setup';
  scrollTo(0, 0);
  document.querySelector<HTMLElement>(SCREENS[id])?.focus({ preventScroll: true });
}

export function drawTitle({ id }: Kind): void {
  document.title = byId('title').textContent = gameName(id);
}

/** Fills in the words that never change with the game. */
export function drawWords(): void {
  document.documentElement.lang = tongue;
  byId('language').ariaLabel = words.language;
  for (const element of document.querySelectorAll<HTMLElement>('[data-word]'))
    element.textContent = words[element.dataset.word as keyof PageWords] as string;
}
