// A refusal in the reader's language, from the facts that it carries.

import type { GameError } from '../core/error.js';
import { isRecord, sameJson } from '../core/json.js';
import type { BaseState } from '../core/ruleset.js';
import { textOf, unlessItFails, type Scene } from './call-hooks.js';
import type { CheckedKit } from './checked-kit.js';
import { optionLabel } from './form.js';
import type { Translator } from './languages/translator.js';
import { optionWord } from './options.js';

/** What survives `JSON.stringify`. */
type Refused = Pick<GameError, 'code' | 'message' | 'data'>;

/** Undefined if the language has no words for it. `nameOf` says an option, given its word. */
export function wordOptions(
  { options }: CheckedKit,
  translator: Translator,
  { data }: Refused,
  nameOf = translator.word,
): string | undefined {
  if (!data) return undefined;
  const named = typeof data.name === 'string' ? optionWord(data.name) : undefined;
  const [, option] = Object.entries(options).find(([key]) => optionWord(key) === named) ?? [];
  const choices =
    option?.choices &&
    translator.or(option.choices.map((choice) => translator.word(String(choice))));
  const other = typeof data.other === 'string' ? translator.word(data.other) : undefined;
  const facts = { ...data, name: option && nameOf(named!), choices, other };
  return unlessItFails(() => translator.say(`error.${data.reason}`, facts));
}

/** Any error as a sentence for a player, which gives away nothing of one that is not ours. */
export function wordError(
  kit: CheckedKit,
  translator: Translator,
  error: unknown,
  rules = kit.usual,
): string {
  const { code, data } = (isRecord(error) ? error : {}) as Partial<Refused>;
  const { say } = translator;
  const labelOf = (word: string): string => optionLabel(translator, word);
  const byOption = wordOptions(kit, translator, { data } as Refused, labelOf);
  if (byOption !== undefined) return byOption;
  if (data?.reason === 'player-count' && data.min === data.max)
    return say('forPlayers', { count: data.max });
  if (data?.reason === 'face-count' && data.count === 0) return say('refusal.no-dice');
  // The numbers behind named dice stand for draws too, and mean nothing to a player.
  if (code === 'invalid-faces' && rules.model?.turns?.kinds) return say('refusal.named-dice');
  const phrase = (key: unknown): string | undefined =>
    unlessItFails(() => say(`refusal.${String(key)}`, { count: data?.max, ...data }));
  return phrase(data?.reason) ?? phrase(code) ?? say('refusal');
}

/** For an action that keeps dice which are not there to be kept. */
function whyNotKept(
  { kit, rules, see, context }: Scene,
  state: BaseState,
  action: unknown,
): string | undefined {
  const wanted = kit.diceUsed?.(action, state);
  if (!wanted) return undefined;
  if (!rules.actions(see(state)).some((legal) => kit.diceUsed!(legal, state)))
    return context.say('refusal.nothing-to-keep');
  const free = kit.diceOnTable?.(state, [], context)?.filter(({ kept }) => !kept) ?? [];
  const faces = free.map(({ face }) => face).sort((a, b) => a - b);
  const count = (list: readonly number[], face: number): number =>
    list.filter((each) => each === face).length;
  return faces.length > 0 && wanted.some((face) => count(wanted, face) > count(faces, face))
    ? context.say('refusal.not-on-table', { faces: faces.join(' ') })
    : undefined;
}

/** Why an action is not legal, if the kit can tell. */
export function whyNot(scene: Scene, state: BaseState, action: unknown): string | undefined {
  const isLegal = (legal: unknown): boolean => sameJson(legal, action);
  if (state.turn === null || scene.rules.actions(scene.see(state)).some(isLegal)) return undefined;
  // `diceUsed` was written for legal actions, and may well throw at this one.
  return (
    unlessItFails(() => whyNotKept(scene, state, action)) ??
    textOf(scene, () => scene.kit.whyNot?.(action, state, scene.context))
  );
}
