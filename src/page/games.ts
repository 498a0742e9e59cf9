// The games on offer, which `roll-or-hold web` lists in the page. Each is loaded when it is chosen.

import type { Presenter } from 'roll-or-hold/kit';
import { byId } from './dom.js';
import { fileUrl, importFile } from './files.js';
import type { Kind } from './kind.js';
import { language, tongue, type Tongue } from './language.js';

const GAMES = JSON.parse(byId('offered').textContent) as readonly {
  readonly id: string;
  readonly names: Readonly<Record<Tongue, string>>;
}[];

export const GAME_IDS = GAMES.map(({ id }) => id);

export const gameName = (id: string): string => GAMES[GAME_IDS.indexOf(id)].names[tongue];

export const workerUrl = (id: string): string => fileUrl(`worker-${GAME_IDS.indexOf(id)}.js`);

export async function loadKind(id: string): Promise<Kind> {
  const bundle = await importFile<{ default: Kind }>(`game-${GAME_IDS.indexOf(id)}.js`);
  return bundle.default;
}

const presenters = new Map<string, Presenter>();

/** Kept, since a presenter's computer remembers its plans. */
export function presenterOf(kind: Kind): Presenter {
  const key = `${kind.id} ${tongue}`;
  if (!presenters.has(key)) presenters.set(key, kind.present({ language }));
  return presenters.get(key)!;
}
