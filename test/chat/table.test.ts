import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createChat, pigKit } from '../../src/entries/chat.js';
import { farkle, houseRule, pig, race } from '../../src/entries/index.js';
import { damage, expectRefusal, fixture } from '../helpers.js';
import { AWKWARD, contest } from './awkward.js';
import { BEGIN, openChannel, outcomes } from './channel.js';

const ADA = { id: 'a', name: 'Ada' };
const resume = (name, options) =>
  Object.assign(openChannel(options), {
    table: JSON.parse(fixture(`table-${name}.json`)),
    time: 9000,
  });

// Never edit these files: they stand for what users have stored.
describe('format 1', () => {
  test('a game of Pig goes on, with its dice, its buttons, its message ids and its statistics', () => {
    const channel = resume('v1-pig');
    expect(channel.say(ADA, '!roll', 4).replies).toEqual([]);
    expect(channel.say(ADA, '!roll #b6pocy9cvqhb.8').text).toMatch(
      /^Ada rolls 2. Turn total: 5.*6 of 30/s,
    );
    expect(channel.table.version).toBe(2);
    expect(channel.talk('Di !stats').text).toMatch(/one earlier throw: 2 thrown, mean 5\.5/);
    expect(channel.say(ADA, '!hold #b6pocy9cvqhb.9').text).toMatch(
      /banks 5.*Computer \(hard\) rolls/s,
    );
  });

  test('a race keeps its leaver out, and its deadline', () => {
    const channel = resume('v1-race');
    expect(channel.wake(9000).wakeAt).toBe(125_000);
    expect(channel.say({ id: 'c', name: 'Cy' }, '!r').text).toMatch('not in this game');
    expect(channel.say(ADA, '!r').text).toBe(
      "Ada rolls 4. Score: 10.\n1. Ada: 10\n2. Bo: 0\n3. Cy: 0 (left)\nIt is Bo's turn: !roll",
    );
  });

  test('a lobby can be joined by its button', () => {
    expect(resume('v1-lobby').talk('Di !join #gps078doymiv').text).toMatch(
      'Big Pig to 100. Players: Ada, Bo, Di.',
    );
  });
});

describe('format 2', () => {
  test('a game of Farkle goes on, with its buttons and its statistics', () => {
    const channel = resume('v2-farkle', { games: [farkle] });
    const { gameId, state } = channel.view();
    expect(state.thrown).toEqual([1, 2, 3, 3, 2, 4]);
    expect(channel.say(ADA, `!move #${gameId}.1.1`).text).toMatch('Ada keeps 1 for 100');
    expect(channel.talk('Di !stats').text).toMatch(/^d6: 6 thrown.*\nd20: 1 thrown/);
  });

  test('a fair game keeps its secret, its salt and its draws', () => {
    const channel = resume('v2-fair');
    const { commitment } = channel.view();
    expect(channel.say(ADA, '!cancel').results[0].proof).toMatchObject({
      commitment,
      salt: 'oink',
      draws: 1,
    });
  });

  test('a last round goes on, with a computer among the people', () => {
    const channel = resume('v2-last-round', { games: [farkle] });
    expect(channel.talk('Bo !score').text).toMatch('last turn: 0 banked, 1,500 to beat');
    expect(channel.talk('Bo !leave').text).toMatch(/Bo leaves.*Computer \(easy\) rolls.*wins/s);
  });

  test('a game that has ended can be played again', () => {
    expect(resume('v2-ended').say(ADA, '!rematch').text).toMatch(
      'Pig to 10 begins. Players: Bo, Ada.',
    );
  });
});

test.each(['v1-pig', 'v2-farkle'])('any damage to %s is invalid-save', (name) => {
  const table = JSON.parse(fixture(`table-${name}.json`));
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
    { numRuns: 500 },
  );
  expectRefusal(() => tick({ ...table, version: 3 - table.version }, 0), 'invalid-save', /damaged/);
  expectRefusal(() => tick({ ...table, version: 3 }, 0), 'invalid-save', /"version" is 3/);
  expectRefusal(() => tick(JSON.stringify(table), 0), 'invalid-save', /JSON.parse/);
});

test("a user's own RNG is made again for each message", () => {
  const fours = { roll: () => [4, fours] };
  expect(openChannel({ rng: () => fours }).talk(...BEGIN, 'Ada !r', 'Ada !r').text).toMatch(
    'Turn total: 8',
  );
});

test('any state comes back whole, from a store that reorders keys and rounds numbers', () => {
  const channel = openChannel({ games: [AWKWARD.deep] });
  channel.talk('Ada !deep', 'Bo !join', 'Ada !start');
  expect(JSON.stringify(channel.view().state)).toBe(JSON.stringify(AWKWARD.deep.start(2).state));
});

describe('a game that the host has removed or changed', () => {
  const house = (points) => houseRule([6], ([face]) => (face === 1 ? 'bust' : points));
  const housePig = (points) => ({
    ...pigKit,
    rules: (options) => pig({ ...options, house: house(points) }),
  });

  describe.each([
    ['removed', pig, race],
    ['given a new version', pig, { ...pig({ target: 10 }), version: 2 }],
    ['given other options', pig, pig({ target: 11 })],
    ['given another house rule', housePig(2), housePig(3)],
    ['replaced under the same name', pig, { rules: race, name: 'pig' }],
  ])('%s', (_, before, after) => {
    function stranded() {
      const channel = openChannel({ games: [before], faces: [4], faults: true });
      channel.talk(...BEGIN, 'Ada !roll');
      const { state } = channel.view();
      channel.restart({ games: [after] });
      return { channel, state };
    }

    test('is kept, and goes on if the host puts it back', () => {
      const { channel, state } = stranded();
      const { text, errors } = channel.talk('Ada !hold');
      expect(text).toMatch('Anyone can close it with !cancel');
      expect(errors).toMatchObject([{ name: 'GameError' }]);
      expect(channel.wake(120_000)).toMatchObject({ replies: [], wakeAt: 120_000 + 86_400_000 });
      channel.restart({ games: [before] });
      expect(channel.talk('Ada !hold').events[0].points).toBe(state.turnTotal);
    });

    test('is reported with its state when anyone cancels it, or after a day', () => {
      for (const end of [(channel) => channel.talk('Cy !cancel'), (channel) => channel.wake(1e9)]) {
        const { channel, state } = stranded();
        expect(end(channel).results).toMatchObject([{ ruleset: 'pig', state }]);
        expect([outcomes(channel), channel.view()]).toEqual([['abandoned: Ada 1, Bo 1'], null]);
      }
    });
  });
});

describe('size', () => {
  test('a table does not grow as a channel ages', () => {
    const channel = openChannel({ idleAfterMs: Infinity });
    channel.talk('Ada !pig computer 1000000');
    const sizes = Array.from({ length: 600 }, (_, i) => {
      channel.talk(['Ada !roll', 'Ada !hold', `Bo !dice 3d${2 + (i % 50)}`][i % 3]);
      return JSON.stringify(channel.table).length;
    });
    expect(Math.max(...sizes)).toBeLessThan(4000);
  });

  test('a move that would make the state too large is not played, and the host is told', () => {
    const hoard = contest('hoard', {
      actions: ['go'],
      extra: (played) => ({ pile: '太'.repeat(played * 15_000) }),
    });
    const channel = openChannel({ games: [hoard], faults: true });
    const { errors } = channel.talk('Ada !hoard', 'Bo !join', 'Ada !start', 'Ada !go', 'Bo !go');
    expect(errors).toMatchObject([
      { code: 'limit-exceeded', message: expect.stringMatching('64000 bytes') },
    ]);
    expect(channel.view().state.played).toBe(1);
    expectRefusal(
      () => createChat({ games: [{ ...hoard, options: 'x'.repeat(64_000) }] }),
      'limit-exceeded',
    );
  });
});
