// Hidden dice and secret rolls: who is told what.

import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  createChat,
  german,
  hostChat,
  liarsDiceKit,
  narrate,
  spanish,
} from '../../src/entries/chat.js';
import { createGame, history, liarsDice, pig, play, scripted } from '../../src/entries/index.js';
import { cases, expectRefusal, fixture } from '../helpers.js';
import { hiddenPairs, secretGame } from '../hidden-pairs.js';
import { fixEntropy, openChannel, PLATFORMS } from './channel.js';
import { expectSafe, NASTY } from './safe.js';

const inOrder = (rules) => ({ ...rules, seats: { ...rules.seats, order: 'given' } });
const kitFor = (rules) => ({
  ...(rules.id === 'liars-dice' && liarsDiceKit),
  rules: inOrder(rules),
  options: {},
});
const TWO_DICE = kitFor(liarsDice({ dice: 2 }));
const sealed = secretGame({
  seats: 2,
  steps: Array(3).fill({ size: 3, to: 'own' }),
  salt: 0,
});

/** Ada holds 2 3, and Bo 5 6. */
function shaken(options) {
  const channel = openChannel({ games: [TWO_DICE, pig], faces: [3, 2, 6, 5], ...options });
  return [channel, channel.talk('Ada !liar', 'Bo !join', 'Ada !start', 'Ada !shake')];
}

test('two games that differ only in what a seat cannot see give it, and a watcher, the same bytes', () => {
  fixEntropy();
  let differed = 0;

  function heardBy(seat, game, options) {
    const { players, rules } = game;
    const moves = history(game).flatMap(({ move }) => move ?? []);
    const faces = [...moves.flatMap((move) => move.faces ?? []), ...Array(50).fill(1)];
    const channel = openChannel({ games: [kitFor(rules)], faces, ...options });
    const [heard, overheard] = [[], []];
    function hear({ whispers, ...rest }) {
      heard.push(
        JSON.stringify([
          { ...rest, table: rest.table.revision },
          whispers.filter(({ to }) => [players[seat], 'Eve'].includes(to)),
          channel.view(),
        ]),
      );
      overheard.push(JSON.stringify(whispers));
    }
    hear(channel.say('Ada', `!${rules.id}`));
    for (const name of players.slice(1)) hear(channel.say(name, '!join'));
    hear(channel.say('Ada', '!start'));
    for (const { type, seat: mover, action } of moves) {
      hear(
        channel.say(
          players[mover],
          type === 'played' ? `!move ${JSON.stringify(action)}` : '!leave',
        ),
      );
      for (const name of players) hear(channel.say(name, '!look'));
    }
    expect(channel.view()?.state ?? channel.results[0].state).toEqual(
      rules.sight(game.state, null),
    );
    for (const name of [...players, 'Eve'])
      for (const text of ['!score', '!stats', '!moves', '!look', '!bid 99 2', '!lefft', '!hint'])
        hear(channel.say(name, text));
    hear(channel.say({ id: 'Eve', name: 'Eve', moderator: true }, '!cancel'));
    return { heard, overheard: overheard.join() };
  }

  fc.sample(hiddenPairs(), cases(20)).forEach(({ seat, games }, i) => {
    const options = {
      platform: PLATFORMS[i % 5],
      quiet: i % 4 === 0,
      language: [{}, spanish, german][i % 3],
    };
    const [one, other] = games.map((game) => heardBy(seat, game, options));
    expect(other.heard).toEqual(one.heard);
    differed += Number(one.overheard !== other.overheard);
  });
  expect(differed).toBeGreaterThan(5);
});

describe("Liar's Dice", () => {
  test('each player is whispered their own hand, and may look again', () => {
    const [channel, { whispers, events }] = shaken();
    const hands = [
      { to: 'Ada', text: 'Your dice: 2 3' },
      { to: 'Bo', text: 'Your dice: 5 6' },
    ];
    expect(whispers).toEqual(hands);
    expect(events.map(({ type }) => type)).toEqual(['opened']);
    const look = channel.buttons.at(-1);
    expect(channel.talk('Ada !1 2s').whispers).toEqual([]);
    expect(channel.say('Bo', look.command)).toMatchObject({ replies: [], whispers: [hands[1]] });
    expect(channel.talk('Eve !look').whispers).toEqual([
      { to: 'Eve', text: 'You are not in this game.' },
    ]);
    expect(channel.talk('Bo !hint')).toMatchObject({ replies: [], whispers: [{ to: 'Bo' }] });
    expect(channel.talk('Eve !stats').text).toBe('No dice have been thrown yet.');
  });

  test.each(['!bid 3 5', '!3 5s', '!three fives', '!3x5'])('%s bids, and !liar doubts', (bid) => {
    const [channel] = shaken();
    expect(channel.talk('Ada !liar').whispers[0].text).not.toMatch('already a game');
    channel.say('Ada', bid);
    expect(channel.view().state.bids).toEqual([{ count: 3, face: 5 }]);
    expect(channel.talk('Eve !liar').whispers[0].text).toMatch('already a game');
    expect(channel.talk('Bo !liar').text).toMatch(/2 3.*5 6/);
    expect(channel.view().state.dice).toEqual([1, 2]);
    expect(channel.talk('Bo !look').whispers[0].text).toMatch('You see nothing');
  });

  test.each([
    [spanish, '!mirar', 'Tus dados: 2 3'],
    [german, '!ansehen', 'Deine Würfel: 2 3'],
  ])('players look in their own language (%#)', (language, command, text) => {
    const [channel] = shaken({ language });
    expect(channel.talk('Eve !help').text).toContain(command);
    expect(channel.say('Ada', command).whispers).toEqual([{ to: 'Ada', text }]);
  });

  test('a hand that computers have played out does not pass for the present one', () => {
    const easy = ({ shaken, bids }) => {
      if (!shaken) return 'shake';
      return bids.length > 0 ? 'liar' : { count: 1, face: 2 };
    };
    const faces = [...[3, 3, 3, 3, 3, 3], ...[4, 4, 2, 5, 5], ...[6, 6, 5, 5]];
    const channel = openChannel({ games: [{ ...TWO_DICE, opponents: { easy } }], faces });
    channel.talk('Ada !liar', 'Ada !computer', 'Ada !computer', 'Ada !start', 'Ada !shake');
    expect(channel.talk('Ada !1x3').whispers).toEqual([
      { to: 'Ada', text: 'Earlier: Your dice: 4 4\nYour dice: 6 6' },
    ]);
  });

  test('a stored table goes on', () => {
    const channel = openChannel({ games: [liarsDice] });
    channel.table = JSON.parse(fixture('table-v2-hidden.json'));
    expect(channel.view().state.hands).toEqual([[], []]);
    expect(channel.talk('Bo !look').whispers).toEqual([{ to: 'Bo', text: 'Your dice: 5 6' }]);
    expect(channel.talk('Bo !liar').text).toMatch('Ada loses a die');
  });

  test.each(['3 dice 8 sides', '8 sides 3 dice', '3 sides 8'])('!liar %s sets both', (words) => {
    const channel = openChannel({ games: [liarsDice] });
    channel.say('Ada', `!liar ${words}`);
    expect(channel.view().options).toMatchObject({ dice: 3, sides: 8 });
  });

  test('a board offers the next few bids', () => {
    const channel = openChannel({ games: [liarsDice] });
    channel.talk('Ada !liars-dice 2 dice', 'Bo !join', 'Ada !start');
    channel.press();
    channel.press();
    const labels = channel.buttons.map(({ label }) => label);
    expect([labels.length, labels[0], labels.at(-1)]).toEqual([10, 'Liar', 'Look']);
  });

  test('a game whose rules have gone still shows no hand', () => {
    const [channel] = shaken({ faults: true });
    channel.restart({ games: [pig] });
    expect(channel.view().state.hands).toEqual([[], []]);
    expect(channel.talk('Eve !cancel').results[0].state.hands).toEqual([[], []]);
  });

  test('fair dice give their secret away only once the game is over', () => {
    const channel = openChannel({ games: [TWO_DICE], fair: true });
    const lines = ['Ada !liar', 'Bo !join', 'Ada !start', 'Ada !shake', 'Ada !look', 'Ada !score'];
    const heard = JSON.stringify(
      lines.map((line) => [{ ...channel.talk(line), table: 0 }, channel.view()]),
    );
    expect(heard).not.toContain(channel.talk('Ada !cancel').results[0].proof.secret);
  });

  test('the computer and an idle turn get a sight, and numbers that no button tells of', () => {
    const asked = [];
    const spy = ({ hands }, { random }) => {
      asked.push({ seen: hands.map(({ length }) => length), number: random() });
      return { count: asked.length % 2 ? 1 : 2, face: 2 };
    };
    const games = [{ ...TWO_DICE, opponents: { easy: spy }, idle: spy }];
    for (let twice = 0; twice < 2; twice++) {
      const channel = openChannel({ games });
      channel.talk('Ada !liar easy', 'Ada !shake');
      channel.wake();
    }
    expect(asked.map(({ seen }) => seen).join(' ')).toBe('2,0 0,2 2,0 0,2');
    expect(new Set(asked.map(({ number }) => number)).size).toBe(4);
  });

  test('narrate is a watcher', () => {
    const start = createGame(liarsDice({ dice: 1 }), {
      players: ['Ada', 'Bo'],
      rng: scripted([5, 6]),
    });
    const { events, players } = play(start, 'shake');
    for (const game of [undefined, liarsDice])
      expect(narrate(events, players, { game }).join()).not.toMatch(/5|6/);
  });
});

test('a sealed choice has a button, and only its maker hears it, or a typo of it, again', () => {
  const channel = openChannel({ games: [sealed] });
  channel.talk('Ada !secrets', 'Bo !join', 'Ada !start');
  expect(channel.talk('Ada !midle')).toMatchObject({ replies: [], whispers: [{ to: 'Ada' }] });
  const { text, whispers } = channel.press(2);
  expect(text.split("Bo's turn")[0]).not.toMatch(/middle|3/i);
  expect(whispers).toEqual([{ to: 'Ada', text: 'Notes: 3' }]);
});

test('without hidden dice, !look is left to other bots', () => {
  const channel = openChannel();
  expect(channel.talk('Ada !pig computer', 'Ada !look')).toMatchObject({
    replies: [],
    whispers: [],
  });
});

describe('a secret roll', () => {
  test.each([
    ['!roll 1d20 secret'],
    ['!roll secret 1d20'],
    ['!r 1d20 Stealth (SECRET) please'],
    ['!dice 1d20 in secret # door'],
    ['!roll 1d20, secret'],
    ['!roll 1d20! secret'],
    ['!roll 1d20 en secreto', spanish],
    ['!roll 1d20 verdeckt', german],
  ])('%s is whispered, and not counted', (line, language) => {
    const channel = openChannel({ faces: [17], language });
    const { text, whispers } = channel.say('Ada', line);
    expect(text).toMatch(/^Ada \D+$/);
    expect(whispers).toEqual([{ to: 'Ada', text: expect.stringMatching('17') }]);
    expect(channel.talk('Bo !stats').text).not.toMatch('d20');
  });

  test.each([
    'secret!',
    'in secret!!',
    '(secret)!',
    'secret 🤫',
    'Stealth secret!',
    '[secret] hit',
  ])('1d20 %s is a plain d20', (words) => {
    const { whispers } = openChannel({ faces: [20, 3] }).say('Ada', `!roll 1d20 ${words}`);
    expect(whispers[0].text).toMatch(/1d20[^!]*20$/);
  });

  test.each(['for the secret door', 'secret door', 'to find a secret', 'top-secret'])(
    'the label "%s" stays public and whole',
    (label) => {
      const { text, whispers } = openChannel({ faces: [17] }).say('Ada', `!roll 1d20 ${label}`);
      expect([text, whispers]).toEqual([expect.stringMatching(`${label}.*17`), []]);
    },
  );

  test.each(PLATFORMS)('shows a name and a label as text on %s', (platform) => {
    const channel = openChannel({ platform });
    for (const name of NASTY) {
      const response = channel.say({ id: 'a', name }, `!roll d6 secret # ${name}`);
      expect(response.whispers).not.toEqual([]);
      expectSafe(platform, response);
    }
  });

  test('is never a move, and a label after # is only a label', () => {
    const channel = openChannel({ faces: [4, 5, 6] });
    expect(channel.talk('Ada !pig computer', 'Ada !roll secret').whispers[0].text).toMatch('4');
    expect(channel.talk('Ada !roll d6 # secret door').text).toMatch(/secret door.*5/);
    expect(channel.talk('Ada !roll d6 in secret # door').whispers[0].text).toMatch('Ada (door)');
  });
});

describe('a host', () => {
  function hosted(games, whisper, language) {
    const [sent, errors] = [[], []];
    const host = hostChat(createChat({ games, language, rng: () => scripted([3, 2, 6, 5]) }), {
      store: new Map(),
      send: (_, { text }) => sent.push(text),
      whisper,
      onError: ({ message }) => errors.push(message),
    });
    onTestFinished(host.stop);
    async function say(name, text) {
      const message = { id: sent.length, user: { id: name, name }, text };
      await host.handle('#dice', message);
      return message;
    }
    async function shake() {
      await say('Ada', '!liar');
      await say('Bo', '!join');
      await say('Ada', '!start');
      return say('Ada', '!shake');
    }
    return { sent, errors, say, shake };
  }

  test('will not start with a hidden game and no whisper', () => {
    expectRefusal(() => hosted([pig, liarsDice]), 'invalid-options', /whisper.*"liars-dice"/);
    expectRefusal(() => hosted([pig], 'yes'), 'invalid-options', /whisper/);
  });

  test("gives a whisper the message that it answers, and never somebody else's", async () => {
    const whisper = vi.fn();
    const message = await hosted([TWO_DICE], whisper).shake();
    expect(whisper.mock.calls).toEqual([
      ['#dice', { to: 'Ada', text: 'Your dice: 2 3' }, message],
      ['#dice', { to: 'Bo', text: 'Your dice: 5 6' }, undefined],
    ]);
    expect(whisper.mock.calls[0][2]).toBe(message);
  });

  test('never posts a whisper that fails', async () => {
    const failing = hosted([TWO_DICE], () => Promise.reject(new Error('Closed')));
    await failing.shake();
    expect(failing.errors).toEqual(['Closed', 'Closed']);
    expect(failing.sent.join()).not.toMatch('Your dice');
  });

  test.each([
    [undefined, 'Secret rolls are not available here.'],
    [spanish, 'Aquí no se puede tirar en secreto.'],
    [german, 'Verdeckte Würfe sind hier nicht möglich.'],
  ])('refuses a secret roll if it cannot whisper, and throws no die: %#', async (language, why) => {
    const { say, sent, errors } = hosted([pig], undefined, language);
    await say('Ada', '!roll d20 secret');
    await say('Ada', '!roll d20');
    expect([sent, errors]).toEqual([[why, expect.stringMatching(/3$/)], []]);
  });
});
