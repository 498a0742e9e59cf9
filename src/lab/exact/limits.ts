import { GameError } from '../../core/error.js';
import type { Hook, Model } from '../model.js';

export const MAX_POSITIONS = 2_000_000;
/** So that every index into the typed arrays fits 32 bits. */
export const MOST_POSITIONS = 16_000_000;
/** For each position allowed. */
const WORK = 25;
const BYTES = 150;

/** What an exploration has used, or is on course to use. */
export interface Usage {
  readonly positions: number;
  /** In moves, with more for long keys and many dice. */
  readonly work: number;
  readonly bytes: number;
  /** Whether the actions have many throws each, or many with one effect. */
  readonly manyThrows: boolean;
}

const ADVICE: Readonly<Record<Hook, string>> = {
  positionKey: 'a positionKey that leaves out whatever has no effect on the future',
  candidates: 'candidates that leave out hopeless actions, which can bound an endless game',
  throws: 'throws that lists one throw for each effect',
};

function refusal(
  fault: string,
  facts: { readonly reason: string; readonly most: number },
  hooks: readonly Hook[],
  model: Model,
): GameError {
  const missing = hooks.filter((hook) => !model[hook]);
  const advice = missing.length
    ? `Give a model with ${missing.map((hook) => ADVICE[hook]).join(', or ')}.`
    : `See whether the model's ${hooks.join(' or ')} can leave out more.`;
  return new GameError(
    'limit-exceeded',
    `${fault} ${advice} Or make the game smaller, raise maxPositions, or use treeSearch.`,
    { data: { ...facts, hook: missing[0] ?? hooks[0] } },
  );
}

/** Time and memory are allowed in step with `maxPositions`, but never less than by default. */
export function checkUsage(usage: Usage, maxPositions: number, model: Model): void {
  const scale = Math.max(maxPositions, MAX_POSITIONS);
  const hooks: Hook[] = ['positionKey', 'candidates'];
  if (usage.positions > maxPositions) {
    const fault = `This game has more than ${maxPositions} positions.`;
    throw refusal(fault, { reason: 'too-many-positions', most: maxPositions }, hooks, model);
  }
  if (usage.bytes > BYTES * scale) {
    const fault = `This game's positions need more than ${Math.round((BYTES * scale) / 1e6)} MB.`;
    throw refusal(fault, { reason: 'too-much-memory', most: BYTES * scale }, hooks, model);
  }
  if (usage.work > WORK * scale) {
    const fault = "This game's positions have too many throws between them.";
    if (usage.manyThrows) hooks.unshift('throws');
    throw refusal(fault, { reason: 'too-much-work', most: WORK * scale }, hooks, model);
  }
}
