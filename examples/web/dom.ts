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

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
