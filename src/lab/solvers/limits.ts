import { quote } from '../../core/check.js';
import { GameError } from '../../core/error.js';
import { isList, isRecord } from '../../core/json.js';
import type { BaseState, Model } from '../../core/ruleset.js';
import type { Hook } from '../model/model.js';

export const MAX_POSITIONS = 2_000_000;
/** So that every index into the typed arrays fits 32 bits. */
export const MOST_POSITIONS = 16_000_000;
/** For each position allowed. */
const WORK = 25;
const BYTES = 150;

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

/** The numbers and the lengths of lists and texts in a state, by their paths. */
function sizesIn(value: unknown, path: string): [string, number][] {
  if (typeof value === 'number') return [[path, Math.abs(value)]];
  if (typeof value === 'string') return [[path, value.length]];
  if (isList(value))
    return [
      [
        path,
        value
          .flatMap((item) => sizesIn(item, ''))
          .reduce((sum, [, size]) => sum + size, value.length),
      ],
    ];
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    sizesIn(item, path ? `${path}.${key}` : key),
  );
}

/** A field that is far larger in all the later samples than it was in the first of them. */
export function growingField(samples: readonly BaseState[]): string | undefined {
  const sizes = samples.map((state) => new Map(sizesIn(state, '')));
  const early = sizes.slice(0, Math.floor(sizes.length / 4));
  const late = sizes.slice(-early.length);
  const grows = (path: string): boolean =>
    Math.min(...late.map((each) => each.get(path) ?? 0)) >
    2 * Math.max(...early.map((each) => each.get(path) ?? 0));
  return early.length > 0 ? [...sizes.at(-1)!.keys()].find(grows) : undefined;
}

function refusal(
  cause: string,
  facts: { readonly reason: string; readonly most: number },
  usage: Usage,
  model: Model,
): GameError {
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
  return new GameError(
    'limit-exceeded',
    `${fault} ${advice} Or make the game smaller, raise maxPositions, or use treeSearch.`,
    { data: { ...facts, hook: missing[0] ?? hooks[0], ...(field && { field }) } },
  );
}

/** Time and memory are allowed in step with `maxPositions`, but never less than by default. */
export function checkUsage(usage: Usage, maxPositions: number, model: Model): void {
  const scale = Math.max(maxPositions, MAX_POSITIONS);
  if (usage.positions > maxPositions) {
    const fault = `This game has more than ${maxPositions} positions.`;
    throw refusal(fault, { reason: 'too-many-positions', most: maxPositions }, usage, model);
  }
  if (usage.bytes > BYTES * scale) {
    const fault = `This game's positions need more than ${Math.round((BYTES * scale) / 1e6)} MB.`;
    throw refusal(fault, { reason: 'too-much-memory', most: BYTES * scale }, usage, model);
  }
  if (usage.work > WORK * scale) {
    const fault = "This game's positions have too many throws between them.";
    throw refusal(fault, { reason: 'too-much-work', most: WORK * scale }, usage, model);
  }
}
