import { quote } from '../../../core/check.js';
import type { Model } from '../../../core/ruleset.js';
import type { Hook } from '../../model/model.js';
import { allowance, mostBytes, TooLarge } from '../limits.js';

/** For each position allowed. */
const WORK = 25;

/** What an exploration has used, or is on course to use. */
export interface Usage {
  readonly positions: number;
  readonly explored: number;
  /** In moves, with more for long keys and many dice. */
  readonly work: number;
  readonly bytes: number;
  /** Whether the actions have many throws each, or many with one effect. */
  readonly manyThrows: boolean;
  /** A field of the state that seems to grow without end. */
  readonly growing: () => string | undefined;
}

const ADVICE: Readonly<Record<Hook, string>> = {
  positionKey: 'a positionKey that leaves out whatever has no effect on the future',
  candidates: 'candidates that leave out hopeless actions, which can bound an endless game',
  throws: 'throws that lists one throw for each effect',
};

function refusal(
  cause: string,
  facts: { readonly reason: string; readonly most: number },
  usage: Usage,
  model: Model,
): TooLarge {
  const field = usage.growing();
  const fault = field ? `${cause} The state's ${quote(field)} keeps growing.` : cause;
  const hooks: Hook[] = ['positionKey', 'candidates'];
  // Among only a few positions, any count looks as if it grows for ever.
  const isEndless = field !== undefined && usage.explored >= 100;
  if (!isEndless && facts.reason === 'too-much-work' && usage.manyThrows) hooks.unshift('throws');
  const missing = hooks.filter((hook) => !model[hook]);
  const advice = missing.length
    ? `Give a model with ${missing.map((hook) => ADVICE[hook]).join(', or ')}.`
    : `See whether the model's ${hooks.join(' or ')} can leave out more.`;
  return new TooLarge(
    fault,
    `${advice} Or make the game smaller, raise maxPositions, or use treeSearch.`,
    { ...facts, hook: missing[0] ?? hooks[0], ...(field && { field }) },
  );
}

export function checkUsage(usage: Usage, maxPositions: number, model: Model): void {
  const [bytes, work] = [mostBytes(maxPositions), allowance(WORK, maxPositions)];
  if (usage.positions > maxPositions) {
    const fault = `This game has more than ${maxPositions} positions.`;
    throw refusal(fault, { reason: 'too-many-positions', most: maxPositions }, usage, model);
  }
  if (usage.bytes > bytes) {
    const fault = `This game's positions need more than ${Math.round(bytes / 1e6)} MB.`;
    throw refusal(fault, { reason: 'too-much-memory', most: bytes }, usage, model);
  }
  if (usage.work > work) {
    const fault = "This game's positions have too many throws between them.";
    throw refusal(fault, { reason: 'too-much-work', most: work }, usage, model);
  }
}
