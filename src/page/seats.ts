// The form's rows of players.

import type { Presenter } from 'roll-or-hold/kit';
import { button, byId, make } from './dom.js';
import { words } from './language.js';

export interface Seat {
  /** As typed. The computer goes by its level instead. */
  readonly name: string;
  readonly level: string | null;
}

const levelName = (ui: Presenter, level: string): string =>
  ui.say('computerName', { level: ui.word(level) });

export function readSeats(): Seat[] {
  return [...byId('seats').children].map((row) => ({
    name: row.querySelector('input')!.value,
    level: row.querySelector('select')!.value || null,
  }));
}

/** Somebody who gives no name goes by their seat, and computers of one level are numbered. */
export function namesOf(ui: Presenter, seats: readonly Seat[]): string[] {
  return seats.map(({ name, level }, seat) => {
    if (!level) return name.trim() || words.player(seat + 1);
    const alike = seats.slice(0, seat).filter((other) => other.level === level).length;
    return levelName(ui, level) + (alike > 0 ? ` ${alike + 1}` : '');
  });
}

/** Draws as many of these seats as the game takes, and fills up with computers. */
export function drawSeats(
  ui: Presenter,
  wanted: readonly Seat[],
  onRemove: (seat: number) => void,
): void {
  const { min, max } = ui.rules().seats;
  const computer = { name: '', level: ui.levels.at(-1) ?? null };
  const count = Math.min(Math.max(wanted.length, min), max);

  function row(seat: number): HTMLElement {
    const { name, level } = wanted.at(seat) ?? computer;
    const label = words.player(seat + 1);
    const input = Object.assign(make('input', ''), { value: name, placeholder: label });
    const who = make('select', '', new Option(words.person, ''));
    who.append(...ui.levels.map((each) => new Option(levelName(ui, each), each)));
    who.value = level && !ui.levels.includes(level) ? (computer.level ?? '') : (level ?? '');
    const remove = button(
      'quiet remove',
      () => {
        onRemove(seat);
      },
      '✕',
    );
    [input.ariaLabel, who.ariaLabel] = [label, words.playedBy(seat + 1)];
    [remove.ariaLabel, remove.hidden] = [words.remove(label), count <= min];
    return make('li', '', input, who, remove);
  }

  byId('seats').replaceChildren(...Array.from({ length: count }, (_, seat) => row(seat)));
  byId('add').hidden = count >= max;
}
