import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createChat } from '../../src/chat/index.js';
import { holdAt } from '../../src/lab/index.js';
import { openChannel } from './channel.js';
import { damage, expectRefusal, fixture } from '../helpers.js';

const BEGIN = ['Ada !pig 10', 'Bo !join', 'Ada !start'];
const ranking = ({ results }) =>
  results.map(({ reason, ranking }) => `${reason}: ${ranking.map(({ id }) => id)}`);

function expectNote({ replies }, to, text) {
  expect(replies).toEqual([{ to, buttons: [], text: expect.stringMatching(text) }]);
}

test('a conversation', async () => {
  const channel = openChannel({ faces: [2, 1, 6, 5, 2, 3] });
  const lines = [
    ...['Ada !help', 'Ada !rules', 'Bo !stats', 'Bo !dice 3d6+2', 'Bo !stats', ...BEGIN],
    ...[
      'Ada !r',
      'Ada !hint',
      'Ada !score',
      'Ada !r',
      'Bo !r',
      'Bo !r',
      'Bo !h',
      'Ada !race 9',
      'Bo !join',
      'Bo !start',
      'Ada !r',
      'Bo !r',
      'Ada !leave',
    ],
  ];
  const transcript = lines.map((line) => {
    const replies = channel
      .talk(line)
      .replies.map(
        ({ text, buttons, to }) =>
          `${to ? `(to ${to}) ` : ''}${text}${buttons.map(({ label }) => ` [${label}]`).join('')}`,
      );
    return `> ${line}\n${replies.join('\n')}\n`;
  });
  await expect(transcript.join('\n')).toMatchFileSnapshot('../fixtures/transcripts/chat.txt');
  expect(ranking(channel)).toEqual(['won: Bo,Ada', 'forfeit: Bo,Ada']);
  expect(new Set(channel.results.map(({ gameId }) => gameId)).size).toBe(2);
  expect(channel.wakeAt).toBeNull();
});

describe('what people type', () => {
  const started = (options) => {
    const channel = openChannel({ prefix: '/', botName: 'OurBot', faces: [4], ...options });
    channel.talk(`Ada ${options?.prefix ?? '/'}pig computer`);
    return channel;
  };

  test.each([
    '/R',
    ' /roll ',
    '/Roll',
    '/roll\r\n',
    '/ roll',
    '／ｒｏｌｌ',
    '/Roll@OurBot',
    '/roll @ourbot',
    '@OurBot roll',
    '@OurBot: /r',
    '<@OurBot> roll',
    'ourbot: roll',
  ])('%j rolls', (text) => {
    expect(started().say('Ada', text).text).toMatch('Ada rolls 4');
  });

  test.each([
    '/roll@OtherBot',
    '@OtherBot /roll',
    '/rolling',
    '/constructor',
    '/__proto__',
    'roll',
    '/',
    '',
    undefined,
  ])('%j is met with silence', (text) => {
    const { chat, table, wakeAt } = started();
    const response = chat.handle(table, {
      id: 'x',
      user: { id: 'Ada', name: 'Ada' },
      text,
      time: 1e12,
    });
    expect(response).toEqual({ table, replies: [], results: [], wakeAt });
    expect(response.table).toBe(table);
  });

  test.each([
    ['', 'roll'],
    ['pig ', 'PIG  roll'],
    ['.*', '.*r'],
  ])('with the prefix %j, %j rolls', (prefix, text) => {
    expect(started({ prefix }).say('Ada', text).text).toMatch('Ada rolls 4');
  });

  test('the words after pig come in any order', () => {
    expect(openChannel().talk('Ada !PIG Big computer ５０ EASY').text).toMatch(
      /Pig \(big\) to 50.*Computer \(easy\)/s,
    );
  });
});

test.each([
  [[], 'Ada !roll', /no game/],
  [[], 'Ada !pig 0', /1 to 1000000/],
  [[], 'Ada !pig 10 20', /Cannot use "20"/],
  [[], 'Ada !pig computer brutal', /easy, normal, hard/],
  [[], 'Ada !race big', /Cannot use "big"/],
  [[], 'Ada !dice 2 3d6', /like 3d6/],
  [[], 'Ada !dice 9999999d6', /1000 dice/],
  [['Ada !pig'], 'Ada !join', /already joined/],
  [['Ada !pig'], 'Ada !start', /takes two/],
  [['Ada !pig'], 'Ada !hold', /not started/],
  [['Ada !pig'], 'Bo !race', /already a game/],
  [['Ada !pig', 'Bo !join'], 'Bo !cancel', /Only Ada/],
  [['Ada !pig', 'Bo !join'], 'Cy !start', /not in this game/],
  [['Ada !pig', ...[...'123456789'].map((id) => `${id} !join`)], 'Cy !join', /full/],
  [BEGIN, 'Bo !roll', /not your turn.*Ada/],
  [BEGIN, 'Cy !roll', /not in this game/],
  [BEGIN, 'Cy !join', /already started/],
  [BEGIN, 'Ada !roll 3d6', /!dice/],
])('after %j, %j is refused in private', (before, line, why) => {
  const channel = openChannel();
  channel.talk(...before);
  const standing = channel.talk('Di !score').replies;
  expectNote(channel.talk(line), line.split(' ')[0], why);
  expect(channel.talk('Di !score').replies).toEqual(standing);
});

describe('buttons and repeats', () => {
  test('a button does what the typed command does, once', () => {
    const [pressed, typed] = [0, 1].map(() => openChannel({ faces: [4, 5] }));
    const [{ command }] = pressed.talk(...BEGIN).replies[0].buttons;
    expect(pressed.say('Ada', command)).toEqual(typed.talk(...BEGIN, 'Ada !roll'));
    expectNote(pressed.say('Ada', command), 'Ada', /moved on/);
  });

  test("yesterday's button is refused, even if the table was deleted", () => {
    const [yesterday, today] = [openChannel(), openChannel()];
    today.time = 86_400_000;
    const [{ command }] = yesterday.talk(...BEGIN).replies[0].buttons;
    today.talk(...BEGIN);
    expectNote(today.say('Ada', command), 'Ada', /game is over/);
  });

  test('the last 100 ids are remembered', () => {
    const channel = openChannel();
    for (let id = 0; id <= 100; id++) channel.say('Ada', '!help', id);
    expect([1, 100, 0].map((id) => channel.say('Ada', '!help', id).replies.length)).toEqual([
      0, 0, 1,
    ]);
  });

  test('a repeated id does nothing, even if it was refused the first time', () => {
    const channel = openChannel();
    channel.talk(...BEGIN);
    channel.say('Bo', '!roll', 7);
    channel.talk('Ada !hold');
    const { table } = channel;
    expect(channel.say('Bo', '!roll', '7')).toMatchObject({ table, replies: [] });
  });
});

test('players are known by id', () => {
  const channel = openChannel({ faces: [4, 5] });
  for (const [id, text] of [
    ['1', '!pig'],
    ['2', '!join'],
    ['1', '!start'],
  ])
    channel.say({ id, name: 'Al' }, text);
  expect(channel.say({ id: '1', name: 'Al' }, '!hold').text).toMatch("It is Al (2)'s turn");
  expect(channel.say({ id: '2', name: 'Bo' }, '!roll').text).toMatch('Bo rolls 4');
  expect(channel.say({ id: '2', name: '\u3164\u200b' }, '!roll').text).toMatch('Someone rolls 5');
});

test('when the opener leaves, the next player can cancel', () => {
  const channel = openChannel();
  expect(channel.talk('Ada !pig', 'Bo !join', 'Ada !leave', 'Bo !cancel').text).toBe(
    'Bo cancels the game.',
  );
  expect(channel.results).toEqual([]);
  channel.talk('Ada !pig', 'Bo !join', 'Cy !join', 'Ada !start', 'Ada !leave', 'Bo !cancel');
  expect(ranking(channel)).toEqual(['cancelled: Cy,Bo,Ada']);
});

describe('the computer', () => {
  test('takes its whole turn in the same response', () => {
    const channel = openChannel({ faces: [1, 6, 6, 5], opponents: { Timid: holdAt(15) } });
    const { text, results } = channel.talk('Ada !pig computer 15', 'Ada !roll');
    expect(text).toMatch(
      /^Bust! Ada rolls 1.*\nComputer \(timid\) rolls 6, 6, 5\. Turn total: 17\.\n.*banks 17.*\n.*wins/,
    );
    expect(results[0].ranking.map(({ computer }) => computer)).toEqual([true, false]);
  });

  test('says when it, or a hint, falls back on keep-pace', () => {
    const channel = openChannel();
    expect(channel.talk('Ada !pig computer hard').text).not.toMatch('keep-pace');
    expectNote(channel.talk('Ada !hint'), 'Ada', /roll.*53\.1%/);
    expect(channel.talk('Ada !cancel', 'Ada !pig computer hard 1000').text).toMatch('keep-pace');
    expectNote(
      openChannel().talk('Ada !pig', 'Bo !join', 'Cy !join', 'Ada !start', 'Ada !hint'),
      'Ada',
      /keep-pace/,
    );
  });
});

describe('idle players', () => {
  test('have a turn held for them, and leave after two in a row', () => {
    const channel = openChannel({ faces: [4], idleAfterMs: 100 });
    channel.talk(...BEGIN, 'Ada !roll');
    expect(channel.wake(99).replies).toEqual([]);
    expect(channel.wake(100).text).toMatch(/Ada is away.*banks 4.*Bo's turn/s);
    channel.talk('Bo !hold', 'Ada !hold', 'Bo !hold');
    expect(channel.wake().text).not.toMatch('leaves');
    channel.talk('Bo !hold');
    expect(channel.wake().text).toMatch(/Ada leaves.*Bo wins/s);
    expect(ranking(channel)).toEqual(['forfeit: Bo,Ada']);
  });

  test('have a whole turn rolled for them in the race', () => {
    const channel = openChannel({ faces: [2, 6, 6, 3] });
    channel.talk('Ada !race', 'Bo !join', 'Ada !start');
    expect(channel.wake().text).toMatch(/Score: 15.*Bo's turn/s);
  });

  test('keep their turn if they speak before the tick, but not if another does', () => {
    const channel = openChannel({ faces: [4, 5], idleAfterMs: 100 });
    channel.talk(...BEGIN);
    channel.time = 500;
    expect(channel.talk('Ada !roll').text).toMatch(/^Ada rolls 4/);
    channel.time = 1000;
    expect(channel.talk('Bo !roll').text).toMatch(/Ada is away.*Bo rolls 5/s);
  });

  test('still win when the other player walks out', () => {
    const channel = openChannel();
    channel.talk(...BEGIN);
    channel.wake();
    channel.talk('Bo !leave');
    expect(ranking(channel)).toEqual(['forfeit: Ada,Bo']);
  });

  test('abandoned lobbies and games expire', () => {
    const channel = openChannel();
    channel.talk('Ada !pig');
    expect(channel.wake().text).toMatch('lobby is closed');
    channel.talk(...BEGIN);
    while (channel.wakeAt !== null) channel.wake();
    channel.talk(...BEGIN);
    channel.time += 2 * 86_400_000;
    expect(channel.talk('Cy !race').text).toMatch(/abandoned.*Cy opens/s);
    expect(ranking(channel)).toEqual(['abandoned: Bo,Ada', 'abandoned: Ada,Bo']);
    expect(openChannel({ idleAfterMs: Infinity }).talk(...BEGIN).wakeAt).toBeNull();
  });
});

describe('tables', () => {
  const resume = (name) =>
    Object.assign(openChannel(), {
      table: JSON.parse(fixture(`table-v1-${name}.json`)),
      time: 9000,
    });

  // Never edit these files: they stand for what users have stored.
  test('version 1 tables open whole', () => {
    const pig = resume('pig');
    expect(pig.say({ id: 'a', name: 'Ada' }, '!roll', 4).replies).toEqual([]);
    expect(pig.say({ id: 'a', name: 'Ada' }, '!roll #b6pocy9cvqhb.8').text).toMatchInlineSnapshot(`
      "Ada rolls 2. Turn total: 5.
      Throws: 3, 2 (5 at stake)
      It is Ada's turn: !roll or !hold"
    `);
    expect(pig.talk('Di !stats').text).toMatch(/so far: 1 .*5\.50/s);
    expect(resume('race').say({ id: 'a', name: 'Ada' }, '!r').text).toMatchInlineSnapshot(`
      "Ada rolls 4. Score: 10.
      1. 10 Ada
      2.  0 Bo
      3.  0 Cy (left)
      It is Bo's turn: !roll"
    `);
    expect(resume('lobby').talk('Di !join').text).toMatch(
      'Pig (big) to 100. Players: Ada, Bo, Di.',
    );
  });

  test('any damage is invalid-save', () => {
    const table = JSON.parse(fixture('table-v1-pig.json'));
    const { tick } = createChat();
    fc.assert(
      fc.property(
        fc.nat(),
        fc.oneof(fc.jsonValue(), fc.nat(9), fc.constant(undefined)),
        (pick, junk) => {
          const damaged = JSON.stringify(damage(table, pick, junk));
          fc.pre(damaged !== JSON.stringify(table));
          expectRefusal(() => tick(JSON.parse(damaged), 0), 'invalid-save');
        },
      ),
      { numRuns: 1000 },
    );
    expectRefusal(() => tick({ ...table, version: 2 }, 0), 'invalid-save', /"version" is 2/);
    expectRefusal(() => tick(JSON.stringify(table), 0), 'invalid-save', /JSON.parse/);
  });

  test("a user's own RNG is made again for each message", () => {
    const fours = { roll: () => [4, fours] };
    expect(openChannel({ rng: () => fours }).talk(...BEGIN, 'Ada !r', 'Ada !r').text).toMatch(
      'Turn total: 8',
    );
  });
});

test("a host's slips are refused", () => {
  for (const options of [
    { platform: 'icq' },
    { prefix: 'x'.repeat(25) },
    { idleAfterMs: 0 },
    { rng: {} },
    { opponents: { 'a b': holdAt(1) } },
    { name: 'x' },
  ]) {
    expectRefusal(() => createChat(options), 'invalid-options');
  }
  const message = { id: 1, user: { id: 'a', name: 'Ada' }, text: '!help', time: 0 };
  for (const slip of [{ id: undefined }, { user: { name: 'Ada' } }, { time: new Date() }]) {
    expectRefusal(() => createChat().handle(undefined, { ...message, ...slip }), 'invalid-options');
  }
});
