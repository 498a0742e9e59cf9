import { isWhole } from './check.js';
import { GameError } from './error.js';
import { isList, isRecord } from './json.js';
import { SAVE, scripted, secure, seededFrom, type Rng, type SavedRng } from './rng.js';

export function saveRng(rng: Rng & { [SAVE]?: () => SavedRng }): SavedRng {
  return rng[SAVE]?.() ?? { type: 'custom' };
}

/** Undefined for a user's own RNG, of which nothing was saved. */
export function loadRng(saved: unknown): Rng | undefined {
  const { type, state, faces } = isRecord(saved) ? saved : { type: null, state: null, faces: null };
  if (type === 'custom') return undefined;
  if (type === 'secure') return secure();
  if (type === 'scripted' && isList(faces)) return scripted(faces as number[]);
  if (type === 'seeded' && isState(state)) return seededFrom(state);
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
