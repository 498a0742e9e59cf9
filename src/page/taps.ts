// A control that has just changed is not yet live, since a tap on it was meant for what it was.
// Such a tap never prolongs the wait, so a steady player is never shut out.

/** Longer than a double tap, and shorter than it takes to look and tap again. */
export const AFTER_A_TAP_MS = 350;
/** A change that the player did not make has first to be noticed. */
export const AFTER_A_SURPRISE_MS = 700;

const waits = new Map<Element, ReturnType<typeof setTimeout>>();

/** Not `disabled`, which would drop the keyboard's focus at every move. */
export function bar<Control extends Element>(control: Control, isBarred: boolean): Control {
  control.ariaDisabled = isBarred ? 'true' : null;
  return control;
}

/** Says that the controls in this part of the page have just changed. */
export function settle(part: Element, ms = AFTER_A_TAP_MS): void {
  clearTimeout(waits.get(part));
  bar(part, true);
  waits.set(
    part,
    setTimeout(() => bar(part, false), ms),
  );
}

/** Sees every click first, and with them every key that presses a button. */
export function guardTaps(): void {
  function guard(event: Event): void {
    if (!(event.target as Element).closest('[aria-disabled=true]')) return;
    event.preventDefault();
    event.stopPropagation();
  }
  document.addEventListener('click', guard, { capture: true });
}
