import { describe, expect, test } from 'vitest';
import { createChat, english, german, narrate, spanish } from '../../src/entries/chat.js';
import { farkle, hog, pig, race } from '../../src/entries/index.js';
import { expectRefusal } from '../helpers.js';
import { AWKWARD } from './awkward.js';
import { BEGIN, openChannel, transcript } from './channel.js';

const forms = (phrase) => (typeof phrase === 'object' ? Object.values(phrase) : [phrase]);
const factsIn = (phrase) =>
  new Set(
    forms(phrase)
      .join()
      .match(/\{\w+\}/g),
  );

describe.each([
  [
    'spanish',
    spanish,
    [
      'ayuda',
      'cerdo dos dados hasta 2.000 contra el ordenador facil',
      'tirar',
      'PISTA',
      'tirar hasta 10',
      'salir',
      'farkle difícil',
      't',
      'guardar 9',
      'guardar todo',
      'plantarse',
      'tirar 2d6',
      'probabilidad 2d6 7',
      'recuento',
    ],
  ],
  [
    'german',
    german,
    [
      'hilfe',
      'schwein gross bis 2.000 gegen den Computer leicht',
      'würfeln',
      'tipp',
      'werfen bis 10',
      'aufgeben',
      'keiler schwer',
      'w 2',
      'w 11',
      'zugliste',
      'regeln',
      'wurf 2w6',
      'chancen 2w6 7',
      'statistik',
    ],
  ],
])('%s', (name, language, commands) => {
  test('has every phrase and command that English has, and no others', () => {
    for (const part of ['phrases', 'commands'])
      expect(Object.keys(language[part]).sort()).toEqual(Object.keys(english[part]).sort());
  });

  test('gives the facts that English does', () => {
    // An English message is no use in another language, and a function names no facts.
    const keys = Object.keys(english.phrases).filter(
      (key) => key !== 'error.options' && typeof english.phrases[key] !== 'function',
    );
    for (const key of keys)
      expect(factsIn(language.phrases[key]), key).toEqual(factsIn(english.phrases[key]));
  });

  test('a conversation', async () => {
    const channel = openChannel({ language, games: [pig, hog, farkle] });
    const text = transcript(
      channel,
      commands.map((command) => `Ada !${command}`),
    );
    await expect(text).toMatchFileSnapshot(`../fixtures/transcripts/chat-${name}.txt`);
  });

  test('takes English commands and buttons too', () => {
    const channel = openChannel({ language, faces: [4, 6] });
    channel.talk(...BEGIN, 'Ada !roll');
    channel.press();
    expect(channel.talk('Ada !hold').results).toMatchObject([{ reason: 'won' }]);
  });
});

test('a few phrases and words can be replaced, and the rest stay', () => {
  const language = {
    commands: { roll: ['oink'] },
    phrases: { 'pig.rolled': ({ name, faces }) => `${name} snuffles up a ${faces[0]}.` },
  };
  const channel = openChannel({ language, faces: [4, 5] });
  expect(channel.talk(...BEGIN, 'Ada !oink').text).toMatch(
    /^Ada snuffles up a 4.\nIt is Ada's turn .*: !oink or !hold$/,
  );
  expect(channel.buttons[0].label).toBe('Oink');
  expect(channel.talk('Ada !r').text).toMatch('up a 5');
});

test('plurals, lists and numbers follow the locale', () => {
  const phrases = {
    'scored.won': { one: '{count} punkt', few: '{count} punkty', other: '{count} punktów' },
    'pig.rolled': '{faces}',
  };
  const won = (score) => ({ type: 'won', seat: 0, score });
  const events = [won(1), won(22), won(12_345), { type: 'rolled', seat: 0, faces: [2, 3] }];
  expect(narrate(events, ['Ada'], { game: pig, language: { locale: 'pl', phrases } })).toEqual([
    '1 punkt',
    '22 punkty',
    '12\u00a0345 punktów',
    '2 i 3',
  ]);
});

test.each([
  ['pig.rolled', pig, { type: 'rolled', faces: [2] }, 'turnTotal'],
  ['scored.held', pig, { type: 'held', score: 100 }, 'points'],
  ['race.rolled', race, { type: 'rolled', faces: [2] }, 'score'],
  ['race.finished', race, { type: 'finished', score: 100 }, 'rank'],
])('%s has Russian plurals', (key, game, event, fact) => {
  const forms = { one: '{count} очко', few: '{count} очка', many: '{count} очков', other: '?' };
  const events = [21, 3, 5].map((number) => ({ ...event, seat: 0, [fact]: number }));
  const language = { locale: 'ru', phrases: { [key]: forms } };
  expect(narrate(events, ['Ada'], { game, language })).toEqual(['21 очко', '3 очка', '5 очков']);
});

test('case follows the locale, and English words still work', () => {
  const commands = { join: ['katıl'], start: ['ilerle'], roll: ['ısmarla'], hold: ['indir'] };
  const channel = openChannel({ language: { locale: 'tr', commands }, prefix: 'zarı ' });
  const labels = () => channel.buttons.map(({ label }) => label);
  channel.talk('Ada ZARI PIG', 'Bo zarı KATIL');
  expect(labels().slice(0, 2)).toEqual(['Katıl', 'İlerle']);
  expect(channel.talk('Ada zarı İLERLE').text).toMatch('zarı ısmarla veya zarı indir');
  expect(labels()).toEqual(['Ismarla', 'İndir']);
  expect(channel.talk('Ada zarı HINT').text).toMatch('Hint');
  expect(channel.talk('Ada zarı İNDİR').events).toMatchObject([{ type: 'held' }]);
});

test.each([['{nmae} is in.'], [() => undefined], [() => null.x]])(
  'a phrase that fails is said in English, and the host is told',
  (joins) => {
    const { text, errors } = openChannel({ language: { phrases: { joins } }, faults: true }).talk(
      'Ada !pig',
      'Bo !join',
    );
    expect([text.split('\n')[0], errors.length]).toEqual(['Bo joins.', 1]);
  },
);

test("a kit's own languages follow the chat's, and fall back on the first", () => {
  const languages = [
    { locale: 'en', phrases: { title: 'Ties' } },
    { locale: 'es', commands: { ties: ['empates'], go: ['ir'] }, phrases: { title: 'Empates' } },
  ];
  const games = [{ rules: AWKWARD.ties, languages, title: ({ say }) => say('title') }];
  expect(openChannel({ games, language: spanish }).talk('Ada !empates fácil').text).toMatch(
    /Empieza Empates.*!ir$/s,
  );
  expect(openChannel({ games, language: german }).talk('Ada !ties leicht').text).toMatch(
    /^Ties beginnt/,
  );
});

test.each([
  ['es'],
  [{ locale: 'not a tag' }],
  [{ phrase: {} }],
  [{ phrases: { joins: 5 } }],
  [{ phrases: { joins: { one: 'x' } } }],
  [{ commands: { roll: 'oink' } }],
  [{ commands: { roll: ['@everyone'] } }],
  [{ commands: { join: ['start'] } }],
  [{ commands: { pig: ['help'] } }],
])('the language %j is refused', (language) => {
  expectRefusal(() => createChat({ language }), 'invalid-options');
});

test.each([
  [english, 'en'],
  [spanish, 'es'],
])("a user's own phrases lead, then the kit's, and then the stock language's", (stock, locale) => {
  const phrases = { 'pig.rolled': 'Kit rolls.', quits: 'Kit quits.', 'scored.held': 'Kit holds.' };
  const game = { rules: pig, languages: [{ locale, phrases }] };
  const events = [
    { type: 'rolled', seat: 0, faces: [4], points: 4, turnTotal: 4 },
    { type: 'left', seat: 0, lost: 0 },
    { type: 'held', seat: 0, points: 4, score: 4 },
    { type: 'won', seat: 0, score: 4 },
  ];
  const won = narrate(events, ['Ada'], { language: stock }).at(-1);
  const changed = { ...stock, phrases: { ...stock.phrases, 'scored.held': 'User holds.' } };
  expect([stock, changed].map((language) => narrate(events, ['Ada'], { game, language }))).toEqual([
    ['Kit rolls.', 'Kit quits.', 'Kit holds.', won],
    ['Kit rolls.', 'Kit quits.', 'User holds.', won],
  ]);
});
