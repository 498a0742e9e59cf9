import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { buildSync } from 'esbuild';
import { distribution, rollDice } from 'roll-or-hold/dice';
import { count, median, report, time } from './measure.js';

/** Takes turns, so that a change in the machine's pace touches both. Times are in milliseconds. */
function compare(ours, theirs, rounds) {
  const times = Array.from({ length: rounds }, () => [time(ours), time(theirs)]).slice(rounds >> 2);
  return {
    ratio: median(times.map(([a, b]) => b / a)),
    ours: median(times.map(([a]) => a)),
    theirs: median(times.map(([, b]) => b)),
  };
}

const ROLLS = 2000;
/** Both sides parse, and roll with their own default dice. Only ours also writes the roll as text. */
const rolling = (roll) => () => {
  for (let i = 0; i < ROLLS; i++) if (roll('2d20kh1+1d4+5') < 7) throw new Error('A wrong total.');
};
const rolls = compare(
  rolling((text) => rollDice(text).total),
  rolling((text) => new DiceRoll(text).total),
  81,
);
report(
  'Parse and roll 2d20kh1+1d4+5',
  `${rolls.ratio.toFixed(1)} times rpg-dice-roller, ${count((1000 * ROLLS) / rolls.ours)} to ${count((1000 * ROLLS) / rolls.theirs)} rolls/s`,
  'at least 5',
  rolls.ratio >= 5,
);

function convolve(dice, sides) {
  let chances = Float64Array.of(1);
  for (let die = 0; die < dice; die++) {
    const next = new Float64Array(chances.length + sides - 1);
    for (let i = 0; i < chances.length; i++) {
      const chance = chances[i] / sides;
      for (let face = 0; face < sides; face++) next[i + face] += chance;
    }
    chances = next;
  }
  return chances;
}

const plain = convolve(100, 100);
if (distribution('100d100').chances.some(({ chance }, i) => Math.abs(chance / plain[i] - 1) > 1e-9))
  throw new Error('The two ways disagree.');
const sums = compare(
  () => distribution('100d100'),
  () => convolve(100, 100),
  21,
);
report(
  'The odds of 100d100',
  `${sums.ratio.toFixed(1)} times a plain convolution, ${count(sums.ours)} ms`,
  'at least 5',
  sums.ratio >= 5,
);
const keeps = Array.from({ length: 41 }, () => time(() => distribution('50d10kh25')));
report('The odds of 50d10kh25', `${count(median(keeps))} ms`);

function bundle(contents) {
  const stdin = { contents, resolveDir: '.' };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false })
    .outputFiles[0];
}

// The chat's limits are not exported, so this part builds them from the source.
const { text: source } = bundle(
  ['core/rng', 'dice/limits', 'dice/parse', 'dice/roll', 'dice/write', 'dice/distribution']
    .map((file) => `export * from './src/${file}.ts';`)
    .join(''),
);
const inner = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const parse = (text) => inner.parseExpression(text, inner.CHAT_LIMITS);

const odds = (text) => inner.distributionOf(parse(text));
function roll(text) {
  const expression = parse(text);
  for (let i = 0; i < expression.repeats; i++)
    inner.writeRoll(expression, inner.rollExpression(expression, inner.secure()));
}

function accepts(answer, text) {
  try {
    answer(text);
    return true;
  } catch (error) {
    if (error.code !== 'limit-exceeded') throw error;
    return false;
  }
}

const chain = (term, operator) => (n) => new Array(n).fill(term).join(operator);
const sized = (shape) => (n) => shape.replaceAll('N', n);
const SHAPES = [
  ...`Nd2 Nd6 Nd100 Nd1000 Nd6ro3 Nd20r7 Nd10>=8 Nd1000=1 Nd2! Nd6! Nd100! Nd10>=8! Nd6!>1 NdF!<1
  1d1000!<N 1d1000=1!<N 1d1000r<N Nd2dl1 Nd6dl1 Nd20dl1 Nd6kh3 Nd100kh1 Nd1000kh1 4dNkh3 2dNkh1
  Nd20ro7kh10 Nd10dl1>=8 1000dNkh1 dN*dN dN*dN*1000 dN*1000+dN d1000/dN Nd6+Nd6 Nd6*1000/Nd6
  Nd2+Nd2 20#Nd1000kh1 Nd2!! Nd6!!kh1 Nd10!!kh3 Nd10!!kl5 Nd2!!dl1 Nd6!!dh1 Nd6!!>1kh2 NdF!!<1kh2
  2dN!!kh1 4dN!!kh3 2d1000!!<Nkh1 2dN!!>1kl1 1000dN!!kh1 Nd6>=8!! Nd6>=8f1!! 1dN>=8f1!!>1
  Nd6dl1>=8f1!! Nd2dh1>=3f1!! Nd10>=6f1 Nd10>=6f1! Nd10dl1>=6f1 20#Nd2!!kh1 ceil(dN/dN)
  round(Nd6*1000/Nd6) max(Nd100,Nd100) min(dN!,dN!) max(dN*1000,dN*999) max(dN*dN,dN*dN)
  Nd{0,1,1,2} Nd{0,3,9,27}kh3 Nd{-5,1,40}! Nd{1,2,30}!!kh2 Nd{0,1,20000} dN+1>dN (Nd100)>=Nd6`
    .split(/\s+/)
    .map(sized),
  ...['+', '*'].flatMap((operator) => ['d6', 'd100', 'd6!', 'adv'].map((t) => chain(t, operator))),
  ...['d6', 'd1000', 'd100!', '5d10!!k3'].map((term) => (n) => `max(${chain(term, ',')(n)})`),
];

/** The time of the largest expression of a shape that the chat accepts, or of the first it refuses. */
function worstOf(answer, shape) {
  let [fits, tooLarge] = [2, 1001];
  while (tooLarge - fits > 1) {
    const middle = (fits + tooLarge) >> 1;
    if (accepts(answer, shape(middle))) fits = middle;
    else tooLarge = middle;
  }
  return [fits, Math.min(tooLarge, 1000)].map(shape).map((text) => ({
    text,
    ms: median(Array.from({ length: 5 }, () => time(() => accepts(answer, text)))),
  }));
}

for (const [name, answer] of Object.entries({ roll, odds })) {
  const all = SHAPES.flatMap((shape) => worstOf(answer, shape)).sort((a, b) => b.ms - a.ms);
  const [{ text, ms }] = all;
  report(
    `The slowest ${name} within the chat's limits`,
    `${count(ms)} ms, for ${text.slice(0, 30)}`,
    'under 50',
    ms < 50,
  );
}
