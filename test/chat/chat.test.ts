import { describe, expect, test } from 'vitest';
import { createChat } from '../../src/entries/chat.js';
import { holdAt } from '../../src/entries/lab.js';
import { expectRefusal } from '../helpers.js';
import { BEGIN, openChannel, outcomes, transcript, pigAgainst } from './channel.js';

function expectNote({ replies }, to, text) {
  expect(replies).toEqual([{ to, kind: 'note', buttons: [], text: expect.stringMatching(text) }]);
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
  await expect(transcript(channel, lines)).toMatchFileSnapshot('../fixtures/transcripts/chat.txt');
  expect(outcomes(channel)).toEqual(['won: Bo 1, Ada 2', 'forfeit: Bo 1, Ada 2']);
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
    '/roll!',
    '/roll.',
    '/roll again, please',
    '/throw',
    '/roll🎲',
    '/¡roll!',
    '/move roll',
    '/move "roll"',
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
    '/?',
    '//roll',
    '/play some music',
    '/keep 1 5',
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
    expect(response).toEqual({
      table,
      replies: [],
      whispers: [],
      results: [],
      wakeAt,
      events: [],
      errors: [],
    });
    expect(response.table).toBe(table);
  });

  test.each([
    ['', 'roll'],
    ['pig ', 'PIG  roll'],
    ['.*', '.*r'],
  ])('with the prefix %j, %j rolls', (prefix, text) => {
    expect(started({ prefix }).say('Ada', text).text).toMatch('Ada rolls 4');
  });

  test.each(['/bank', '/hold pls', '/hold.', '/stop', '/pass', '/stay'])('%j holds', (text) => {
    expect(started({ faces: [4, 1] }).talk('Ada /r', `Ada ${text}`).text).toMatch('banks 4');
  });

  test.each([
    ['/quit', 'Ada leaves'],
    ['/scores', '1. Ada: 0'],
    ['@OurBot', 'open a game'],
    ['OurBot:', 'open a game'],
    ['/rules race', /^The Game of Dice to 50:(?!.*Pig)/s],
    ['/help race', /until \(first, all\)/],
  ])('%j is understood', (text, answer) => {
    expect(started().say('Ada', text).text).toMatch(answer);
  });

  test.each([
    ['pig vs computer', {}, 2],
    ['pig against the computer, hard please', {}, 2],
    ['pig to 50', { target: 50 }, 1],
    ['pig 5,000 points', { target: 5000 }, 1],
    ['pig two dice', { variant: 'two-dice' }, 1],
    ['pig equal-turns', { ending: 'equal-turns' }, 1],
    ['pig 12 sides to 80', { sides: 12, target: 80 }, 1],
    ['pig 80 sides 12', { sides: 12, target: 80 }, 1],
    ['pig --target=30 opening: 10', { target: 30, opening: 10 }, 1],
    ['pig head start 0,4 overshoot busts', { headStart: [0, 4], overshoot: 'busts' }, 1],
    ['race until all 20', { until: 'all', target: 20 }, 1],
  ])('!%s opens what was meant', (words, options, players) => {
    const channel = openChannel();
    channel.talk(`Ada !${words}`);
    expect(channel.view()).toMatchObject({ options, players: { length: players } });
  });

  test.each([
    ['/pig ', 'plain', '/pig', /Ada opens/],
    ['/pig ', 'plain', '/pig computer', /Pig to 100 begins/],
    ['/pig ', 'telegram', '/pig@OurBot 50', /Pig to 50/],
    ['/pig ', 'plain', '/pig race', /Game of Dice/],
    ['/pig ', 'plain', '/pig is fun', /^$/],
    ['/games ', 'plain', '/games', /open a game/],
    ['>', 'slack', '&gt;pig', /Waiting for \u200b?&gt;join/],
    ['!', 'slack', '!roll 7d10&gt;=8', /7d10&gt;=8/],
    ['/', 'telegram', '/start', /\/pig or \/race: open a game/],
    ['/', 'telegram', '/start from_an_ad', /open a game/],
  ])('with the prefix %j on %s, %j works', (prefix, platform, text, answer) => {
    expect(openChannel({ prefix, platform, botName: 'OurBot' }).say('Ada', text).text).toMatch(
      answer,
    );
  });

  test.each([
    'hold on a moment',
    'stop the music',
    'roll for initiative',
    'leave me alone',
    'quit it',
    'cancel reminder 3',
  ])('%j is chatter, and changes no game', (text) => {
    const channel = started();
    const view = channel.view();
    expect(channel.say('Ada', `/${text}`).replies).toMatchObject([{ kind: 'note' }]);
    expect(channel.view()).toEqual(view);
  });

  test.each(['/leave the game', '/cancel pig please', '/quit!'])('%j ends the game', (text) => {
    expect(started().say('Ada', text).results).toHaveLength(1);
  });

  test('the words after pig come in any order', () => {
    expect(openChannel().talk('Ada !PIG Big computer ５０ EASY').text).toMatch(
      /Big Pig to 50.*Computer \(easy\)/s,
    );
  });
});

test.each([
  [[], 'Ada !roll', /no game/],
  [[], 'Ada !pig 0', /1 to 1,000,000/],
  [[], 'Ada !pig 10 20', /Cannot use "20"/],
  [[], 'Ada !pig computer brutal', /easy, normal, hard/],
  [[], 'Ada !race big', /Cannot use "big"/],
  [[], 'Ada !dice 2 3d6', /like 3d6/],
  [[], 'Ada !dice 9999999d6', /1,000 dice/],
  [['Ada !pig'], 'Ada !join', /already joined/],
  [['Ada !pig'], 'Ada !start', /takes 2/],
  [['Ada !pig'], 'Ada !hold', /not started/],
  [['Ada !pig'], 'Bo !race', /already a game/],
  [['Ada !pig', 'Bo !join'], 'Bo !cancel', /Only Ada/],
  [['Ada !pig', 'Bo !join'], 'Cy !start', /not in this game/],
  [['Ada !pig', ...[...'123456789'].map((id) => `${id} !join`)], 'Cy !join', /full/],
  [BEGIN, 'Bo !roll', /not your turn.*Ada/],
  [BEGIN, 'Cy !roll', /not in this game/],
  [BEGIN, 'Cy !join', /already started/],
  [BEGIN, 'Ada !roll 20', /You can play: !roll or !hold/],
  [BEGIN, 'Ada !roll until twenty', /You can play/],
  [BEGIN, 'Ada !roll 2d6 drop lowest', /Cannot read "drop"/],
  [['Ada !pig opening 5 10', 'Bo !join', 'Ada !start'], 'Ada !hold', /You can play: !roll$/],
  [[], 'Ada !pig exact equal-turns', /overshoot cannot go with equal-turns/],
  [[], 'Ada !pig exact 1', /Nobody could ever win/],
  [[], 'Ada !pig two-sixes sides 4', /sides must be a whole number from 6 to 100/],
  [[], 'Ada !pig house 1', /Cannot use "house"/],
  [[], 'Ada !rematch', /no recent game/],
  [[], 'Ada !odds', /2d20kh1 15/],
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
  expect(outcomes(channel)).toEqual(['cancelled: Cy 1, Ada 2, Bo 3']);
});

test('players can be told apart, whatever their names', () => {
  const channel = openChannel();
  const names = ['Al', 'Al', 'Al (2)', 'A\u200bl', '\x01', '\u200b', '\u2800'];
  const [{ text }] = names
    .map((name, id) => channel.say({ id: `${id}`, name }, id ? '!join' : '!pig'))
    .slice(-1);
  expect(text).toMatch('Al, Al (3), Al (2), A\u200bl (4), Someone, Someone (2), Someone (3).');
});

describe('a turn', () => {
  test('has a prompt that says when holding wins', () => {
    const channel = openChannel({ faces: [6, 5] });
    expect(channel.talk(...BEGIN, 'Ada !r').text).toBe(
      "Ada rolls 6. Turn total: 6.\nIt is Ada's turn (0 of 10 banked): !roll or !hold",
    );
    expect(channel.talk('Ada !r').text).toMatch('(0 of 10 banked; holding wins)');
  });

  test("keeps the leading rival's score in view, for a board that is edited in place", () => {
    const { text } = openChannel({ faces: [6, 2] }).talk(...BEGIN, 'Ada !r', 'Ada !h', 'Bo !r');
    expect(text).toMatch('(0 of 10 banked, against 6)');
  });

  test('does not promise a win while others have a turn to come', () => {
    const channel = openChannel({ faces: [6, 5] });
    const { text } = channel.talk(
      'Ada !pig 10 equal-turns',
      'Bo !join',
      'Ada !start',
      'Ada !r',
      'Ada !r',
    );
    expect(text).not.toMatch('wins');
  });

  test('can be played in one message, which stops at the total, a win or a bust', () => {
    const play = (target, faces) =>
      openChannel({ faces })
        .talk(`Ada !pig ${target}`, 'Bo !join', 'Ada !start', 'Ada !roll until 12 points')
        .events.map(({ type }) => type)
        .join();
    expect(play(100, [6, 5, 2, 6])).toBe('rolled,rolled,rolled,held');
    expect(play(6, [6, 5])).toBe('rolled,held,won');
    expect(play(100, [6, 1, 6])).toBe('rolled,busted');
  });

  test('takes a few words in a quiet chat', () => {
    const channel = openChannel({ platform: 'irc', quiet: true, faces: [4, 6, 1] });
    channel.talk('Ada !pig 10', 'Bo !join', 'Ada !start');
    expect([1, 2, 3].map(() => channel.talk('Ada !r').text)).toEqual([
      'Ada: 4 (4)',
      'Ada: 6 (10) | Ada (holding wins): !roll or !hold',
      'Ada: 1, bust! | Bo (0 of 10): !roll or !hold',
    ]);
  });

  test('is not cut short by a message stamped in the past, or by a fraction', () => {
    const channel = openChannel();
    channel.time = 1_700_000_000_000.123;
    channel.talk(...BEGIN);
    channel.time += 60_000;
    channel.talk('Cy !score');
    const now = Math.floor(channel.time);
    channel.time -= 180_000;
    expect(channel.talk('Ada !hold').wakeAt).toBe(now + 120_000);
    expect(channel.wake(now + 119_999).replies).toEqual([]);
  });
});

describe('a rematch', () => {
  const played = () => {
    const channel = openChannel({ faces: [6, 6] });
    channel.talk(
      'Ada !pig 10',
      'Bo !join',
      'Cy !join',
      'Di !join',
      'Ada !start',
      'Di !leave',
      'Ada !roll until 10',
    );
    return channel;
  };
  const seats = (channel) => channel.view().players.map(({ id }) => id);

  test('has the same rules and the next player first, without those who left', () => {
    const channel = played();
    expectNote(channel.talk('Eve !rematch'), 'Eve', /no recent game/);
    expect(channel.talk('Cy !rematch').text).toMatch(/Pig to 10 begins.*Bo's turn/s);
    expect(seats(channel)).toEqual(['Bo', 'Cy', 'Ada']);
  });

  test('leaves out someone who has since been removed, and lapses', () => {
    const channel = played();
    for (const id of ['Bo', 'Cy']) channel.remove(id);
    expect(channel.talk('Ada !rematch').text).toMatch('Waiting for !join or !computer.');
    const late = played();
    late.time += 600_001;
    expectNote(late.talk('Ada !rematch'), 'Ada', /no recent game/);
  });

  test('against someone who never comes is no win', () => {
    const channel = openChannel({ faces: [6, 6] });
    channel.talk(...BEGIN, 'Ada !roll until 10', 'Ada !rematch');
    channel.wake();
    channel.talk('Ada !hold');
    channel.wake();
    expect(channel.results.map(({ reason }) => reason)).toEqual(['won', 'abandoned']);
  });

  test.each([
    [['Ada !rematch', 'Bo !leave'], /^Bo leaves the game.\nNobody else .* count.\nTo play again/],
    [['Bo !rematch', 'Bo !roll until 10'], /Score: 12.\nNobody else .* count.\nTo play again/],
  ])('that does not count names no winner, after %j', (lines, story) => {
    const { text } = openChannel({ faces: [6, 6] }).talk(...BEGIN, 'Ada !roll until 10', ...lines);
    expect(text).toMatch(story);
  });

  test.each([
    [
      'a win before the other has moved',
      ['Bo !rematch', 'Bo !roll until 10'],
      'abandoned: Bo 1, Ada 2',
    ],
    ['the caller walking out', ['Bo !rematch', 'Bo !leave'], 'forfeit: Ada 1, Bo 2'],
    [
      'a win once both have moved',
      ['Ada !rematch', 'Bo !hold', 'Ada !roll until 10'],
      'won: Ada 1, Bo 2',
    ],
  ])('ends with %s', (_, lines, outcome) => {
    const channel = openChannel({ faces: [6, 6] });
    channel.talk(...BEGIN, 'Ada !roll until 10', ...lines);
    expect(outcomes(channel)[1]).toBe(outcome);
  });
});

describe('the computer', () => {
  test('takes its whole turn in the same response', () => {
    const channel = openChannel({ faces: [1, 6, 6, 5], ...pigAgainst({ Timid: holdAt(15) }) });
    const { text, results } = channel.talk('Ada !pig computer 15', 'Ada !roll');
    expect(text).toMatch(
      /^Bust! Ada rolls 1.*\nComputer \(timid\) rolls 6, 6, 5\. Turn total: 17\.\n.*banks 17.*\n.*wins/,
    );
    expect(results[0].ranking.map(({ computer }) => computer)).toEqual([true, false]);
  });

  test('a hint is exact where that is quick, and otherwise says that it is not', () => {
    const hint = (...lines) => openChannel().talk(...lines, 'Ada !hint');
    expectNote(hint('Ada !pig computer hard'), 'Ada', /roll.*53\.1%/);
    expectNote(hint('Ada !pig computer hard 1000'), 'Ada', /estimate/);
    expectNote(hint('Ada !pig two-sixes hard 99'), 'Ada', /estimate/);
    expectNote(hint('Ada !pig', 'Bo !join', 'Cy !join', 'Ada !start'), 'Ada', /estimate/);
  });

  test('a level that is also a variant is the level after "computer"', () => {
    const opened = (words) =>
      openChannel(pigAgainst({ small: holdAt(5), big: holdAt(30) })).talk(`Ada !pig ${words}`).text;
    expect(opened('computer big')).toMatch(/^Pig to 100 .*Computer \(big\)/);
    expect(opened('big computer')).toMatch(/^Big Pig .*Computer \(small\)/);
    expect(opened('big big')).toMatch(/^Big Pig .*Computer \(big\)/);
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
    expect(outcomes(channel)).toEqual(['forfeit: Bo 1, Ada 2']);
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
    expect(outcomes(channel)).toEqual(['forfeit: Ada 1, Bo 2']);
  });

  test('abandoned lobbies and games expire', () => {
    const channel = openChannel();
    channel.talk('Ada !pig');
    expect(channel.wake().text).toMatch('lobby is closed');
    channel.talk(...BEGIN);
    expect([channel.wake(), channel.wake(), channel.wake()].at(-1).text).toMatch(
      /^The game was abandoned/,
    );
    channel.talk(...BEGIN);
    channel.time += 2 * 86_400_000;
    expect(channel.talk('Cy !race').text).toMatch(/abandoned.*Cy opens/s);
    expect(outcomes(channel)).toEqual(Array(2).fill('abandoned: Ada 1, Bo 1'));
    expect(openChannel({ idleAfterMs: Infinity }).talk(...BEGIN).wakeAt).toBeNull();
  });
});

test("a host's slips are refused", () => {
  for (const options of [
    { platform: 'icq' },
    { prefix: 'x'.repeat(25) },
    { idleAfterMs: 0 },
    { rng: {} },
    pigAgainst({ 'a b': holdAt(1) }),
    { name: 'x' },
    { quiet: 'yes' },
    { fair: true, rng: () => null },
    { games: [] },
    { games: ['pig'] },
  ]) {
    expectRefusal(() => createChat(options), 'invalid-options');
  }
  const message = { id: 1, user: { id: 'a', name: 'Ada' }, text: '!help', time: 0 };
  expect(createChat().handle(undefined, { text: '!other', time: 0 }).replies).toEqual([]);
  for (const slip of [{ id: undefined }, { user: { name: 'Ada' } }, { time: new Date() }]) {
    expectRefusal(() => createChat().handle(undefined, { ...message, ...slip }), 'invalid-options');
  }
});
