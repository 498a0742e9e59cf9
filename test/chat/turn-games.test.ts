// The last round, Farkle's house rules, and other people's games of turns.

import { describe, expect, test } from 'vitest';
import fiveDiceKit from '../../examples/five-dice-kit.js';
import { zombieDice } from '../../examples/zombie-dice.js';
import { english, german, spanish } from '../../src/entries/chat.js';
import { farkle, hog, pig, race, seeded, turnGame } from '../../src/entries/index.js';
import { openChannel, outcomes, transcript } from './channel.js';

const snapshot = (name) => `../fixtures/transcripts/chat-${name}.txt`;
const BUST = [2, 3, 4, 6, 2, 3];

test("Farkle's house rules and last round are offered and told in each language", async () => {
  const faces = [
    ...[1, 2, 3, 4, 6, 6, 2, 3, 4, 6, 2, ...BUST, ...BUST, ...BUST, ...BUST],
    ...[2, 2, 2, 2, 3, 4, 1, 2, 3, 4, 5, 3],
  ];
  const texts = [
    [english, 'with a last round, extra dice double, low run 500, minimum 300, penalty 200'],
    [spanish, 'con última ronda, dados extra doblan, escalera baja 500, mínimo 300, castigo 200'],
    [
      german,
      'mit letzter Runde, Zusatzwürfel verdoppeln, kleine Straße 500, Minimum 300, Strafe 200',
    ],
  ].map(([language, options]) => {
    const channel = openChannel({ games: [farkle], language, faces, playForced: true });
    const opening = transcript(channel, [
      'Ada !help farkle',
      `Ada !farkle 400 ${options}`,
      'Ada !rules',
    ]);
    channel.talk('Bo !join', 'Ada !start');
    const first = transcript(channel, ['Ada !r']);
    channel.talk('Ada !r', 'Bo !r', 'Ada !r', 'Bo !r');
    const rest = transcript(channel, [
      'Ada !r',
      'Bo !roll until 400',
      'Ada !r',
      'Ada !keep all',
      'Ada !h',
    ]);
    expect(outcomes(channel)).toEqual(['won: Bo 1, Ada 2']);
    return [opening, first, rest].join('\n');
  });
  await expect(texts.join('\n')).toMatchFileSnapshot(snapshot('house-rules'));
});

describe('in a last round', () => {
  /** Bo has banked 12 of 10, so Cy, Di and then Ada have a turn to come. */
  function begun(faces) {
    const channel = openChannel({ games: [pig], faces: [6, 6, ...faces] });
    channel.talk('Ada !pig 10 last-round', 'Bo !join', 'Cy !join', 'Di !join', 'Ada !start');
    channel.talk('Ada !hold', 'Bo !roll until 12');
    channel.restart();
    return channel;
  }

  test.each([
    [[6, 6, 2], ['Cy !roll until 1', 'Di !h', 'Ada !h'], 'won: Cy 1, Bo 2, Ada 3, Di 3'],
    [[6, 6], ['Cy !r', 'Cy !r', 'Cy !h', 'Di !h', 'Ada !h'], 'won: Bo 1, Cy 2, Ada 3, Di 3'],
    [[], ['Cy !h', 'Di !h', 'Ada !leave'], 'won: Bo 1, Cy 2, Di 2, Ada 4'],
    [[4], ['Bo !leave', 'Cy !h', 'Di !r', 'Di !h', 'Ada !h'], 'won: Di 1, Ada 2, Cy 2, Bo 4'],
    [[], ['Cy !leave', 'Di !leave', 'Ada !leave'], 'forfeit: Bo 1, Ada 2, Di 3, Cy 4'],
  ])('the throws %j and %j end as %j', (faces, lines, outcome) => {
    const channel = begun(faces);
    channel.talk(...lines);
    expect(outcomes(channel)).toEqual([outcome]);
  });

  test('holding can win below the target, once the leader has left', () => {
    const { text } = begun([4]).talk('Bo !leave', 'Cy !h', 'Di !h', 'Ada !r');
    expect(text).toMatch('holding wins');
  });

  test('those who are away use up their turns', () => {
    const channel = begun([]);
    expect([1, 2, 3].map(() => channel.wake().text).join()).toMatch(/last turn.*Bo wins with 12/s);
  });
});

test('a bare game of turns reads well', async () => {
  const rules = turnGame({
    id: 'my-pig',
    target: 15,
    ending: 'last-round',
    turn: {
      start: { total: 0 },
      actions: () => ['roll', 'hold'],
      dice: (_turn, action) => (action === 'roll' ? [6] : []),
      apply({ total }, action, [face]) {
        if (action === 'hold') return { result: total };
        return face === 1 ? { result: 0 } : { next: { total: total + face } };
      },
    },
  });
  const channel = openChannel({ games: [rules], rng: () => seeded(3) });
  const commands = ['my pig hard', 'rules', 'r', 'hint', 'r', 'bank it', 'r', 'h'];
  const lines = commands.map((command) => `Ada !${command}`);
  await expect(transcript(channel, lines)).toMatchFileSnapshot(snapshot('turn-game'));
});

test('five dice is played to its end, under its name in the language', async () => {
  const channel = openChannel({ games: [fiveDiceKit], language: spanish, rng: () => seeded(3) });
  const commands = ['five dice fácil', 'tirar', '4 4', 'guardar 1 1 1 1', 'libre'];
  const lines = commands.map((command) => `Ada !${command}`);
  await expect(transcript(channel, lines)).toMatchFileSnapshot(snapshot('five-dice'));
  while (channel.view()) channel.press();
  expect(channel.results).toMatchObject([{ reason: 'won', state: { roundsPlayed: 13 } }]);
});

describe('a rematch with a head start', () => {
  const scoresOf = (channel) => {
    const { players, state } = channel.view();
    return players.map(({ name }, seat) => `${name} ${state.scores[seat]}`);
  };

  test.each([pig, hog, farkle, race])('keeps its seats in game %#', (game) => {
    const channel = openChannel({ games: [game] });
    channel.talk(`Ada !${game.id} 100 head-start 0 50`, 'Bo !join', 'Ada !start');
    for (let games = 0; games < 2; games++) {
      channel.talk('Ada !cancel', 'Ada !rematch');
      expect(scoresOf(channel)).toEqual(['Ada 0', 'Bo 50']);
    }
  });

  test('keeps each with its player when another has left', () => {
    const channel = openChannel();
    channel.talk('Ada !pig 10 head-start 0 5 9', 'Bo !join', 'Cy !join', 'Ada !start');
    channel.talk('Bo !leave', 'Ada !cancel', 'Ada !rematch');
    expect(scoresOf(channel)).toEqual(['Ada 0', 'Cy 9']);
  });
});

describe('in a game with no words of its own', () => {
  const diver = ({ target = 50 }) =>
    turnGame({
      id: 'diver',
      target,
      turn: {
        start: 0,
        actions: (depth) => [
          'dive',
          ...(depth > 0 ? ['surface'] : []),
          ...(depth > 4 ? ['dig'] : []),
        ],
        dice: (_depth, action) => (action === 'dive' ? [6] : []),
        apply(depth, action, [face]) {
          if (action !== 'dive') return { result: depth };
          return face === 1 ? { result: 0 } : { next: depth + 1 };
        },
      },
    });
  const answer = (line) =>
    openChannel({ games: [diver] }).talk('Ada !diver', 'Bo !join', 'Ada !start', line).text;

  test.each(['surface', 'dig'])('!%s, which is not legal now, gets the legal moves', (move) => {
    expect(answer(`Ada !${move}`)).toMatch(/cannot play that now.*!dive$/);
    expect(answer(`Bo !${move}`)).toMatch('not your turn');
  });

  test('a number is the target, through a restart and a rematch', () => {
    const channel = openChannel({ games: [diver] });
    channel.talk('Ada !diver 20 computer easy');
    channel.restart();
    expect(channel.talk('Ada !cancel', 'Ada !rematch').text).toMatch('of 20 banked');
  });

  test.each(['Ada !weather', 'Cy !surface'])("%j is still another bot's", (line) => {
    expect(answer(line)).toBe('');
  });
});

test('a refused move is told why', () => {
  const channel = openChannel({ games: [farkle], faces: [1, 2, 3, 4, 6, 6] });
  channel.talk('Ada !farkle easy opening 500', 'Ada !roll');
  expect(channel.talk('Ada !keep 1 2').text).toMatch(/^[^\n]*2[^\n]*score.*!keep 1/s);
  expect(channel.talk('Ada !keep 1', 'Ada !hold').text).toMatch(/400 short.*!roll/s);
});

test('named dice are shown by name, and stay out of the statistics', () => {
  const channel = openChannel({ games: [zombieDice] });
  const { text } = channel.talk('Ada !zombie-dice easy', 'Ada !roll');
  expect(text.split('\n')[0]).toMatch(/^Ada \D*((green|yellow|red) (brain|feet|shot)\D*){3}$/);
  expect(channel.talk('Ada !stats').text).toMatch('No dice');
});
