// Each button names its own key, in `aria-keyshortcuts`.

import { byId, make } from './dom.js';
import { words } from './language.js';

/** The key for the die or the choice at this place, if there are digits enough. */
export function digitFor(place: number): string | null {
  return place < 10 ? String((place + 1) % 10) : null;
}

function keyed(selector: string): HTMLElement[] {
  return [
    ...byId('play').querySelectorAll<HTMLElement>(`${selector}[aria-keyshortcuts]:not(.needless)`),
  ];
}

export function pressKey(event: KeyboardEvent): void {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  // Enter, held down, would press a button over and over.
  if (repeat && key === 'Enter') event.preventDefault();
  if (byId('play').hidden || repeat || ctrlKey || metaKey || altKey) return;
  keyed('button')
    .find(({ ariaKeyShortcuts }) => ariaKeyShortcuts === key.toUpperCase())
    ?.click();
}

export function drawKeys(): void {
  const entry = (key: string, what: string): HTMLElement =>
    make('span', '', make('kbd', '', key), ` ${what}`);
  const digits = keyed(':is(.die, .chip)').map(({ ariaKeyShortcuts }) => ariaKeyShortcuts!);
  byId('keys').replaceChildren(
    words.keys,
    ...(digits.length > 0 ? [entry(`${digits[0]}…${digits.at(-1)!}`, words.keysPick)] : []),
    ...keyed(':is(.primary, .secondary, #hint)').map((button) =>
      entry(button.ariaKeyShortcuts!, button.firstChild!.textContent!),
    ),
  );
}
