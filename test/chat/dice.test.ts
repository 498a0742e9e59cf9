import { expect, test } from 'vitest';
import { english, german, spanish } from '../../src/entries/chat.js';
import { BEGIN, openChannel } from './channel.js';

test.each([
  ['!roll 4d6kh3', 'Ada rolls 4d6kh3: [4, (2), 6, 5] = 15'],
  ['!r d20+5 stealth', 'Ada (stealth) rolls 1d20+5: [4] + 5 = 9'],
  ['!dice', 'Ada rolls 1d6: [4] = 4'],
  ['!r2d6', 'Ada rolls 2d6: [4, 2] = 6'],
  ['!dice2d6 + 1', 'Ada rolls 2d6+1: [4, 2] + 1 = 7'],
  ['!roll 2d6, please.', 'Ada rolls 2d6: [4, 2] = 6'],
  ['!roll max(d6, d4)x2', 'Ada rolls max(1d6,1d4)×2: max([4], [2]) × 2 = 8'],
  ['!roll 2d{0,1,1,1,2,-2}', 'Ada rolls 2d{0,1,1,1,2,-2}: [1, 1] = 2'],
  ['!roll 1d20+5 >= 9', 'Ada rolls 1d20+5>=9: [4] + 5 = 9 >= 9 ✓'],
  ['!roll adv', 'Ada rolls 2d20kh1: [4, (2)] = 4'],
  ['!roll 2#d6', 'Ada rolls\n1d6: [4] = 4\n1d6: [2] = 2'],
])('%s throws, in or out of a game, and moves nobody', (text, answer) => {
  for (const before of [[], BEGIN]) {
    const channel = openChannel({ faces: [4, 2, 6, 5] });
    channel.talk(...before);
    const view = channel.view();
    expect(channel.say('Ada', text)).toMatchObject({ text: answer, events: [] });
    expect(channel.view()).toEqual(view);
  }
});

test.each([
  [
    '2d20kh1 15',
    /between 1 and 20, and 13.8\d on average.\nAt least 15: 51.0%. Exactly 15: 7.\d%.$/,
  ],
  ['2d6 + 3', /^2d6\+3 comes to between 5 and 15, and 10 on average.$/],
  ['d20+5 to hit 25', /At least 25: 5.0%/],
  ['2d6 13', /At least 13: 0.0%. Exactly 13: 0.0%/],
  ['2d6 7+?', /At least 7: 58.3%/],
  ['2d6 >= 7', /as in \(2d6\)>=7/],
  ['1d20+5 >= 15', /^1d20\+5>=15 succeeds 55.0% of the time.$/],
  ['(2d6)>4', /succeeds 83.3%/],
  ['(10d6)>59', /succeeds under 0.1%/],
  ['2d[0,1,1,1,2,2] 4', /between 0 and 4, .*At least 4: 11.1%/s],
  ['2d6 2', /At least 2: 100.0%/],
  ['10d6 60', /At least 60: under 0.1%/],
  ['10d6 11', /At least 11: over 99.9%/],
  ['3d6! 500', /no limit, and comes to 12.6 .*At least 500: under 0.1%/s],
  ['4d6!kh3', /no exact odds/],
  ['10d10!!k5 40', /no limit.*At least 40: \d\d\.\d%/s],
  ['min(d6!, 4) 5', /between 1 and 4, .*At least 5: 0.0%/s],
  ['5d6>=8!!', /between 0 and 5/],
  ['3#d6', /^Odds are for one roll, so leave out "3#"/],
  ['900d1000', /too large/],
  ['2d6 3 4', /Cannot read "3/],
])('!odds %s', (dice, answer) => {
  expect(openChannel().talk(`Ada !odds ${dice}`).text).toMatch(answer);
});

const LANGUAGES = { english, spanish, german };

test.each([
  ['english', '!dice now please', /1d6: \[4\]/],
  ['english', '!roll please 2d6, thank you!', /^Ada rolls 2d6/],
  ['english', '!roll d20 take you', /^Ada \(take you\)/],
  ['english', '!roll d20 ventaja', /^Ada \(ventaja\)/],
  ['english', '!odds please', /^Give some dice/],
  ['spanish', '!dados por favor', /^Ada tira 1d6/],
  ['spanish', '!tirar 2d6, por favor', /^Ada tira 2d6/],
  ['spanish', '!probabilidad 2d6 7 por favor', /Al menos 7/],
  ['spanish', '!tirar 1d20+5 con ventaja', /^No se entiende «ventaja»/],
  ['spanish', '!tirar 1d20+5 # con ventaja', /^Ada \(con ventaja\)/],
  ['spanish', '!probabilidad 8d6 a la mitad', /^No se entiende «mitad»/],
  ['spanish', '!dados d6/2 redondeando hacia arriba', /«redondeando»/],
  ['spanish', '!dados d6/2 redondeando hacia abajo', /tira 1d6\/2/],
  ['german', '!würfeln bitte 2w6 noch mal', /^Ada würfelt 2d6/],
  ['german', '!wurf 1w20+5 mit Vorteil', /^„Vorteil“ ist nicht lesbar/],
  ['german', '!wurf 8w6 (Hälfte)', /^„\(Hälfte\)“ ist nicht lesbar/],
  ['german', '!wurf w6/2 Runden', /^Ada \(Runden\)/],
  ['english', '!roll 1d20 ! attack', /1d20! attack to explode, or 1d20 # attack/],
  ['spanish', '!tirar 2d20+5 d1', /«5 d1».* 2d20kh1\+5/],
  ['german', '!werfen 2 Würfel', /^„2 Würfel“ lässt sich nicht werfen.* 2w6 .*!schwein/],
  ['english', '!roll until 20', /^There is no game here/],
  ['english', '!roll again please', /^There is no game here/],
  ['english', '!roll 2d6>=7!!', /^Ada rolls/],
  ['english', '!roll 2d6>=6', /^Ada rolls/],
])('in %s, %s', (name, text, answer) => {
  const channel = openChannel({ language: LANGUAGES[name], faces: [4, 2] });
  expect(channel.say('Ada', text).text).toMatch(answer);
});

test.each(['2d6>=7', '3d6<=10', 'd20+max(d4>15, 1)'])('%s is a test of the sum', (dice) => {
  const channel = openChannel();
  const { replies } = channel.say('Ada', `!roll ${dice}`);
  expect(replies).toMatchObject([
    { kind: 'note', text: expect.stringMatching(/their sum, put the dice in brackets/) },
  ]);
  expect(channel.say('Ada', `!odds ${dice}`).replies).toEqual(replies);
});

test('statistics keep each size apart, and count the dice of games', () => {
  const channel = openChannel({ faces: [6, 3, 2, 1, 1, 1] });
  const { text } = channel.talk(
    'Ada !dice d20',
    'Ada !dice 2d6',
    'Ada !dice 2dF',
    'Ada !dice d{0,0,7,7,9,9}',
    ...BEGIN,
    'Ada !r',
    'Ada !stats',
  );
  expect(text.split('\n')).toEqual([
    'dF: 2 thrown, mean -1, most often -1. Too few to judge.',
    'd6: 3 thrown, mean 3.67, most often 2, 3, 6. Number of 6s: 1. Too few to judge.',
    'd20: 1 thrown, mean 6, most often 6. Number of 6s: 1. Too few to judge.',
  ]);
});

test('statistics say whether the dice look fair', () => {
  const after = (faces) => openChannel({ faces }).talk('Ada !dice 60d6', 'Ada !stats').text;
  expect(after(Array.from({ length: 60 }, (_, i) => (i % 6) + 1))).toMatch(
    'They look fair (p = 1)',
  );
  expect(after(Array(60).fill(6))).toMatch('less than once in 100');
});
