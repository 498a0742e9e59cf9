import { byId } from './dom.js';
import { restButtons } from './taps.js';

/** Each screen, and what has the focus on arriving there. */
const SCREENS = { setup: 'first', play: 'roll', over: 'winner' };

export function showScreen(id: keyof typeof SCREENS): void {
  if (!byId(id).hidden) return;
  const screens = Object.keys(SCREENS).map(byId);
  if (screens.some(({ hidden }) => !hidden)) restButtons();
  for (const screen of screens) screen.hidden = screen.id !== id;
  byId('quit').hidden = id === 'setup';
  scrollTo(0, 0);
  byId(SCREENS[id]).focus();
}
