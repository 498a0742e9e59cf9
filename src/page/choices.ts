// What the player to move can tap: dice to keep, a box on the sheet, or a button. Whatever commits
// a move says first what it is worth.

import type { GameView, SheetRow, ViewChoice } from 'roll-or-hold/kit';
import { drawDie, waitingDie } from './dice.js';
import { button, byId, make } from './dom.js';
import { digitFor, drawKeys } from './keys.js';
import { presenterOf } from './games.js';
import { words } from './language.js';
import { namesBySeat } from './players.js';
import { drawPicker, pickable, setChoice, type Numbers } from './picker.js';
import { gameSeen, isSame, viewerOf, type Session } from './session.js';
import { drawSheet } from './sheet.js';
import { bar } from './taps.js';

/** More choices than this get small buttons. */
const MOST_LARGE = 2;

interface Choosing {
  readonly session: Session;
  readonly view: GameView;
  /** Undefined while the computer is to move. */
  readonly play: ((action: unknown) => void) | undefined;
  /** The choices that are set a number at a time, and the numbers that have been set. */
  readonly numbered: readonly ViewChoice[];
  wanted: Numbers;
  /** The other choices that are neither dice nor a box. */
  readonly plain: readonly ViewChoice[];
  /** The places of the dice that have been tapped. */
  picked: readonly number[];
  /** What the hint said. */
  suggested?: unknown;
}

/** A button's words. With no action, it only holds the place of one. */
type ButtonOffer = Pick<ViewChoice, 'label'> & Partial<ViewChoice>;

let turn: Choosing;
/** Of many choices, the one that each seat has selected, so that one tap plays it again. */
const selected = new Map<number | null, unknown>();

/** Small buttons have no room for details, so there a tap selects, and a large button plays. */
const needsSelecting = (): boolean =>
  turn.plain.length > MOST_LARGE && turn.plain.some(({ detail }) => detail);

/** Until a player has selected one, it is the middle one. */
const selection = (): ViewChoice =>
  turn.plain.find(({ action }) => isSame(action, selected.get(turn.view.turn))) ??
  turn.plain[Math.floor((turn.plain.length - 1) / 2)];

function playButton(
  className: string,
  offer: ButtonOffer,
  ...children: (Node | string)[]
): HTMLElement {
  const element = button(className, () => turn.play?.(offer.action), ...children);
  return bar(element, !turn.play || !('action' in offer));
}

function whyNot(action: unknown): string {
  const { kind, game } = turn.session;
  const tried = kind.tryPlay(game, action);
  return tried.ok ? '' : presenterOf(kind).refusal(tried.error, game, viewerOf(turn.session));
}

function whyNotPicked(): string {
  const { session, view, picked } = turn;
  if (picked.length === 0) return '';
  const action = session.kind.keeping?.(picked.map((place) => view.dice[place].face));
  return action === undefined ? words.cannotKeep : whyNot(action);
}

function largeOffers(): ButtonOffer[] {
  const { session, view, plain, picked } = turn;
  const ui = presenterOf(session.kind);
  if (!turn.play) return [{ label: words.playing(namesBySeat(view)[view.turn!]) }];
  const offers: ButtonOffer[] = [];
  if (view.choices.some(({ dice }) => dice))
    offers.push(ui.pick(view, picked) ?? { label: words.tapDice, detail: whyNotPicked() });
  if (turn.numbered.length > 0) offers.push(setChoice(ui, turn.numbered, turn.wanted));
  if (needsSelecting()) offers.push(selection());
  else if (plain.length <= MOST_LARGE) offers.push(...plain);
  if (offers.length + plain.length === 0) offers.push({ label: words.tapSheet });
  // Hold keeps its place, or it would appear under a thumb that is rolling.
  if (session.kind.atStake && plain.length === 1 && plain[0].action !== 'hold')
    offers.push({ label: ui.word('hold'), detail: whyNot('hold') });
  return offers;
}

function largeButton(offer: ButtonOffer, place: number, all: readonly ButtonOffer[]): HTMLElement {
  const { label, detail } = offer;
  const element = playButton(place === 0 ? 'primary' : 'secondary', offer, make('b', '', label));
  if (detail) element.append(make('small', '', detail));
  const keys = all.map((each) => ('action' in each ? each.label[0].toUpperCase() : null));
  element.ariaKeyShortcuts = keys.indexOf(keys[place]) === place ? keys[place] : null;
  return element;
}

function smallButton(choice: ViewChoice, place: number): HTMLElement {
  // A word that every label starts with needs no room: "Roll 4" can be a 4.
  const verb = /^\S+ /.exec(choice.label)?.[0] ?? '';
  const isShared = turn.plain.every(({ label }) => label.startsWith(verb));
  const element = playButton('chip', choice, choice.label.slice(isShared ? verb.length : 0));
  if (isShared && verb) element.ariaLabel = choice.label;
  element.ariaKeyShortcuts = digitFor(place);
  const marked = needsSelecting() && turn.play ? selection().action : turn.suggested;
  element.classList.toggle('suggested', isSame(choice.action, marked));
  if (!needsSelecting()) return element;
  element.ariaPressed = String(isSame(choice.action, marked));
  element.onclick = () => {
    suggest(choice.action);
  };
  return element;
}

/** A button that is drawn afresh keeps the keyboard's focus, which otherwise goes to the first. */
function keepingFocus(draw: () => void): void {
  const focused = document.activeElement;
  draw();
  if (focused && !focused.isConnected)
    (document.getElementById(focused.id) ?? byId('choice-0')).focus({ preventScroll: true });
}

function drawButtons(): void {
  const large = largeOffers().map(largeButton);
  const small = turn.plain.length > MOST_LARGE ? turn.plain.map(smallButton) : [];
  [...large, ...small].forEach((element, place) => (element.id = `choice-${place}`));
  const ui = presenterOf(turn.session.kind);
  byId('picker').replaceChildren(
    ...drawPicker(ui, turn.numbered, turn.wanted, turn.play && setNumber),
  );
  byId('small-choices').replaceChildren(...small);
  byId('large-choices').replaceChildren(...large);
  byId('sheet').replaceChildren(...drawSheet(turn.view, boxButton));
  [...byId('dice').children].forEach((die, place) => {
    if (die.tagName === 'BUTTON') die.ariaPressed = String(turn.picked.includes(place));
  });
  drawKeys();
}

function pick(places: readonly number[]): void {
  turn.picked = places;
  keepingFocus(drawButtons);
}

function setNumber(field: string, value: number): void {
  turn.wanted = { ...turn.wanted, [field]: value };
  keepingFocus(drawButtons);
}

/** Taps what a choice needs, short of playing it. */
export function suggest(action: unknown): void {
  turn.suggested = action;
  selected.set(turn.view.turn, action);
  if (turn.numbered.some((choice) => isSame(choice.action, action)))
    turn.wanted = action as Numbers;
  pick(turn.view.choices.find((choice) => isSame(choice.action, action))?.dice ?? turn.picked);
}

function drawDice(thrown: number): HTMLElement[] {
  const { session, view, play } = turn;
  const { rules, state } = session.game;
  if (view.dice.length === 0) {
    // Even the number of dice that a move throws may be a secret.
    if (rules.sight) return [];
    const next = rules.dice(state, view.choices[0].action);
    // The numbers behind named dice mean nothing to a player.
    if (rules.model?.turns?.kinds) return next.map((face) => waitingDie({ face, text: '?' }));
    return next.map((face) => waitingDie({ face }));
  }
  const keepable = view.choices.flatMap(({ dice }) => dice ?? []).map((place) => view.dice[place]);
  return view.dice.map((die, place) => {
    const element = drawDie(die, keepable.length > 0 ? 'button' : 'div');
    element.classList.toggle('thrown', place >= view.dice.length - thrown);
    if (keepable.length === 0) return element;
    element.ariaKeyShortcuts = digitFor(place);
    element.onclick = () => {
      const others = turn.picked.filter((each) => each !== place);
      pick(turn.picked.includes(place) ? others : [...others, place]);
    };
    const canKeep = keepable.some((other) => isSame(other, die));
    element.classList.toggle('useless', !canKeep);
    return bar(element, !play);
  });
}

function boxButton({ action }: SheetRow): HTMLElement | undefined {
  const choice = turn.view.choices.find((each) => isSame(each.action, action));
  if (!choice || !turn.play) return undefined;
  const element = playButton('box', choice, choice.detail || '+');
  element.classList.toggle('suggested', isSame(action, turn.suggested));
  element.ariaLabel = `${choice.label} ${choice.detail}`;
  return element;
}

export function drawChoices(session: Session, view: GameView, play: Choosing['play']): void {
  const { lastMove, rules } = gameSeen(session);
  const thrown = lastMove?.type === 'played' ? lastMove.faces.length : 0;
  const others = view.choices.filter(
    ({ action, dice }) => !dice && !view.sheet.some((row) => isSame(row.action, action)),
  );
  const numbered = pickable(presenterOf(session.kind), others);
  const plain = others.filter((choice) => !numbered.includes(choice));
  // Dice that were kept from the last throw stay picked, and so do those of the only choice.
  const stayed = [...view.dice.keys()].slice(
    0,
    lastMove ? Math.max(0, view.dice.length - thrown) : 0,
  );
  const only = view.choices.length === 1 ? view.choices[0].dice : null;
  const picked = only ?? stayed.filter((place) => !view.dice[place].kept);
  turn = { session, view, play, numbered, wanted: {}, plain, picked };
  // What was selected, or has the focus, would tell the next player of a sealed choice.
  if (rules.sight) selected.clear();
  keepingFocus(() => {
    byId('dice').replaceChildren(...drawDice(thrown));
    drawButtons();
  });
  if (rules.sight && byId('play').contains(document.activeElement))
    byId('choice-0').focus({ preventScroll: true });
}
