// The form that starts a game.

import { isGameError } from 'roll-or-hold';
import { announce, byId, make } from './dom.js';
import { GAME_IDS, loadKind } from './games.js';
import { presenterOf, type Kind } from './kind.js';
import { gameName, words } from './language.js';
import { drawDefaults, drawOptions, readOptions, unusualValues, type Values } from './options.js';
import { drawTitle } from './screens.js';
import { drawSeats, namesOf, readSeats, type Seat } from './seats.js';
import { newSession, viewOf, type Session } from './session.js';

const LONGEST_NAME = 24;
/** A newcomer plays the computer. */
const FIRST_SEATS: readonly Seat[] = [
  { name: '', level: null },
  { name: '', level: 'normal' },
];

/** The game that the form is for. A first visit has none, and loads none until it is chosen. */
let chosen: Kind | undefined;

const ticked = (): string | undefined =>
  byId('games').querySelector<HTMLInputElement>(':checked')?.value;

/** A long name is refused rather than cut, and an emoji counts as one letter. */
function faultIn(name: string): string | undefined {
  if (!/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(name)) return words.needsName;
  const letters = [...new Intl.Segmenter().segment(name)].length;
  return letters > LONGEST_NAME ? words.longName(LONGEST_NAME) : undefined;
}

/** The game that the form asks for, or why there can be none. */
function sessionOrRefusal(kind: Kind): Session | string {
  const ui = presenterOf(kind);
  const seats = readSeats();
  const levels = seats.map(({ level }) => level);
  const players = namesOf(ui, seats);
  const people = players.filter((_, seat) => !levels[seat]);
  const fault = people.map(faultIn).find(Boolean);
  if (fault) return fault;
  try {
    const session = newSession(kind, ui.rules(readOptions()), players, levels);
    const stuck = players.find((_, seat) => kind.isStuck?.(session.game, seat));
    return stuck === undefined ? session : words.neverWins(stuck);
  } catch (error) {
    if (isGameError(error)) return ui.refusal(error);
    throw error;
  }
}

/** If there can be no game, the form says why. */
export function readForm(): Session | undefined {
  // A game that has just been ticked may still be on its way.
  if (!chosen || chosen.id !== ticked()) return undefined;
  const session = sessionOrRefusal(chosen);
  announce('refusal', typeof session === 'string' ? session : '');
  return typeof session === 'string' ? undefined : session;
}

/** Keeps the form in step with its own choices. */
export function updateForm(): void {
  if (!chosen) return;
  const session = sessionOrRefusal(chosen);
  const isRefused = typeof session === 'string';
  drawDefaults(presenterOf(chosen));
  byId('explain').textContent = isRefused ? '' : viewOf(session).explain.join(' ');
  if (byId('refusal').textContent) byId('refusal').textContent = isRefused ? session : '';
}

function drawForm(kind: Kind, seats: readonly Seat[], values: Values): void {
  chosen = kind;
  drawTitle(kind);
  byId('table').hidden = false;
  byId('refusal').textContent = '';
  drawSeats(presenterOf(kind), seats);
  drawOptions(presenterOf(kind), values);
  updateForm();
}

function drawMenu(): void {
  const entries = GAME_IDS.map((value) => {
    const radio = { type: 'radio', name: 'game', value, checked: value === chosen?.id };
    return make('label', '', Object.assign(make('input', ''), radio), gameName(value));
  });
  byId('games').replaceChildren(...entries);
}

/** Loads the game that is ticked. The players stay, as far as it has seats for them. */
export async function chooseGame(): Promise<void> {
  const kind = await loadKind(ticked()!);
  if (kind.id === ticked()) drawForm(kind, chosen ? readSeats() : FIRST_SEATS, {});
}

/** Draws the form in the reader's language, with all that has been filled in. */
export function translateForm(): void {
  drawMenu();
  if (chosen) drawForm(chosen, readSeats(), readOptions());
}

/** Offers a game's players and options again. */
export function fillForm({ kind, game, levels }: Session): void {
  const values = unusualValues(presenterOf(kind), game.rules);
  const seats = game.players.map((name, seat) => ({
    name: levels[seat] || name === words.player(seat + 1) ? '' : name,
    level: levels[seat],
  }));
  drawForm(kind, seats, values);
  drawMenu();
  byId('options').toggleAttribute('open', Object.keys(values).length > 0);
}
