// Hog, Farkle and other people's games, as players meet them.

import { describe, expect, test } from 'vitest';
import shutTheBoxKit from '../../examples/shut-the-box-kit.js';
import { shutTheBox } from '../../examples/shut-the-box.js';
import { farkle, hog, seeded } from '../../src/entries/index.js';
import { AWKWARD } from './awkward.js';
import { openChannel, outcomes, transcript } from './channel.js';

test.each([
  [
    'hog',
    hog,
    ['hog 30 hard', 'rules', 'moves', 'hint', 'roll 2', '3', 'roll 2 dice', 'roll 11', 'roll 1'],
  ],
  [
    'farkle',
    farkle,
    ['farkle 1000 hard', 'rules', 'r', 'hint', 'keep 2', 'keep 5 1', 'r', 'score', 'keep all', 'h'],
  ],
  ['box-bare', shutTheBox, ['shut-the-box', 'rules', 'r', 'shut 3', 'r', 'shut 5 6', 'r']],
  ['box', shutTheBoxKit, ['box', 'rules', 'r', 'hint', '3', 'r', 'shut 6 5', 'r']],
])('a conversation of %s', async (name, game, commands) => {
  const text = transcript(
    openChannel({ games: [game], rng: () => seeded(42) }),
    commands.map((command) => `Ada !${command}`),
  );
  await expect(text).toMatchFileSnapshot(`../fixtures/transcripts/chat-${name}.txt`);
});

describe('Farkle', () => {
  function thrown(game = 'farkle') {
    const channel = openChannel({ games: [farkle], faces: [5, 2, 1, 2, 2, 6, 1, 2, 3, 4] });
    channel.talk(`Ada !${game}`, 'Bo !join', 'Ada !start', 'Ada !roll');
    return channel;
  }

  test.each([
    ['keep 1 5', [1, 5]],
    ['keep 5, 1', [1, 5]],
    ['k 51', [1, 5]],
    ['keep15', [1, 5]],
    ['keep 1 and 5 please', [1, 5]],
    ['1 5', [1, 5]],
    ['1', [1]],
    ['keep all', [1, 2, 2, 2, 5]],
    ['move {"keep":[2,2,2]}', [2, 2, 2]],
    ['keep', undefined],
    ['keep 2', undefined],
    ['keep 1 1', undefined],
    ['hold', undefined],
  ])('!%s keeps %j', (text, faces) => {
    const { events, replies } = thrown().talk(`Ada !${text}`);
    expect([events[0]?.faces, replies[0].kind]).toEqual([faces, faces ? 'board' : 'note']);
  });

  test.each([
    ['farkle', 'keep 1 5 then roll', 'kept,rolled'],
    ['farkle', 'keep all h', 'kept,held'],
    ['farkle opening 500', 'keep all hold', 'kept'],
    ['farkle', 'keep 2 roll', ''],
  ])('in %s, !%s makes the moves %j', (game, text, types) => {
    const { events } = thrown(game).talk(`Ada !${text}`);
    expect(events.map(({ type }) => type).join()).toBe(types);
  });

  test('each choice says its points and the dice left, and its button plays it', () => {
    const channel = thrown();
    const at = channel.buttons.findIndex(
      ({ label }) => label === 'Keep 2 2 2 5 (250 points, 2 dice left)',
    );
    expect(channel.press(at).events).toMatchObject([
      { faces: [2, 2, 2, 5], points: 250, diceLeft: 2 },
    ]);
  });

  describe('in fewer commands', () => {
    const ONE = [1, 2, 3, 4, 6, 6];
    const types = (options, game, ...lines) =>
      openChannel({ games: [farkle], ...options })
        .talk(`Ada !${game}`, 'Bo !join', 'Ada !start', ...lines.map((line) => `Ada !${line}`))
        .events.map(({ type, points }) => (type === 'held' ? points : type))
        .join();

    test.each([
      [false, ONE, ['roll'], 'rolled'],
      [true, ONE, ['roll'], 'rolled,kept'],
      [true, [1, 5, 3, 4, 6, 6], ['roll'], 'rolled'],
      [true, [1, 5, 3, 4, 6, 6, 5, 2, 3, 3], ['roll', 'keep 1 5 roll'], 'kept,rolled,kept'],
      [true, [2, 2, 3, 4, 6, 6], ['roll'], 'busted'],
    ])('with playForced %j, %j and %j make %s', (playForced, faces, lines, made) => {
      // The opening leaves only a roll after a keep, and that is still the player's to make.
      expect(types({ playForced, faces }, 'farkle opening 500', ...lines)).toBe(made);
    });

    test.each([
      ['farkle', 'roll until 500', 'rolled,kept,rolled,kept,600'],
      ['farkle', 'roll until 100', 'rolled,kept,100'],
      ['farkle', 'roll until 1,000 points', 'rolled,kept,rolled,kept,busted'],
      ['farkle', 'roll until 1.000', 'rolled,kept,rolled,kept,busted'],
      ['farkle least-bank 300', 'roll until 100', 'rolled,kept,rolled,kept,600'],
      ['farkle 100', 'roll until 500', 'rolled,kept,100,won'],
      ['farkle 100 last-round', 'roll until 500', 'rolled,kept,rolled,kept,600,last-round'],
    ])('in %s, !%s makes %s', (game, line, made) => {
      expect(types({ faces: [...ONE, 5, 5, 5, 2, 3, 2, 3] }, game, line)).toBe(made);
    });
  });

  test("its words are not a stranger's commands", () => {
    expect(thrown().talk('Cy !keep 1 5').replies).toEqual([]);
  });

  test('players can set every option', () => {
    const channel = openChannel({ games: [farkle] });
    channel.talk(
      'Ada !farkle 5.000 opening 500 equal-turns three ones 300 four 0 five=1 six 2 straight 3 three-pairs 4 two triples 5',
    );
    expect(channel.view().options).toEqual({
      ...{ target: 5000, opening: 500, ending: 'equal-turns' },
      scoring: {
        threeOnes: 300,
        four: 0,
        five: 1,
        six: 2,
        straight: 3,
        threePairs: 4,
        twoTriples: 5,
      },
    });
  });
});

describe('a bare ruleset', () => {
  /** Starts it with its fewest players, and notes each action that is played. */
  function start(name, { seats = AWKWARD[name].seats.min, ...options } = {}) {
    const played = [];
    const rules = {
      ...AWKWARD[name],
      id: 'x',
      apply: (...args) => (played.push(args[1]), AWKWARD[name].apply(...args)),
    };
    const channel = openChannel({ games: [rules], ...options });
    channel.talk(
      'Ada !x',
      ...['Bo !join', 'Cy !join'].slice(0, seats - 1),
      ...(seats > 1 ? ['Ada !start'] : []),
    );
    return { channel, played };
  }

  test.each(Object.keys(AWKWARD))(
    '%s: what the list says to type plays that very action',
    (name) => {
      const actions = AWKWARD[name].actions();
      for (const index of [0, 1, 2, 3, 4, 5, 6, 7, 299].filter((each) => each < actions.length)) {
        const { channel, played } = start(name);
        const [command] = channel.talk(`Ada !moves ${index + 1}`).text.split(/: |\n/);
        channel.say('Ada', command);
        expect(played, command).toEqual([actions[index]]);
      }
    },
  );

  test('more actions than buttons are listed a page at a time', () => {
    const { channel } = start('many');
    expect(channel.talk('Ada !score').text).toMatch(/!move 25: .*\n275 more: !moves 26$/);
    expect(channel.buttons).toHaveLength(25);
  });

  test('can be drawn, or lost alone', () => {
    const { channel } = start('ties', { faces: [2, 2] });
    expect(channel.talk('Ada !go', 'Bo !go').text).toMatch(
      /Bo plays Go and throws 2.\nThe game ends in a draw.\n1. Ada\n1. Bo/,
    );
    expect(outcomes(channel)).toEqual(['drawn: Ada 1, Bo 1']);
    const solo = start('solo', { faces: [1, 1] }).channel;
    expect(solo.talk('Ada !yes', 'Ada !no').text).toMatch('was not won');
  });

  test('with no way to leave, plays for a leaver until only one is left', () => {
    const { channel, played } = start('words', { seats: 3 });
    expect(channel.talk('Ada !leave').text).toMatch(/played for them.*Ada plays.*Bo's turn/s);
    expect(played).toHaveLength(1);
    expect(channel.talk('Cy !leave').text).toMatch('Bo wins, since nobody else is left');
    expect(outcomes(channel)).toEqual(['forfeit: Bo 1, Ada 2, Cy 2']);
  });

  test('keeps its winner first, even if they then leave', () => {
    const early = {
      ...AWKWARD.words,
      apply: (state) => ({ state: { ...state, turn: 1, winner: 0 }, events: [] }),
      ranks: () => [1, 2],
    };
    const channel = openChannel({ games: [{ rules: early, tell: () => '' }] });
    expect(channel.talk('Ada !words', 'Bo !join', 'Ada !start', 'Ada !bank').text).toMatch(
      /^Ada plays Bank.*Ada wins/s,
    );
    channel.remove('Ada');
    expect(outcomes(channel)).toEqual(['won: Ada 1, Bo 2']);
  });

  test('has a computer and a hint that search', () => {
    // Of two dice, only the larger can beat a 4.
    const rules = {
      ...AWKWARD.ties,
      actions: () => ['small', 'large'],
      dice: (_, die) => [die === 'small' ? 4 : 20],
    };
    const channel = openChannel({ games: [rules], faces: [4, 20] });
    expect(channel.talk('Ada !ties hard', 'Ada !hint').text).toMatch('Hint: !large.');
    expect(channel.talk('Ada !small').text).toMatch(
      /Computer \(hard\) plays Large and throws 20.\n.* wins/,
    );
  });

  test('fills the seats that it needs with computers', () => {
    const channel = openChannel({ games: [AWKWARD.numbers] });
    expect(channel.talk('Ada !numbers easy').text).toMatch(
      'Players: Ada, Computer (easy), Computer (easy) (2).',
    );
  });
});
