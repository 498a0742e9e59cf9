export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

/** Strings become text nodes, so a player's name can never be markup. */
export function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Puts words where the player will see them, however short the screen. No words clear the place. */
export function announce(id: string, text: string): void {
  const place = byId(id);
  place.textContent = text;
  if (text) place.scrollIntoView({ block: 'nearest' });
}

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}
