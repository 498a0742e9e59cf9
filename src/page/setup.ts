// The form that starts a game.

import { announce, byId, make } from './dom.js';
import { GAME_IDS, gameName, loadKind, presenterOf } from './games.js';
import type { Kind } from './kind.js';
import { words } from './language.js';
import {
  drawOptions,
  HEAD_START,
  labelOptions,
  readOptions,
  unusualValues,
  type Values,
} from './options.js';
import { drawTitle } from './screens.js';
import { drawSeats, namesOf, readSeats, type Seat } from './seats.js';
import { newSession, viewOf, type Session } from './session.js';
import { storedDraft, storeDraft } from './storage.js';
import { settle } from './taps.js';

const LONGEST_NAME = 24;

/** All that has been filled in, which outlasts a look at another game, and a reload. */
interface FormDraft {
  game?: string;
  /** There may be more than the chosen game has room for. */
  seats: readonly Seat[];
  /** By game. */
  readonly values: Partial<Record<string, Values>>;
}

/** A newcomer plays the computer. */
const draft: FormDraft = {
  seats: [
    { name: '', level: null },
    { name: '', level: 'hard' },
  ],
  values: {},
  ...storedDraft(),
};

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
    if (kind.isGameError(error)) return ui.refusal(error);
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
  const ui = presenterOf(chosen);
  const seats = readSeats();
  const isFull = seats.length === ui.rules().seats.max;
  draft.seats = [...seats, ...(isFull ? draft.seats.slice(seats.length) : [])];
  draft.values[chosen.id] = readOptions();
  storeDraft(draft);

  const session = sessionOrRefusal(chosen);
  const isRefused = typeof session === 'string';
  labelOptions(chosen, namesOf(ui, seats));
  byId('explain').textContent = isRefused ? '' : viewOf(session).explain.join(' ');
  // A refusal goes with its cause, and the next one waits for Start.
  if (byId('refusal').textContent !== session) byId('refusal').textContent = '';
}

function drawForm(kind: Kind): void {
  chosen = kind;
  draft.game = kind.id;
  drawTitle(kind);
  byId('table').hidden = false;
  drawSeats(presenterOf(kind), draft.seats, removeSeat);
  drawOptions(kind, draft.values[kind.id] ?? {}, readSeats().length);
  updateForm();
}

function reseat(seats: readonly Seat[]): void {
  draft.seats = seats;
  drawForm(chosen!);
  settle(byId('table'));
}

function removeSeat(seat: number): void {
  const values = draft.values[chosen!.id]!;
  values[HEAD_START] = [values[HEAD_START] ?? []].flat().toSpliced(seat, 1);
  reseat(readSeats().toSpliced(seat, 1));
  byId('add').focus();
}

export function addSeat(): void {
  reseat([...readSeats(), { name: '', level: null }]);
  byId('seats').lastElementChild!.querySelector('input')!.focus();
}

function drawMenu(id: string | undefined): void {
  const entries = GAME_IDS.map((value) => {
    const radio = { type: 'radio', name: 'game', value, checked: value === id };
    return make('label', '', Object.assign(make('input', ''), radio), gameName(value));
  });
  byId('games').replaceChildren(...entries);
  byId('menu').hidden = entries.length === 1;
}

/** Loads the game that is ticked. */
export async function chooseGame(): Promise<void> {
  const id = ticked();
  const kind = id === undefined ? undefined : await loadKind(id);
  if (kind && id === ticked()) drawForm(kind);
}

/** Draws the form in the reader's language, with all that has been filled in. */
export async function restoreForm(): Promise<void> {
  drawMenu(GAME_IDS.length === 1 ? GAME_IDS[0] : draft.game);
  await chooseGame();
}

/** Offers a game's players and options again. */
export function fillForm({ kind, game, levels }: Session): void {
  const values = unusualValues(kind, game.rules);
  draft.values[kind.id] = values;
  draft.seats = game.players.map((name, seat) => ({
    name: levels[seat] || name === words.player(seat + 1) ? '' : name,
    level: levels[seat],
  }));
  drawMenu(kind.id);
  drawForm(kind);
  byId('options').toggleAttribute('open', Object.keys(values).length > 0);
}
