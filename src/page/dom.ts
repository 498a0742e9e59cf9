export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

/** Strings become text nodes, so a player's name can never be markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(
  className: string,
  onclick: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  return Object.assign(make('button', className, ...children), { type: 'button', onclick });
}

/** Puts words where the player will see them, however short the screen. No words clear the place. */
export function announce(id: string, text: string): void {
  const place = byId(id);
  place.textContent = text;
  if (text) place.scrollIntoView({ block: 'nearest' });
}

/** The class that gives a seat its colour. */
export function seatClass(seat: number | null): string {
  return seat === null ? '' : `seat-${seat % 6}`;
}
