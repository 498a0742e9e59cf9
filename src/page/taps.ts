// A tap that was meant for one screen or player must not act on the next. So after such a change
// the buttons rest until the tapping has stopped: a fixed wait would only put off the stray tap.

import { byId } from './dom.js';

const SHORTEST_REST_MS = 1000;
/** Someone who taps more slowly than this is watching the screen. */
const SLOWEST_BEAT_MS = 1500;

let timer: ReturnType<typeof setTimeout> | undefined;
let lastTap = -Infinity;
/** The time between the last two taps. */
let beat = Infinity;

/** Not `disabled`, which would drop the keyboard's focus at every change of turn. */
function dim(button: HTMLElement): void {
  button.ariaDisabled = String(timer !== undefined || button.classList.contains('barred'));
}

function drawButtons(): void {
  document.querySelectorAll('button').forEach(dim);
  // This list takes the place of New game, and would open under a second tap.
  byId('language').style.pointerEvents = timer === undefined ? '' : 'none';
}

/** Says whether the game itself rules a button out for now. */
export function bar<Button extends HTMLElement>(button: Button, isBarred: boolean): Button {
  button.classList.toggle('barred', isBarred);
  dim(button);
  return button;
}

/** Ignores taps until one has failed to come on the beat. */
export function restButtons(): void {
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      timer = undefined;
      byId('patience').hidden = true;
      drawButtons();
    },
    Math.max(SHORTEST_REST_MS, beat < SLOWEST_BEAT_MS ? 1.5 * beat : 0),
  );
  drawButtons();
}

/** Sees every click first, and with them every key that presses a button. */
export function screenTap(event: MouseEvent): void {
  const target = event.target as Element;
  if (target.closest('label, summary, input, select')) return;
  const now = performance.now();
  [beat, lastTap] = [now - lastTap, now];
  if (timer === undefined && !target.closest('.barred')) return;
  event.preventDefault();
  event.stopPropagation();
  if (timer === undefined) return;
  byId('patience').hidden = false;
  restButtons();
}
