// The games on offer, for both the server and the page. A game of your own is one more line.

import { farkleKit, hogKit, liarsDiceKit, pigKit, present, raceKit } from 'roll-or-hold/kit';
import fiveDiceKit from '../five-dice-kit.js';
import pearlDiverKit from '../pearl-diver-kit.js';
import shutTheBoxKit from '../shut-the-box-kit.js';

export const MOVES_SHOWN = 8;

/** Words for the server's own refusals, which `ui.refusal` finds by their reason. */
export const REFUSALS = {
  'refusal.malformed': 'The server did not understand that.',
  'refusal.no-table': 'There is no table at this link.',
  'refusal.no-room': 'The server has no room for another table.',
  'refusal.seated': 'You have a seat already.',
  'refusal.full': 'Every seat is taken.',
  'refusal.started': 'The game has started.',
  'refusal.not-started': 'The game has not started.',
};

/** @param {import('roll-or-hold/kit').Playable} kit */
const offer = (kit) => present(kit, { language: { phrases: REFUSALS } });

/** @type {Record<string, import('roll-or-hold/kit').Presenter>} */
export const GAMES = {
  pig: offer(pigKit),
  hog: offer(hogKit),
  farkle: offer(farkleKit),
  race: offer(raceKit),
  'liars-dice': offer(liarsDiceKit),
  'five-dice': offer(fiveDiceKit),
  'pearl-diver': offer(pearlDiverKit),
  'shut-the-box': offer(shutTheBoxKit),
};
