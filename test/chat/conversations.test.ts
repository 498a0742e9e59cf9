// Random conversations, over every game of ours and over awkward ones.

import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import shutTheBoxKit from '../../examples/shut-the-box-kit.js';
import { english, german, spanish } from '../../src/entries/chat.js';
import { GAMES, kitOf } from '../../src/built-in/find-kit.js';
import { fair, farkle, hog, pig, race } from '../../src/entries/index.js';
import { cases, slowTest } from '../helpers.js';
import { AWKWARD } from './awkward.js';
import { fixEntropy, openChannel, PLATFORMS } from './channel.js';
import { expectSafe, NASTY } from './safe.js';

const COMMANDS = [
  ...[
    'join',
    'join',
    'join',
    'start',
    'start',
    'computer easy',
    'cancel',
    'leave',
    'rematch',
    'r',
    'h',
    'roll until 9',
    'roll 3',
  ],
  ...['keep all', 'move 2', 'moves', 'moves 30', 'score', 'hint', 'rules', 'help', 'stats'],
  ...[
    'dice 40d20',
    'roll 3#4d6kh3',
    'odds 2d6 7',
    'odds d6! 99',
    'dice 0d6',
    'roll d6r<7',
    'odds 9999d6',
  ],
];
/** Short games, and options that are refused. */
const OPTIONS = [
  '',
  '12',
  '12',
  '300',
  '300 equal-turns',
  '0',
  '15 two-sixes',
  '9 opening 12',
  '1 exact',
  'all 8',
];

function conversation(games, junk) {
  const open = fc
    .tuple(
      fc.constantFrom(...games),
      fc.constantFrom(...OPTIONS),
      fc.constantFrom('', '', 'computer easy', 'hard'),
    )
    .map(([game, options, level]) => {
      const kit = kitOf(game);
      const short = kit.name === 'liars-dice' ? 'dice 1' : '';
      return `${kit.name} ${kit.options.target ? options : short} ${kit.usual.seats.max > 1 ? level : ''}`;
    });
  const command = fc.oneof(
    { arbitrary: fc.constantFrom(...COMMANDS), weight: 4 },
    { arbitrary: open, weight: 1 },
  );
  const text = fc.oneof(
    { arbitrary: command.map((words) => `!${words}`), weight: 7 },
    { arbitrary: fc.tuple(command, junk).map(([words, rest]) => `!${words} ${rest}`), weight: 1 },
  );
  const turn = fc.noBias(fc.record({ kind: fc.nat(29), user: fc.nat(2), text, pick: fc.nat() }));
  return fc.tuple(
    fc.array(junk, { minLength: 3, maxLength: 3 }),
    fc.array(turn, { minLength: 60, maxLength: 120 }),
  );
}

/** Plays a conversation to the end of its last game, and shows `watch` every response. */
function hold(channel, [names, turns], watch) {
  const buttons = [];
  turns.forEach(({ kind, user: who, text, pick }, id) => {
    const user = { id: `u${who}`, name: names[who] };
    const before = channel.table;
    let response;
    if (kind === 0) response = channel.wake(channel.time + (pick % 200_000));
    else if (kind === 1) response = channel.say(user, text, pick % (id + 1));
    else if (kind === 2)
      response = channel.say(user, buttons[pick % buttons.length]?.command ?? text, id);
    else if (kind === 3 && pick % 3 === 0) response = channel.remove(user.id);
    else if (kind < 15 && channel.view()?.state) response = channel.press(pick);
    else response = channel.say(user, text, id);
    if (response.replies.length > 0)
      expect(channel.table.revision).toBe((before?.revision ?? 0) + 1);
    buttons.push(...response.replies.flatMap((reply) => reply.buttons));
    watch(response);
  });
  while (channel.wakeAt !== null) watch(channel.wake());
}

const anyJunk = fc.oneof(
  fc.constantFrom(...NASTY),
  fc.string({ unit: 'binary' }),
  fc.string({ maxLength: 300, size: 'max' }),
);

test.each([
  ...GAMES.map((game) => [kitOf(game).name, game]),
  ['Shut the Box', shutTheBoxKit],
  ...Object.entries(AWKWARD),
])('%s is safe on every platform, and each game is reported once', (_, game) => {
  fixEntropy();
  const reasons = new Set();
  fc.sample(conversation([game], anyJunk), cases(5)).forEach((script, i) => {
    const platform = PLATFORMS[i % PLATFORMS.length];
    // A search for each of the computer's moves would take up most of the test's time.
    const quick = game.id
      ? { rules: game, opponents: { easy: kitOf(game).idle, hard: kitOf(game).idle } }
      : game;
    const channel = openChannel({
      platform,
      games: [quick],
      quiet: i % 4 === 3,
      language: [english, spanish, german][i % 3],
    });
    const started = new Set();
    hold(channel, script, (response) => {
      expectSafe(platform, response);
      const view = channel.view();
      if (view?.state) started.add(view.gameId);
      // The computer can win before anybody else has moved.
      for (const { gameId } of response.results) started.add(gameId);
      if (view?.state)
        expect(view.players[view.state.turn]).toMatchObject({ computer: false, left: false });
    });
    expect(channel.results.map(({ gameId }) => gameId).sort()).toEqual([...started].sort());
    for (const { reason, ranking } of channel.results) {
      reasons.add(reason);
      expect(ranking[0].rank).toBe(1);
    }
  });
  expect(reasons.has('won') || reasons.has('drawn')).toBe(true);
  expect(reasons.has('cancelled') || reasons.has('forfeit') || reasons.has('abandoned')).toBe(true);
});

slowTest(
  'in a made-up language, no reply or button has any English, and every number has a count',
  () => {
    // Each Latin letter becomes a rune, except in the names of facts.
    const runes = (text) =>
      text.replace(/\{\w+\}|[a-z]/gi, (found) =>
        found[1] ? found : String.fromCharCode(0x16a0 + (found.charCodeAt(0) % 32)),
      );
    const counted = new Set();
    const translate = (phrase) => (facts) => {
      if (typeof phrase === 'function') return runes(phrase(facts));
      return runes(phrase.other ?? phrase).replace(/\{(\w+)\}/g, (_, name) => {
        if (typeof facts[name] === 'number') {
          if (typeof facts.count !== 'number') throw new Error(`No count for ${phrase}`);
          counted.add(phrase);
        }
        return facts[name].toString();
      });
    };
    const map = (entries, change) =>
      Object.fromEntries(Object.entries(entries).map(([key, value]) => [key, change(value)]));
    const language = {
      locale: 'qaa',
      commands: map(english.commands, (words) => words.map(runes)),
      phrases: map(english.phrases, translate),
    };

    const said = new Set();
    fc.sample(conversation(GAMES, fc.stringMatching(/^[а-я]{0,5}$/)), cases(20)).forEach(
      (script, i) => {
        const channel = openChannel({
          games: GAMES,
          language,
          quiet: i % 4 === 0,
          fair: i % 5 === 0,
        });
        // What a user typed is quoted back, so the English commands are typed in runes too.
        for (const turn of script[1])
          turn.text = turn.text.replace(/(?<![\d\w])[a-z-]+(?![\w!])/g, runes);
        hold(channel, script, ({ replies }) => {
          for (const { text, buttons } of replies) {
            const words = [text, ...buttons.map(({ label }) => label)].join(' ');
            expect(words.replace(/[\da-f]{64}|\d*d\d[\dkhr]*|\bN\b/g, '')).not.toMatch(/[a-z]/i);
            said.add(text.replace(/[^\u16a0-\u16ff]/g, '').slice(0, 25));
          }
        });
      },
    );
    expect(said.size).toBeGreaterThan(100);
    expect(counted.size).toBeGreaterThan(30);
  },
);

slowTest(
  'fair dice keep their secret until the end, and use each draw once, across restarts',
  () => {
    // These throw six-sided dice, and their events list every face.
    const games = [pig, race, hog, farkle];
    let proved = 0;
    fc.sample(conversation(games, fc.string()), cases(25)).forEach((script) => {
      const channel = openChannel({ games, fair: true, platform: 'discord' });
      let seen = '';
      const faces = [];
      hold(channel, script, ({ replies, results, events }) => {
        // A keep repeats faces that have been thrown already.
        faces.push(
          ...events.flatMap((event) => (event.type === 'kept' ? [] : (event.faces ?? []))),
        );
        for (const { proof, ranking, ruleset } of results) {
          const { secret, salt, commitment, draws } = proof;
          expect(seen).not.toContain(secret);
          expect(seen).toContain(commitment);
          expect(createHash('sha256').update(secret).digest('hex')).toBe(commitment);
          expect(replies.map(({ text }) => text).join()).toMatch(
            new RegExp(`${secret}.*${salt}.*${draws}`, 's'),
          );
          let rng = fair({ secret, salt });
          const seating = draws - faces.length;
          expect([0, ruleset === 'race' ? ranking.length - 1 : 0]).toContain(seating);
          const drawn = Array.from({ length: draws }, () => ([, rng] = rng.roll(6))[0]);
          expect(drawn.slice(seating)).toEqual(faces.splice(0));
          proved += draws;
        }
        seen += JSON.stringify([replies, results, events, channel.view()]);
        if (seen.length % 7 === 0) channel.restart();
      });
    });
    expect(proved).toBeGreaterThan(200);
  },
);
