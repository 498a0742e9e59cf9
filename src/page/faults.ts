// Whatever is thrown, as by a game's own code, is shown on the page.

import { announce } from './dom.js';
import { NotLoaded } from './files.js';
import { words } from './language.js';

/** Whether `roll-or-hold web` is serving the page, and so can find a fault in the source. */
export const IS_SERVED = 'served' in document.documentElement.dataset;

async function placeOf(error: Error): Promise<string> {
  const { stack = '' } = error.cause instanceof Error ? error.cause : error;
  const response = await fetch(`where?stack=${encodeURIComponent(stack.slice(0, 4000))}`);
  return response.text();
}

export async function showFault(error: unknown): Promise<void> {
  console.error(error);
  if (error instanceof NotLoaded) {
    announce('problem', words.notLoaded);
    return;
  }
  const isError = error instanceof Error;
  const place = IS_SERVED && isError ? await placeOf(error).catch(() => '') : '';
  announce('problem', `${words.fault} ${place}${isError ? error.message : String(error)}`);
}
