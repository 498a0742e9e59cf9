// Loose dice, and their odds. They move nobody, and use none of a game's dice.

import { isGameError } from '../../core/error.js';
import { loadRng, saveRng } from '../../core/saves/rng.js';
import { atLeast, distributionOf } from '../../dice/distribution.js';
import { isComparison, type Expression, type Thrown } from '../../dice/expression.js';
import { CHAT_LIMITS, type Limits } from '../../dice/limits.js';
import { parseExpression } from '../../dice/parse.js';
import type { DiceRefusal } from '../../dice/refusal.js';
import { rollExpression } from '../../dice/roll.js';
import { withoutSumTest } from '../../dice/sum-test.js';
import { writeRoll } from '../../dice/write.js';
import { namesIn, openers, seatOf } from '../game/room.js';
import {
  quoted,
  refusal,
  reply,
  say,
  spell,
  whisper,
  type Command,
  type Draft,
} from '../replies/draft.js';
import { readThrow, ruleInEnglish, tidy } from './dice-words.js';
import { countDice } from './stats.js';

const LONGEST_LABEL = 100;
const SLIGHTEST = 0.001;

/** Turns the parser's refusal into the chat's. */
function reading<T>(draft: Draft, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isGameError(error) || !error.data) throw error;
    const data = error.data as DiceRefusal;
    const specific = `dice.${data.reason}.${data.of ?? ''}`;
    const phrase = draft.settings.translator.has(specific) ? specific : `dice.${data.reason}`;
    throw refusal(draft, phrase, { ...data, part: quoted(draft, data.part) });
  }
}

function readDice({ settings: { translator } }: Draft, text: string, limits: Limits): Expression {
  return parseExpression(text, limits, (label) => ruleInEnglish(translator, label));
}

/** `!roll 2 dice`, with no game for it to be a move in. */
export const notDice: Command = (draft, _sender, { rest }) => {
  throw refusal(draft, 'notDice', { part: quoted(draft, rest), commands: openers(draft) });
};

export const dice: Command = (draft, sender, { rest }) => {
  const { text, isSecret } = readThrow(draft.settings.translator, rest);
  if (isSecret && !draft.canWhisper) throw refusal(draft, 'noSecretRolls');
  const expression = reading(draft, () =>
    withoutSumTest(readDice(draft, text || 'd6', CHAT_LIMITS)),
  );
  const { rng: saved, room } = draft.channel;
  let rng = (saved && loadRng(saved)) ?? draft.settings.rng();
  const rolls: Thrown[] = [];
  while (rolls.length < expression.repeats) {
    rolls.push(rollExpression(expression, rng));
    ({ rng } = rolls.at(-1)!);
  }
  draft.channel = { ...draft.channel, rng: saveRng(rng) };
  countDice(draft, isSecret ? [] : rolls.flatMap((roll) => roll.dice));

  // A player's name as the game shows it, and anyone else's told apart from those.
  const players = room?.players ?? [];
  const name = namesIn(draft, { players: [...players, sender] }).at(seatOf({ players }, sender.id));
  const label = expression.label && quoted(draft, expression.label, LONGEST_LABEL);
  const result = (most: number): string[] => {
    const lines = rolls.map((roll) => writeRoll(expression, roll, Math.ceil(most / rolls.length)));
    const roll = lines.length === 1 ? lines.pop() : '';
    return [say(draft, label ? 'rollsFor' : 'rolls', { name, label, roll }), ...lines];
  };
  reply(draft, 'info', isSecret ? () => [say(draft, 'rollsInSecret', { name })] : result);
  if (isSecret) whisper(draft, sender.id, result);
};

/** `2d20kh1 15`: a last number is the total to reach, unless the dice need it, as `2d6 + 3` does. */
function readQuestion(draft: Draft, text: string): { expression: Expression; total?: number } {
  const read = (dice: string): Expression => readDice(draft, dice, { ...CHAT_LIMITS, repeats: 0 });
  const [, dice, total] = /^(.*\S)\s+(\d{1,15})\+?$/s.exec(text) ?? [];
  try {
    const expression = read(text);
    if (dice === undefined || !expression.label) return { expression };
  } catch (error) {
    if (dice === undefined) throw error;
  }
  return { expression: read(dice), total: Number(total) };
}

/** Rounding must not make the unlikely look impossible, or the likely certain. */
function chanceText(draft: Draft, chance: number, isSure: boolean): string {
  const { percent } = draft.settings.translator;
  if (!isSure && chance < SLIGHTEST) return say(draft, 'under', { chance: percent(SLIGHTEST) });
  if (!isSure && chance > 1 - SLIGHTEST)
    return say(draft, 'over', { chance: percent(1 - SLIGHTEST) });
  return percent(chance);
}

export const odds: Command = (draft, _sender, { rest }) => {
  const text = tidy(draft.settings.translator, rest);
  if (!text) throw refusal(draft, 'oddsUsage', { command: spell(draft, 'odds') });
  const { expression, total } = reading(draft, () => readQuestion(draft, text));
  const { chances, mean, leftOut } = reading(draft, () =>
    distributionOf(withoutSumTest(expression)),
  );
  const [min, max] = [chances[0]!.total, chances.at(-1)!.total];
  const { notation, range, root } = expression;
  if (total === undefined && root.kind === 'operation' && isComparison(root.operator)) {
    const chance = chanceText(draft, mean, min === max && leftOut === 0);
    reply(draft, 'info', () => [say(draft, 'oddsOfTest', { notation, chance })]);
    return;
  }
  // The dice of `min(d6!, 4)` have no limit, but its total does.
  const isEndless = leftOut > 0 && (min > range.from || max < range.to);
  const lines = [say(draft, isEndless ? 'oddsEndless' : 'odds', { notation, min, max, mean })];
  if (total !== undefined) {
    const at = chances.findIndex((each) => each.total >= total);
    const exact = chances[at]?.total === total ? chances[at].chance : 0;
    const isBeyond = at < 0 && !isEndless;
    lines.push(
      say(draft, 'oddsOfTotal', {
        total,
        atLeast: chanceText(draft, atLeast(chances)[at] ?? 0, at === 0 || isBeyond),
        exactly: chanceText(draft, exact, isBeyond || (at >= 0 && exact === 0) || min === max),
      }),
    );
  }
  reply(draft, 'info', () => lines);
};
