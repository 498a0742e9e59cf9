import { createChat } from 'roll-or-hold/chat';
import { count, median, report, time } from './measure.js';

const chat = createChat({ platform: 'discord' });

/** A game too long to finish. Each call sends 1,000 moves, and gives the messages a second. */
function longGame() {
  let stored = 'null';
  let id = 0;
  function send(name, text) {
    const { table, replies } = chat.handle(JSON.parse(stored), {
      id: id++,
      user: { id: name, name },
      text,
      time: id,
    });
    stored = JSON.stringify(table);
    if (replies[0].to) throw new Error(replies[0].text);
    return replies[0].text;
  }
  send('Ada', '!pig 1000000');
  send('Bo', '!join');
  let last = send('Ada', '!start');
  const move = () =>
    (last = send(
      last.includes("Ada's turn") ? 'Ada' : 'Bo',
      /\(2\d at stake/.test(last) ? '!hold' : '!roll',
    ));
  return {
    burst: () => 1e6 / time(() => Array.from({ length: 1000 }, move)),
    size: () => stored.length,
  };
}

const old = longGame();
for (let i = 0; i < 200; i++) old.burst();
const rounds = Array.from({ length: 21 }, () => ({ early: longGame().burst(), late: old.burst() }));
const early = median(rounds.map((round) => round.early));
report(
  'Chat, parsing and serialising the table',
  `${count(early)} messages/s`,
  'aim 10,000',
  early >= 10_000,
);
report(
  'Chat, 200,000 moves into a game',
  `${median(rounds.map((round) => round.late / round.early)).toFixed(2)} of that, table ${old.size()} B`,
);
