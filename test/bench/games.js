import { farkle, hog, liarsDice, seeded, step } from 'roll-or-hold';
import { createChat, liarsDiceKit } from 'roll-or-hold/chat';
import { farkleKit, hogKit } from 'roll-or-hold/kit';
import { analyse, farkleLevels, hogLevels, liarsDiceLevels, simulate } from 'roll-or-hold/lab';
import { count, report } from './measure.js';

const percent = (share) => `${(100 * share).toFixed(1)}%`;

function cpuTime(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

/** Half of the games are played from each seat. The margin is that of a 95% interval. */
function reportMatch(name, rules, [ours, theirs], games, least) {
  const options = { games: games / 2, seed: 1 };
  const first = simulate(rules, [ours, theirs], options).winRates[0];
  const second = simulate(rules, [theirs, ours], { ...options, seed: 2 }).winRates[1];
  const share = (first + second) / 2;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / games);
  report(
    name,
    `${percent(share)} ± ${percent(margin)} of ${count(games)} games`,
    `at least ${percent(least)}`,
    share >= least,
  );
}

/** Keeps the most points, and banks at 300 or on a winning total. */
function banksAt300(state, { rules }) {
  const { thrown, turnTotal, scores, turn } = state;
  if (thrown.length > 0) return rules.actions(state)[0];
  return turnTotal >= Math.min(300, rules.options.target - scores[turn]) ? 'hold' : 'roll';
}

for (const [name, rules, { easy, normal, hard }, games] of [
  ['Hog', hog(), hogLevels, 20_000],
  ['Farkle', farkle(), farkleLevels, 1000],
]) {
  reportMatch(`${name}: normal against easy`, rules, [normal, easy], 20_000, 0.55);
  reportMatch(`${name}: hard against normal`, rules, [hard, normal], games, 0.55);
}
reportMatch(
  'Farkle: hard against banking at 300',
  farkle(),
  [farkleLevels.hard, banksAt300],
  2000,
  0.7,
);

/** The first action is a doubt wherever there is a bid. */
const alwaysDoubts = (sight, { rules }) => rules.actions(sight)[0];

/** Plays as `normal` does, but half of its bids are any of the next six. */
function bluffsAtRandom(sight, context) {
  const action = liarsDiceLevels.normal(sight, context);
  if (!action.count || context.random() < 0.5) return action;
  const bids = context.rules.actions(sight).filter((each) => each.count);
  return bids[Math.floor(context.random() * Math.min(6, bids.length))];
}

const liars = { ...liarsDiceLevels, 'always doubting': alwaysDoubts, bluffing: bluffsAtRandom };
for (const [ours, theirs, least, options] of [
  ['normal', 'easy', 0.75],
  ['hard', 'normal', 0.75],
  ['hard', 'always doubting', 0.5],
  ['hard', 'bluffing', 0.5],
  ['hard', 'normal', 0.5, { ones: 'plain' }],
  ['hard', 'normal', 0.5, { ones: 'perudo', spotOn: 'on' }],
]) {
  const name = `Liar's Dice${options ? ` (${Object.values(options)[0]})` : ''}: ${ours} against ${theirs}`;
  reportMatch(name, liarsDice(options), [liars[ours], liars[theirs]], 2000, least);
}

const bestResponses = [0, 1].map((seat) => {
  const strategies = [0, 1].map((each) => (each === seat ? null : liars.hard));
  return analyse(liarsDice({ dice: 1 }), { strategies }).winChances()[seat];
});
report(
  "Liar's Dice, one die each: the best response to hard",
  `wins ${bestResponses.map(percent).join(' going first, and ')} going second`,
);

/** Each message has options never seen before, and asks for a hint and a whole computer turn. */
function reportMessages(name, hard, hint, positionFor) {
  const MESSAGES = 100;
  let rng = seeded(1);
  const { ms } = cpuTime(() => {
    for (let i = 0; i < MESSAGES; i++) {
      const [rules, scores] = positionFor(i);
      const context = { rules, random: Math.random, quick: true };
      let state = { ...rules.start(scores.length).state, scores };
      hint(state, context);
      while (state.turn === 0) ({ state, rng } = step(rules, state, hard(state, context), rng));
    }
  });
  report(name, `${count(ms / MESSAGES)} ms of CPU a message`, 'under 50 ms', ms / MESSAGES < 50);
}

for (const maxDice of [3, 10, 100]) {
  reportMessages(`Hog in chat, new options, ${maxDice} dice`, hogLevels.hard, hogKit.hint, (i) => [
    hog({ target: 1000 + i, maxDice }),
    [980 + i, 970 + i],
  ]);
}
reportMessages(
  'Farkle in chat, new options, ten seats',
  farkleLevels.hard,
  farkleKit.opponents.hard,
  (i) => {
    const scoring = { threeOnes: 301 + i, four: 777, five: 40_003, six: 1e6, straight: 9001 + i };
    const options = { target: 1e6, opening: 1e6 - i, ending: 'equal-turns', scoring };
    return [farkle(options), new Array(10).fill(0)];
  },
);

/** A whole game of three computers, the most that a chat seats, and seven people who take every hint. */
function reportLiarsChat(options) {
  const chat = createChat({ games: [liarsDiceKit], platform: 'discord' });
  let table = null;
  const times = [];
  function send(name, text) {
    const message = { id: times.length, user: { id: name, name }, text, time: 0 };
    const { result, ms } = cpuTime(() => chat.handle(table, message));
    if (result.errors.length > 0) throw result.errors[0];
    times.push(ms);
    table = result.table;
    return [...result.replies, ...result.whispers].map((reply) => reply.text).join('\n');
  }
  send('P0', `!liar ${options}`);
  for (let seat = 1; seat < 10; seat++)
    send(...(seat % 3 === 0 ? ['P0', '!computer hard'] : [`P${seat}`, '!join']));
  for (let said = send('P0', '!start'); !said.includes('wins');) {
    const [, mover] = /It is (P\d)/.exec(said);
    said = send(mover, /![^.]+/.exec(send(mover, '!hint'))[0]);
  }
  const mean = times.reduce((sum, ms) => sum + ms) / times.length;
  report(
    `Liar's Dice in chat, ten seats, ${options}`,
    `${count(mean)} ms of CPU a message, and ${count(Math.max(...times))} at worst`,
    'under 50 ms',
    mean < 50,
  );
}

reportLiarsChat('dice 5');
reportLiarsChat('dice 10 sides 20');
