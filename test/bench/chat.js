import { farkle, hog, liarsDice, pig, race, seeded } from 'roll-or-hold';
import { createChat } from 'roll-or-hold/chat';
import { againstBaseline, count, median, report, time } from './measure.js';

/** A host that parses and serialises the table for each message. */
function openChannel(options) {
  const chat = createChat({ platform: 'discord', ...options });
  let stored = 'null';
  let id = 0;
  return {
    send(name, text) {
      const message = { id: id++, user: { id: name, name }, text, time: id };
      const { table, replies, errors } = chat.handle(JSON.parse(stored), message);
      if (errors.length > 0) throw errors[0];
      stored = JSON.stringify(table);
      return replies.at(-1);
    },
    view: () => chat.view(JSON.parse(stored)),
    size: () => stored.length,
  };
}

/** A game too long to finish, and a function that sends its moves. */
function longGame() {
  const { send, size } = openChannel();
  send('Ada', '!pig 1000000');
  send('Bo', '!join');
  let last = send('Ada', '!start');
  function play(moves) {
    for (let i = 0; i < moves; i++) {
      const name = last.text.includes("Ada's turn") ? 'Ada' : 'Bo';
      last = send(name, /total: 2\d/.test(last.text) ? '!hold' : '!roll');
      if (last.to) throw new Error(last.text);
    }
  }
  return { play, size };
}

const old = longGame();
old.play(200_000);
const { ratio, perSecond } = againstBaseline((moves) => longGame().play(moves), 1000);
report(
  'Chat, parsing and serialising the table',
  `${ratio.toFixed(4)} of baseline, ${count(perSecond)} messages/s`,
);
const late = Array.from(
  { length: 21 },
  () => time(() => longGame().play(1000)) / time(() => old.play(1000)),
);
report(
  'Chat, 200,000 moves into a game',
  `${median(late).toFixed(2)} of that, table ${old.size()} B`,
);

// The worst that typing can do. Each round has new options, so that no cache helps.

const againstHard =
  (options, move = '!hold') =>
  (round) => [`!${options(round)} hard`, '!hint', move, '!hint', '!cancel'];
const liarsTable = (options) => (round) =>
  round === 0
    ? [`!liar ${options}`, ...Array(6).fill('!join'), ...Array(3).fill('!computer hard'), '!start']
    : ['PRESS', '!look', 'PRESS', '!hint'];
const VARIANTS = ['classic', 'piglet', 'two-dice', 'big', 'two-sixes'];
const STREAMS = {
  'two-sixes to 99, 98...': againstHard((round) => `pig two-sixes ${99 - round}`),
  'every variant at its usual target, by turns': againstHard(
    (round) => `pig ${VARIANTS[round % 5]} ${round % 10 < 5 ? '' : 20 + round}`,
  ),
  'the largest Pig that is solved': againstHard((round) => `pig 99 head-start ${round + 1}`),
  'the largest with wipes that is solved': againstHard(
    (round) => `pig two-dice 20 opening ${round % 20} head-start ${round >> 4}`,
  ),
  'an exact target': againstHard((round) => `pig exact 79 head-start ${round + 1}`),
  'two dice of 100 sides': againstHard(
    (round) => `pig big sides ${100 - (round % 50)} exact ${1e6 - round}`,
  ),
  'the longest turns': againstHard(
    (round) => `pig piglet sides 100 1000000 opening ${1e6 - round}`,
    '!roll until 9999',
  ),
  'a long last round against three': (round) =>
    round === 0
      ? ['!pig 1000000 sides 100 last round', ...Array(3).fill('!computer hard'), '!start']
      : ['!hold'],
  'Hog with new limits': againstHard(
    (round) => `hog ${150 - round} max-dice ${100 - round}`,
    '!roll 1',
  ),
  'Hog with few dice': againstHard(
    (round) => `hog ${150 + round} max-dice ${2 + (round % 20)}`,
    '!roll 1',
  ),
  'Farkle with new scores': (round) => [
    `!farkle hard four ${round} ${5000 + 50 * round}`,
    '!roll',
    '!hint',
    '!keep all',
    '!hint',
    '!hold',
    '!cancel',
  ],
  'Farkle against three, with new house rules': (round) => [
    `!farkle last-round double penalty 500 least-bank 300 low-run ${500 + 50 * round}`,
    ...Array(3).fill('!computer hard'),
    '!start',
    ...Array(4).fill('!roll until 300'),
    '!cancel',
  ],
  'a race of 100': (round) =>
    round === 0 ? ['!race 1000000', ...Array(99).fill('!join'), '!start'] : ['!score', '!roll'],
  "Liar's Dice for ten, three of them hard": liarsTable(''),
  "Liar's Dice for ten, with 100 dice of 20 sides": liarsTable('dice 10 sides 20 perudo'),
  'the most dice': () => ['!roll 20#50d1000kh25', '!roll 1000d1000', '!stats'],
  'the hardest odds': (round) => [
    `!odds 100d100 ${round}`,
    '!odds 60d20kh30',
    '!odds d100*d100',
    '!odds 20d20!',
  ],
  'the longest words': () => [
    `!pig ${'to '.repeat(400)}`,
    `!roll ${'@a '.repeat(400)}`,
    `!${'r'.repeat(5000)}`,
    `!ok ok play ${'to '.repeat(400)}pig`,
  ],
};

function cpuTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function meanCost(stream) {
  const { send, view } = openChannel({
    games: [pig, race, hog, farkle, liarsDice],
    rng: () => seeded(1),
  });
  let [joined, buttons] = [0, []];
  function play(round) {
    return stream(round).map((text) => {
      const { players, state } = view() ?? {};
      const isMovers = text === '!roll' || state?.hands;
      const mover = isMovers && state ? players[state.turn].id : 'Ada';
      const name = text === '!join' ? `Player ${joined++}` : mover;
      // In Liar's Dice, the first button doubts and the second makes the lowest bid.
      const typed =
        text === 'PRESS' ? buttons.at(round % 4 && buttons.length > 2 ? 1 : 0).command : text;
      return cpuTime(() => {
        const reply = send(name, typed);
        if (reply?.buttons.length) ({ buttons } = reply);
      });
    });
  }
  // The first rounds warm the compiler up.
  const rounds = Array.from({ length: 45 }, (_, round) => play(round));
  const costs = rounds.slice(5).flat();
  return {
    mean: costs.reduce((sum, ms) => sum + ms) / costs.length,
    once: Math.max(...rounds.flat()),
  };
}

for (const [name, stream] of Object.entries(STREAMS)) {
  const { mean, once } = meanCost(stream);
  report(
    `Chat: ${name}`,
    `${mean.toFixed(1)} ms of CPU a message, the slowest ${count(once)} ms`,
    'under 50 ms',
    mean < 50,
  );
}
