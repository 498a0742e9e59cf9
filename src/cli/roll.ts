import { whole } from '../core/check.js';
import { seeded } from '../core/seeded.js';
import { step } from '../core/step.js';
import { parseExpression } from '../dice/parse.js';
import { MOST_DICE, MOST_SIDES, type Dice } from '../dice/simple-dice.js';
import { withoutSumTest } from '../dice/sum-test.js';
import { roller, type RollerEvent, type RollerState } from '../games/roller/rules.js';
import { statistics } from '../games/roller/statistics.js';
import { readNumber, readWord } from '../kit/typed-text.js';
import { expressionOutput, type RollFlags } from './dice/roll-expression.js';
import { statisticsText } from './dice/summary.js';
import { ask, colour, Mistake, say, write } from './terminal.js';

const MOST_BARS = 20;
const LONGEST_BAR = 40;

/** Endless throws. They keep no log, so memory stays flat. */
function* throwsOf(
  dice: Dice,
  seed: string | undefined,
): Generator<{ event: RollerEvent; state: RollerState }, never> {
  const rules = roller(dice);
  let last = { ...rules.start(1), rng: seeded(seed) };
  for (;;) {
    last = step(rules, last.state, 'roll', last.rng);
    yield { event: last.events[0]!, state: last.state };
  }
}

function chart({ counts }: RollerState): string[] {
  const span = Math.ceil(counts.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(counts.length / span) }, (_, i) => {
    const group = counts.slice(i * span, (i + 1) * span);
    const label =
      group.length > 1 ? `${i * span + 1}-${i * span + group.length}` : `${i * span + 1}`;
    return { label, count: group.reduce((sum, count) => sum + count) };
  });
  const most = Math.max(...bars.map(({ count }) => count));
  const width = Math.max(...bars.map(({ label }) => label.length));
  const scale = Math.min(4, LONGEST_BAR / most);
  return bars.map(
    ({ label, count }) =>
      `${label.padStart(width)} │${colour.cyan('█'.repeat(Math.ceil(count * scale)))} ${count}`,
  );
}

async function rollAsked(seed: string | undefined): Promise<void> {
  say(colour.bold('┌───────────────────┐\n│   ROLL THE DICE   │\n└───────────────────┘'));
  const count = await ask('How many dice? (0 exits)', (answer) =>
    whole('The number of dice', readNumber(answer), 0, MOST_DICE),
  );
  if (count === 0) return;
  const sides = await ask('How many sides? Press Enter for 6:', (answer) =>
    answer ? whole('The number of sides', readNumber(answer), 2, MOST_SIDES) : 6,
  );

  for (const { event, state } of throwsOf({ count, sides, modifier: 0 }, seed)) {
    const dice = event.faces.map((face, i) => `Die ${i + 1}: ${colour.bold(face)}`);
    say('', ...dice, `Sum: ${colour.bold(event.total)}`, ...statisticsText(statistics(state)), '');
    let again = false;
    try {
      again = await ask('Press Enter to roll again, or 0 to exit:', (answer) => {
        const word = readWord(answer);
        if (['', 'roll', '0'].includes(word)) return word !== '0';
        throw new Mistake('That is neither Enter nor 0.');
      });
    } finally {
      if (!again) say('', 'Faces rolled', ...chart(state));
    }
    if (!again) return;
  }
}

async function rollGiven(typed: string, flags: RollFlags): Promise<void> {
  const expression = withoutSumTest(parseExpression(typed));
  whole('--times', flags.times ?? 1, 1, 1_000_000);
  let text = '';
  for (const piece of expressionOutput(expression, flags)) {
    text += piece;
    if (text.length > 16_384) {
      await write(text);
      text = '';
    }
  }
  await write(text);
}

export async function roll(words: readonly string[], flags: RollFlags): Promise<void> {
  if (words.length > 0) return rollGiven(words.join(' '), flags);
  if (flags.json || flags.times !== undefined)
    throw new Mistake('--times and --json need dice, as in: roll 3d6 --times 10');
  return rollAsked(flags.seed);
}
