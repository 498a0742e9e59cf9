import { isWhole } from '../check.js';
import { GameError } from '../error.js';
import { fairFrom } from '../fair.js';
import { isList, isRecord } from '../json.js';
import { scripted, secure, type Rng, type Savable, type SavedRng } from '../rng.js';
import { seededFrom } from '../seeded.js';

export function saveRng(rng: Rng & Partial<Savable>): SavedRng {
  return rng['roll-or-hold.save']?.() ?? { type: 'custom' };
}

/** Undefined for a user's own RNG, of which nothing was saved. */
export function loadRng(saved: unknown): Rng | undefined {
  const { type, state, faces, secret, salt, draws } = isRecord(saved) ? saved : {};
  if (type === 'custom') return undefined;
  if (type === 'secure') return secure();
  if (type === 'scripted' && isList(faces)) return scripted(faces as number[]);
  if (type === 'seeded' && isState(state)) return seededFrom(state);
  if (type === 'fair' && isWhole(draws, 0, 2 ** 52)) return fairFrom(secret, salt, draws);
  throw new GameError('invalid-save', 'It is not the state of a known RNG.');
}

/** pure-rand would take any four values, and from zeros it rolls one face for ever. */
function isState(state: unknown): state is readonly number[] {
  return (
    isList(state) &&
    state.length === 4 &&
    state.every((word) => isWhole(word, -(2 ** 31), 2 ** 31 - 1)) &&
    state.some((word) => word !== 0)
  );
}
