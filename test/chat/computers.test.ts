// Computers in a lobby, beside people.

import { expect, test } from 'vitest';
import { pigKit } from '../../src/entries/chat.js';
import { AWKWARD } from './awkward.js';
import { openChannel, outcomes, pigAgainst } from './channel.js';

const ids = (channel) => channel.view().players.map(({ id }) => id);
function seated(faces, options = {}) {
  const channel = openChannel({ faces, ...options });
  channel.talk('Ada !pig 10', 'Ada !computer easy', 'Bo !join', 'Ada !start');
  return channel;
}

test('computers take seats in order, by command or button, and people still can', () => {
  const channel = openChannel();
  channel.talk('Ada !pig');
  channel.say('Ada', channel.buttons.find(({ label }) => label === 'Computer').command);
  const { text } = channel.talk('Bo !join', 'Bo !computer hard', 'Ada !computer', 'Cy !join');
  expect(text).toMatch(/Waiting for !join or !start.$/);
  expect(ids(channel).join()).toBe('Ada,computer:normal,Bo,computer:hard,computer:normal:2,Cy');
  expect(channel.talk('Ada !computer').text).toMatch('no seat for another computer');
});

test("the computer moves between people's turns, and plays the rematch", () => {
  const channel = seated([1, 6, 6, 1]);
  expect(channel.talk('Ada !roll').text).toMatch(/Computer \(easy\) wins/);
  expect(outcomes(channel)).toEqual(['won: computer:easy 1, Ada 2, Bo 2']);
  channel.restart(pigAgainst({ easy: () => 'hold' }));
  expect(channel.talk('Bo !rematch').text).toMatch(/\(easy\) passes.*Bo's turn/s);
  expect(ids(channel)).toEqual(['computer:easy', 'Bo', 'Ada']);
});

test('a rematch that only the computer came to does not count', () => {
  const channel = seated([6, 6], pigAgainst({ easy: () => 'hold' }));
  channel.talk('Ada !roll until 10', 'Bo !rematch', 'Bo !roll until 10');
  expect(channel.results.map(({ reason }) => reason)).toEqual(['won', 'abandoned']);
});

test('computers never play on alone', () => {
  const channel = seated([1, 1]);
  channel.talk('Bo !leave', 'Ada !leave');
  channel.talk('Ada !pig', 'Ada !computer', 'Ada !computer', 'Ada !start', 'Ada !leave');
  expect(channel.results.map(({ reason }) => reason)).toEqual(['forfeit', 'abandoned']);
  expect(channel.talk('Ada !pig', 'Ada !computer', 'Ada !leave').text).toMatch('lobby is closed');
});

test('a game against somebody and the computer waits for them', () => {
  const channel = openChannel();
  channel.talk('Ada !pig vs Bo and the computer', 'Bo !join');
  expect([ids(channel), channel.view().state]).toEqual([['Ada', 'computer:normal', 'Bo'], null]);
});

test("the prefix of one game seats a computer in another's lobby", () => {
  const channel = openChannel({ prefix: '/pig ' });
  channel.talk('Ada /pig race', 'Ada /pig computer hard');
  expect(ids(channel)).toEqual(['Ada', 'computer:hard']);
});

test.each([
  [pigKit, ['Ada !x', 'Bo !computer'], 'not in this game'],
  [pigKit, ['Ada !x', 'Ada !computer brutal'], 'can come: easy, normal or hard'],
  [pigKit, ['Ada !x', 'Ada !computer 50'], 'can come: easy'],
  [pigKit, ['Ada !x easy', 'Ada !computer'], 'already started'],
  [{ ...pigKit, opponents: {} }, ['Ada !x', 'Ada !computer'], 'no seat'],
  [
    { rules: { ...AWKWARD.ties, seats: { min: 2, max: 2, order: 'given' } } },
    ['Ada !x', 'Bo !join', 'Ada !computer'],
    'full',
  ],
])('a computer is refused a seat, case %#', (kit, lines, why) => {
  const { replies } = openChannel({ games: [{ ...kit, name: 'x' }] }).talk(...lines);
  expect(replies).toMatchObject([{ kind: 'note', text: expect.stringMatching(why) }]);
});
