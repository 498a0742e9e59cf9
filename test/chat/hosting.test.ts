// What a host can see and shape, and what happens when the host's own code fails.

import { describe, expect, test } from 'vitest';
import { createChat, pigKit } from '../../src/entries/chat.js';
import { houseRule, pig, race } from '../../src/entries/index.js';
import { holdAt, optimal } from '../../src/entries/lab.js';
import { expectRefusal } from '../helpers.js';
import { AWKWARD, contest } from './awkward.js';
import { BEGIN, openChannel, outcomes, pigAgainst } from './channel.js';

const THREE = ['Ada !pig 10', 'Bo !join', 'Cy !join', 'Ada !start'];
const MOD = { id: 'Mo', name: 'Mo', moderator: true };

test('events, kinds of reply, the view and the result follow a game', () => {
  const channel = openChannel({ faces: [6, 6] });
  const kinds = (line) => channel.talk(line).replies.map(({ kind }) => kind);
  expect(channel.view()).toBeNull();
  expect(['Ada !pig 10', 'Bo !join', 'Bo !rules', 'Bo !hold'].flatMap(kinds)).toEqual([
    'board',
    'board',
    'info',
    'note',
  ]);
  const { gameId, ...lobby } = channel.view();
  const players = ['Ada', 'Bo'].map((id) => ({ id, name: id, computer: false }));
  const { options } = pig({ target: 10 });
  expect(lobby).toEqual({
    ruleset: 'pig',
    options,
    players: players.map((each) => ({ ...each, left: false })),
    state: null,
  });

  expect(channel.talk('Ada !start', 'Ada !r').events).toEqual([
    { type: 'rolled', seat: 0, faces: [6], points: 6, turnTotal: 6 },
  ]);
  expect(channel.view().state.turnTotal).toBe(6);
  expect(['Ada !r', 'Ada !h'].flatMap(kinds)).toEqual(['board', 'end']);
  expect(channel.results).toEqual([
    {
      gameId,
      ruleset: 'pig',
      reason: 'won',
      options,
      ranking: players.map((player, seat) => ({ ...player, seat, rank: seat + 1 })),
      state: expect.objectContaining({ winner: 0, scores: [12, 0] }),
    },
  ]);
});

describe('results', () => {
  test.each([
    ['equal scores share a rank', [...THREE, 'Ada !roll until 10'], 'won: Ada 1, Bo 2, Cy 2'],
    [
      'a game cancelled at 0, 0, 0 has no sole leader',
      [...THREE, 'Ada !cancel'],
      'cancelled: Bo 1, Cy 1, Ada 3',
    ],
    [
      'the canceller is last, even after a leaver',
      [...THREE, 'Bo !leave', 'Ada !cancel'],
      'cancelled: Cy 1, Bo 2, Ada 3',
    ],
  ])('%s', (_, lines, outcome) => {
    const channel = openChannel({ faces: [6, 6] });
    channel.talk(...lines);
    expect(outcomes(channel)).toEqual([outcome]);
  });

  test('finishers of a race do not tie, and its winner may cancel the rest', () => {
    const channel = openChannel({ faces: [3, 2, 5, 5] });
    channel.talk('Ada !race 5 all', 'Bo !join', 'Cy !join', 'Ada !start', 'Ada !r', 'Bo !r');
    expect(channel.talk('Ada !leave').text).toMatch('cannot leave');
    channel.talk('Ada !cancel');
    expect(outcomes(channel)).toEqual(['cancelled: Ada 1, Bo 2, Cy 3']);
  });
});

test('a moderator may cancel any game, and nobody is put last for it', () => {
  const channel = openChannel();
  channel.talk(...BEGIN);
  expect(channel.say({ ...MOD, moderator: 'false' }, '!cancel').text).toMatch('Only Ada');
  expect(channel.say(MOD, '!cancel').text).toBe('Mo cancels the game.');
  expect(outcomes(channel)).toEqual(['cancelled: Ada 1, Bo 1']);
});

test('remove does what leaving does, and nothing to a stranger', () => {
  const [removed, left] = [openChannel(), openChannel()];
  for (const channel of [removed, left]) channel.talk(...THREE);
  const { table } = removed;
  expect(removed.chat.remove(table, 'Eve', 0).table).toBe(table);
  for (const id of ['Ada', 'Cy']) {
    const same = ({ replies, results, events, wakeAt }) => ({ replies, results, events, wakeAt });
    expect(same(removed.remove(id))).toEqual(same(left.talk(`${id} !leave`)));
  }
  expect(outcomes(removed)).toEqual(['forfeit: Bo 1, Cy 2, Ada 3']);
});

describe('games', () => {
  test('a host can bound the options that players choose', () => {
    const options = {
      target: { ...pigKit.options.target, min: 50, max: 200 },
      variant: pigKit.options.variant,
    };
    const channel = openChannel({ games: [{ ...pigKit, options }] });
    for (const words of ['1', '201', 'piglet'])
      expect(channel.talk(`Ada !pig ${words}`).text).toBe(
        'target must be a whole number from 50 to 200.',
      );
    expect(channel.talk('Ada !pig head-start 99').text).toMatch('Cannot use');
    expect(channel.talk('Ada !pig piglet 50').text).toMatch('Piglet to 50');
  });

  test('a host can offer a house rule as a game of its own', () => {
    const house = houseRule([6, 6], ([a, b]) =>
      a === 1 ? 'bust' : a === b ? { points: a + b, mustRoll: true } : a + b,
    );
    const channel = openChannel({
      faces: [3, 3],
      games: [pig, { name: 'doubles', rules: pig({ house, target: 30 }) }],
    });
    expect(channel.talk('Ada !doubles 50').text).toMatch('Cannot use "50"');
    expect(channel.talk('Ada !doubles hard', 'Ada !r').text).toMatch(
      /3 and 3.*followed by another.*: !roll$/s,
    );
    expect(channel.talk('Ada !cancel').results[0]).toMatchObject({
      ruleset: 'doubles',
      options: { house },
    });
  });

  test('a kit may be an instance of a class, and may add phrases to ours', () => {
    class Mine {
      #name = 'Truffles';
      rules = pig;
      languages = [{ phrases: { mine: '{name}!' } }];
      title({ say }) {
        return say('mine', { name: this.#name });
      }
    }
    expect(openChannel({ games: [new Mine()] }).talk('Ada !pig easy').text).toMatch(
      /^Truffles! begins.*0 of 100 banked/s,
    );
  });

  test.each([
    [[pig, pig], /"pig", since another game/],
    [[race, { rules: pig, name: 'Race' }], /another game/],
    [[{ rules: pig, name: 'help' }], /a command/],
    [[{ ...AWKWARD.ties, id: 'bank' }], /a command/],
    [[{ rules: pig, name: 'my pig' }], /one word/],
    [[{ rules: pig, titel: () => 'x' }], /Unknown option "titel"/],
    [[{ rules: pig, tell: 'x' }], /tell must be a function/],
    [[{ rules: pig, options: { target: 5 } }], /option "target"/],
    [[{ id: 'x' }], /rules/],
    [[{ rules: () => AWKWARD.ties, options: { size: { type: 'number' } } }], /"size" is missing/],
  ])('%# is refused', (games, message) => {
    expectRefusal(() => createChat({ games }), 'invalid-options', message);
  });
});

describe("a fault in the host's code never jams a channel, and the host hears of it", () => {
  const fail = () => {
    throw new Error('Oops');
  };

  test.each([
    ['throws', optimal, /target/],
    ['plays illegally', () => 'fly', /fly/],
    ['is async', async () => 'roll', /async/],
  ])('an opponent that %s is stood in for', (_, hard, message) => {
    const channel = openChannel({ ...pigAgainst({ normal: holdAt(20), hard }), faults: true });
    const { text, errors } = channel.talk('Ada !pig hard 5000', 'Ada !hold');
    expect(text).toMatch(/Computer \(hard\) rolls.*Ada's turn/s);
    expect(errors).toMatchObject([{ message: expect.stringMatching(message) }]);
  });

  test.each([
    'title',
    'explain',
    'tell',
    'board',
    'prompt',
    'score',
    'status',
    'label',
    'detail',
    'read',
    'idle',
    'ranks',
  ])("a kit's %s gives way to plain words", (hook) => {
    const channel = openChannel({ games: [{ ...pigKit, [hook]: fail }], faults: true });
    const responses = [...BEGIN, 'Ada !rules', 'Ada !r'].map((line) => channel.talk(line));
    responses.push(channel.wake(), channel.talk('Bo !leave'));
    expect(responses.flatMap(({ errors }) => errors)[0].message).toBe('Oops');
    expect(outcomes(channel)).toEqual(['forfeit: Ada 1, Bo 2']);
  });

  test.each(['actions', 'dice', 'apply'])(
    "a ruleset's %s changes nothing, and the timer then closes the game",
    (method) => {
      const rules = { ...AWKWARD.ties };
      const channel = openChannel({ games: [rules], faults: true });
      channel.talk('Ada !ties', 'Bo !join', 'Ada !start');
      const before = channel.view();
      rules[method] = fail;
      expect(channel.press()).toMatchObject({
        text: expect.stringMatching('nothing has changed'),
        errors: [{ message: 'Oops' }],
      });
      expect(channel.view()).toEqual(before);
      expect(channel.wake()).toMatchObject({
        errors: [{ message: 'Oops' }],
        wakeAt: null,
        results: [{ reason: 'abandoned' }],
      });
    },
  );

  test.each([
    ['hint', fail],
    ['hint', () => ({ action: 'fly' })],
    ['prompt', async () => fail()],
  ])('a faulty %s still leaves a hint', (hook, faulty) => {
    const channel = openChannel({ games: [{ ...pigKit, [hook]: faulty }], faults: true });
    const [opened, hint] = ['Ada !pig easy', 'Ada !hint'].map((line) => channel.talk(line));
    expect(hint.text).toMatch(/^Hint: !roll/);
    expect([...opened.errors, ...hint.errors]).toHaveLength(1);
  });

  test('a computer that never gives the turn back is stopped', () => {
    const greedy = {
      ...contest('greedy', { actions: ['go'] }),
      apply: (state) => ({ state: { ...state, turn: 1 }, events: [] }),
    };
    const channel = openChannel({ games: [greedy], faults: true });
    expect(channel.talk('Ada !greedy computer', 'Ada !go').errors).toMatchObject([
      { code: 'limit-exceeded' },
    ]);
    expect(channel.talk('Ada !cancel').results).toHaveLength(1);
  });
});

describe('fair dice', () => {
  test('the salt is what players type after the commitment, and the computer waits for it', () => {
    const channel = openChannel({ fair: true });
    const { text } = channel.talk('Ada !pig computer 50');
    expect(text).toMatch(`commitment is ${channel.view().commitment}`);
    expect(channel.view().state).toBeNull();
    expect(channel.talk('Bo !join').text).toMatch('full');
    channel.talk('Ada !join *Größe*', 'Ada !start @x, 7!', 'Ada !roll 9d6');
    expect(channel.talk('Ada !leave').results[0].proof).toMatchObject({
      salt: 'Größe x 7',
      draws: 0,
    });
  });

  test('a lobby that closes shows its secret too, and a rematch has a new one', () => {
    const channel = openChannel({ fair: true });
    channel.talk('Ada !race');
    expect(channel.wake().text).toMatch(/closed.*secret was [\da-f]{64}/s);
    const [{ proof }] = channel.talk(...BEGIN, 'Ada !cancel').results;
    channel.talk('Bo !rematch');
    expect(channel.view()).toMatchObject({
      state: null,
      commitment: expect.not.stringMatching(proof.commitment),
    });
  });

  test('each player has one part of the salt, and the last word always counts', () => {
    const channel = openChannel({ fair: true });
    const joins = Array.from({ length: 7 }, (_, i) => `P${i} !join ${'x'.repeat(99)}`);
    channel.talk('Ada !race', ...Array(20).fill('Ada !join first'), 'Ada !join mine');
    channel.talk(...joins);
    expect(channel.talk('Ada !start last').text).toMatch(/^The salt is: mine (x{30} ){7}last\n/);
  });

  test.each(['irc', 'discord'])("on %s there is room for 100 players' words", (platform) => {
    const channel = openChannel({ fair: true, platform });
    const words = Array.from({ length: 100 }, (_, i) => `${100 + i}${'𠀀'.repeat(27)}`);
    channel.talk('P0 !race', ...words.map((word, i) => `P${i} !join ${word}`));
    const shown = ({ text }) => text.match(/(?<=(salt is|salt was|a space): ).*/g).join(' ');
    const [begun, ended] = [channel.talk('P0 !start'), channel.talk('P0 !cancel')];
    const salts = [shown(begun), shown(ended), ended.results[0].proof.salt];
    expect(salts).toEqual(Array(3).fill(words.join(' ')));
  });
});
