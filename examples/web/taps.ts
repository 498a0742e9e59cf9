// A tap that was meant for one screen or player must not act on the next. So after such a change
// the buttons rest until the tapping has stopped: a fixed wait would only put off the stray tap.

import { byId } from './dom.js';

const SHORTEST_REST_MS = 1000;
/** Someone who taps more slowly than this is watching the screen. */
const SLOWEST_BEAT_MS = 1500;

/** The buttons that the game itself rules out for now. */
let barred: readonly string[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let lastTap = -Infinity;
/** The time between the last two taps. */
let beat = Infinity;

function drawButtons(): void {
  // Not `disabled`, which would drop the keyboard's focus at every change of turn.
  for (const button of document.querySelectorAll('button'))
    button.ariaDisabled = String(timer !== undefined || barred.includes(button.id));
}

export function barButtons(ids: readonly string[]): void {
  barred = ids;
  drawButtons();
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
  if (target.closest('label, summary')) return;
  const now = performance.now();
  [beat, lastTap] = [now - lastTap, now];
  if (timer === undefined && !barred.includes(target.id)) return;
  event.preventDefault();
  event.stopPropagation();
  if (timer === undefined) return;
  byId('patience').hidden = false;
  restButtons();
}
