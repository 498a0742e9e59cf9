// What people type when they have not read the help.

import { expect, test } from 'vitest';
import { german, spanish } from '../../src/entries/chat.js';
import { farkle, pig } from '../../src/entries/index.js';
import { isTypoOf } from '../../src/kit/typed-text.js';
import { AWKWARD } from './awkward.js';
import { BEGIN, openChannel } from './channel.js';

const games = [pig, farkle, { rules: AWKWARD.ties, name: 'ties-for-all' }];
const LANGUAGES = { en: {}, es: spanish, de: german };
const LOBBY = ['Ada !pig'];
const ROLLED = [...BEGIN, 'Ada !roll'];
const THROWN = ['Ada !farkle', 'Bo !join', 'Ada !start', 'Ada !roll'];

function after(lines, language = 'en', options = {}) {
  const faces = [5, 2, 3, 3, 4, 1];
  const channel = openChannel({ games, language: LANGUAGES[language], faces, ...options });
  channel.talk(...lines);
  return channel;
}

test.each([
  ['en', ROLLED, 'Ada !bank it', 'hold'],
  ['en', ROLLED, 'Ada !bank my points, please', 'hold'],
  ['en', ROLLED, "Ada !ok I'll hold", 'hold'],
  ['en', ROLLED, 'Ada !roll the dice', 'roll'],
  ['en', ROLLED, 'Ada !please roll', 'roll'],
  ['en', ROLLED, 'Ada !play roll', 'roll'],
  ['en', THROWN, 'Ada !I keep the 5', 'keep 5'],
  ['en', [], 'Ada !play pig', 'pig'],
  ['en', [], 'Ada !let’s play a game of big pig to 50', 'pig big 50'],
  ['en', [], 'Ada !play farkle vs computer', 'farkle computer'],
  ['en', [], 'Ada !start pig', 'pig'],
  ['en', [], 'Ada !new farkel', 'farkle'],
  ['en', [], 'Ada !ties for all easy', 'ties-for-all easy'],
  ['en', LOBBY, 'Bo !play', 'join'],
  ['en', LOBBY, 'Ada !add a hard bot', 'computer hard'],
  ['en', LOBBY, 'Ada !pig computer', 'computer'],
  ['es', ROLLED, 'Ada !me planto', 'hold'],
  ['es', ROLLED, 'Ada !tiro los dados', 'roll'],
  ['es', [], 'Ada !vamos a jugar al cerdo', 'pig'],
  ['es', LOBBY, 'Bo !jugar', 'join'],
  ['es', LOBBY, 'Bo !me apunto', 'join'],
  ['de', ROLLED, 'Ada !ich halte', 'hold'],
  ['de', LOBBY, 'Bo !ich spiele mit', 'join'],
])('in %s, after %j, %j is !%s', (language, before, line, meant) => {
  const { replies } = after(before, language).talk(line);
  expect(replies.at(-1).kind).toBe('board');
  expect(replies).toEqual(after(before, language).say(line.split(' ')[0], `!${meant}`).replies);
});

test('!play opens the only game, and otherwise names them all', () => {
  expect(after(['Ada !jugar'], 'es', { games: [farkle] }).view().ruleset).toBe('farkle');
  expect(after([], 'es').talk('Ada !jugar').text).toMatch('Abre una con !cerdo, !farkle');
});

test.each(['vs Bo', 'vs bo and cy to 50', 'with Bo Smith', '<@12345>', 'against @bo'])(
  '!pig %s opens a lobby, and seats nobody unasked',
  (words) => {
    expect(after([]).talk(`Ada !pig ${words}`).text).toMatch(
      /must still type !join.\nPig to \d+. Players: Ada.\n/,
    );
  },
);

test.each([
  [ROLLED, 'Ada !rol', 'Did you mean !roll?'],
  [ROLLED, 'Ada !bnak', 'Did you mean !hold?'],
  [ROLLED, 'Ada !hnit', 'Did you mean !hint?'],
  [THROWN, 'Ada !kepp 1 5', 'Did you mean !keep 1 5?'],
  [LOBBY, 'Bo !jion', 'Did you mean !join?'],
  [[], 'Ada !pig with tow dice', 'Cannot use "tow"'],
  [[], 'Ada !pig vs computer brutal', 'Cannot use "brutal"'],
  [[], 'Ada !computer', 'Open one with !pig'],
])('after %j, %j changes nothing, and gets the note %j', (before, line, text) => {
  const channel = after(before);
  const view = channel.view();
  expect(channel.talk(line).replies).toMatchObject([
    { kind: 'note', text: expect.stringContaining(text) },
  ]);
  expect(channel.view()).toEqual(view);
});

test.each([
  [ROLLED, 'Bo !rol'],
  [ROLLED, 'Cy !rol'],
  [ROLLED, 'Ada !poll'],
  [ROLLED, 'Ada !play help'],
  [ROLLED, 'Ada !add milk'],
  [[], 'Ada !play war pig'],
  [[], 'Ada !? pig'],
  [[], 'Ada !ai write a poem'],
  [LOBBY, 'Bo !play some music'],
])("after %j, %j is another bot's", (before, line) => {
  expect(after(before).talk(line).replies).toEqual([]);
});

test('rules that throw while a typo is looked at are reported, not thrown', () => {
  const channel = after(['Ada !ties-for-all easy'], 'en', { faults: true });
  const rules = { ...AWKWARD.ties, actions: () => null.actions };
  channel.restart({ games: [{ rules, name: 'ties-for-all' }] });
  expect(channel.talk('Ada !rol')).toMatchObject({ replies: [], errors: [{ name: 'TypeError' }] });
});

test('a typo is one slip after the first letter', () => {
  const typos = ['hld', 'hol', 'holds', 'hoold', 'hlod', 'hodl', 'hole'];
  const others = ['hold', 'old', 'gold', 'ho', 'holder', 'hdlo', 'hall', ''];
  expect([...typos, ...others].filter((typed) => isTypoOf(typed, 'hold'))).toEqual(typos);
});

test.each(['!', '/', '/pig ', ''])('with the prefix %j, /roll@OurBot rolls', (prefix) => {
  const channel = openChannel({ prefix, botName: 'OurBot', faces: [4, 2] });
  expect(channel.say('Ada', '/roll@ourbot 2d6').text).toBe('Ada rolls 2d6: [4, 2] = 6');
  expect(channel.say('Ada', '/roll@OtherBot 2d6').replies).toEqual([]);
});
