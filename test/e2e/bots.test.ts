import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../helpers.js';
import { serve } from './fake-apis.js';
import { fakeDiscord } from './fake-discord.js';
import { fakeSlack } from './fake-slack.js';
import { fakeTelegram } from './fake-telegram.js';
import { eventually, launch, starter } from './run-bot.js';
import { ROOT } from './shell.js';

const ADA = { id: 1, name: 'Ada' };
const BO = { id: 2, name: '<b>@everyone' };
const MODERATOR = { id: 3, name: 'Cy' };
const FAKES = { telegram: fakeTelegram, discord: fakeDiscord, slack: fakeSlack };

async function setUp(name, store) {
  const api = await FAKES[name]();
  async function answers(act, count = 1) {
    const before = api.said.length;
    act();
    await eventually(() => expect(api.said.slice(before)).toHaveLength(count));
    return api.said.slice(before);
  }
  return {
    api,
    answers,
    start: starter(name, api, store),
    type: async (...command) => (await answers(() => api.type(...command)))[0],
    press: async (...button) => (await answers(() => api.press(...button)))[0],
  };
}

/** Begins Liar's Dice for Ada and Bo. */
async function beginLiars(type, ...place) {
  await type(ADA, 'liar', '', ...place);
  await type(BO, 'join', '', ...place);
  const { text, rows } = await type(ADA, 'start', '', ...place);
  const [opener, other] = text.includes("Ada's turn") ? [ADA, BO] : [BO, ADA];
  return { opener, other, shake: rows[0][0], look: rows[0][1] };
}

describe.each(Object.keys(FAKES))('%s', (name) => {
  test('plays a whole game on one message, through a double press, a kill and a restart', async () => {
    const { api, answers, start, type, press } = await setUp(name);
    const board = () => api.said.findLast(({ rows }) => rows.length > 0);
    const mover = () => (board().text.includes("Ada's turn") ? ADA : BO);
    const first = await start();
    const lobby = await type(ADA, 'pig', '30');
    expect(await press(BO, lobby.rows[0][0])).toMatchObject({ id: lobby.id, isEdit: true });
    expect(await type(ADA, 'start')).toMatchObject({ isEdit: false, isPrivate: false });
    const refusal = await type(mover() === ADA ? BO : ADA, 'roll');
    expect(refusal).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching('not your turn'),
    });
    expect(await type(mover(), 'hint')).toMatchObject({ isPrivate: true });

    const [[roll]] = board().rows;
    const presser = mover();
    const both = await answers(() => [0, 1].forEach(() => api.press(presser, roll)), 2);
    expect(both.sort((a, b) => a.isPrivate - b.isPrivate)).toMatchObject([
      { isPrivate: false, isEdit: true, text: expect.stringMatching('rolls') },
      { isPrivate: true, text: expect.stringMatching('out of date') },
    ]);

    const before = await type(BO, 'score');
    await first.kill();
    const second = await start();
    const after = await type(BO, 'score');
    expect([after.text, after.rows]).toEqual([before.text, before.rows]);
    for (let i = 0; api.said.at(-1).rows.length > 0; i++) {
      // Two rolls and a hold, which is refused if a bust has left nothing to bank.
      const canHold = i % 3 === 2 && /Turn total/.test(board().text);
      const answer = await press(mover(), board().rows[0][Number(canHold)]);
      expect(answer).toMatchObject({ id: after.id, isEdit: true });
    }
    expect(api.said.at(-1).text).toMatch('wins with');

    // A restart also sets the timers again: nobody speaks, and the game plays itself out.
    await type(ADA, 'rematch');
    await second.kill();
    const third = await start({ BOT_IDLE_MS: '300' });
    await eventually(() => expect(api.said.at(-1).text).toMatch('abandoned'));
    expect(api.said.at(-1).isEdit).toBe(true);

    const unsafe = api.said.filter(({ text, isSafe }) => !isSafe || /<b>|@everyone/.test(text));
    expect([unsafe, first.errors + second.errors + third.errors]).toEqual([[], '']);
  });

  test('offers every game and command, lays out 25 buttons, and knows a moderator', async () => {
    const { api, start, type, press } = await setUp(name);
    const bot = await start();
    for (const game of ['race', 'farkle']) {
      expect((await type(ADA, game)).rows).toHaveLength(1);
      expect(await type(BO, 'cancel')).toMatchObject({ isPrivate: true });
      expect((await type(MODERATOR, 'cancel')).text).toMatch('Cy cancels');
    }

    const lobby = await type(ADA, 'pig');
    expect((await press(ADA, lobby.rows[0][1])).text).toMatch('Computer (normal) joins');
    expect((await type(ADA, 'computer', 'easy')).text).toMatch('Computer (easy) joins');
    await type(ADA, 'cancel');

    const { rows } = await type(ADA, 'hog', 'computer easy max-dice 25');
    expect(rows.map((row) => row.length)).toEqual(name === 'slack' ? [25] : [5, 5, 5, 5, 5]);
    expect((await press(ADA, rows.flat()[24])).text).toMatch('25 dice');
    await type(ADA, 'cancel');

    let { text } = await type(ADA, 'farkle', 'computer easy');
    while (!/keep \d/.test(text)) ({ text } = await type(ADA, 'roll'));
    const [faces] = /(?<=keep )\d(?: \d)*/.exec(text);
    expect((await type(ADA, 'moves')).text).toMatch(faces);
    expect((await type(ADA, 'keep', faces)).text).toMatch('Ada keeps');
    expect((await type(ADA, 'odds', '2d6 7')).text).toMatch(/16\.\d+%/);
    expect([...(api.thinking ?? api.unacknowledged ?? []), bot.errors]).toEqual(['']);
  });

  test("plays Liar's Dice, and shows each hand and a secret roll to its owner alone", async () => {
    const { api, answers, start, type, press } = await setUp(name);
    const bot = await start();
    const { opener, other, shake, look } = await beginLiars(type);
    const shaken = await answers(() => api.press(opener, shake), 3);
    const hands = [ADA, BO].map(({ id }) => shaken.find(({ to }) => to === id).text);
    for (const [i, user] of [ADA, BO].entries()) {
      const own = { isPrivate: true, to: user.id, text: hands[i] };
      expect(hands[i]).toMatch(/^Your dice: \d( \d){4}$/);
      expect([await press(user, look), await type(user, 'look')]).toMatchObject([own, own]);
    }
    expect(await press(MODERATOR, look)).toMatchObject({
      to: 3,
      text: 'You are not in this game.',
    });
    expect(await type(opener, 'hint')).toMatchObject({ isPrivate: true, to: opener.id });
    await type(opener, 'bid', '2 5');
    const rolled = await answers(() => api.type(MODERATOR, 'dice', '1d20 secret'), 2);
    expect(rolled.filter(({ text }) => /\d/.test(text))).toMatchObject([
      { isPrivate: true, to: 3 },
    ]);
    expect(
      api.said.filter(({ isPrivate, text }) => !isPrivate && /\d \d \d|Hint/.test(text)),
    ).toEqual([]);
    const { text } = await type(other, 'liar');
    for (const hand of hands) expect(text).toContain(hand.slice(-9));
    expect([...(api.thinking ?? api.unacknowledged ?? []), bot.errors]).toEqual(['']);
  });

  test('outlasts a full disk, and logs it', async () => {
    const { start, type, press } = await setUp(name);
    const bot = await start();
    const [[join]] = (await type(ADA, 'pig')).rows;
    bot.fillDisk();
    expect(await press(BO, join)).toMatchObject({ isPrivate: true, text: 'Something went wrong.' });
    await eventually(() => expect(bot.errors).toMatch('File too large'));
    bot.fillDisk(false);
    expect((await press(MODERATOR, join)).text).toMatch('Players: Ada, Cy.');
  });

  test('says so when its token is missing', async () => {
    const bot = launch(name, {});
    expect([await bot.closed, bot.errors]).toEqual([
      1,
      expect.stringMatching(/^Set [A-Z_]+_TOKEN to .*\n$/),
    ]);
  });

  test('can reach no server but the one that the test allows', async () => {
    const allowed = await serve(() => undefined);
    const bot = launch(name, { ...(await FAKES[name]()).env, ONLY_PORT: allowed.port });
    expect([await bot.closed, bot.errors]).toEqual([1, expect.stringMatching(/Cannot use/)]);
  });
});

test.each(['telegram', 'discord'])('%s goes on with a game from a format 1 store', async (name) => {
  const path = join(scratchFolder(), 'tables');
  const { api, start, press } = await setUp(name, path);
  const { open } = createRequire(join(ROOT, 'examples', name, 'bot.js'))('lmdb');
  const table = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/table-v1-pig.json'), 'utf8'));
  const tables = open({ path, encoding: 'json' });
  tables.putSync(api.channel, table);
  const first = await start({ BOT_IDLE_MS: 'Infinity' });
  const { text } = await press({ id: 'a', name: 'Ada' }, '/hold #b6pocy9cvqhb.8');
  expect(text).toMatch(/^Ada .*banks 3.* 9/);
  await first.kill();

  // Nothing lists it as waiting, and still its timer is set: it is long overdue.
  tables.putSync(api.channel, table);
  await tables.close();
  await start();
  await eventually(() => expect(api.said.at(-1).text).toMatch('abandoned'));
});

describe('on Telegram', () => {
  const group = (id) => ({ chat: { id, type: 'group' } });

  test('a rate limit holds up only its own chat', async () => {
    const { api, answers, start, type } = await setUp('telegram');
    await start();
    api.limited.add(-1);
    api.type(ADA, 'pig', '', group(-1));
    await eventually(() => expect(api.waitsAsked).toBeGreaterThan(0));
    expect(await type(ADA, 'pig', '', group(-2))).toMatchObject({ chat: -2 });
    expect(await answers(() => api.limited.clear())).toMatchObject([{ chat: -1 }]);
  });

  test('a rate limit holds up no press, and only the latest board follows it', async () => {
    const { api, answers, start, type, press } = await setUp('telegram');
    const bot = await start();
    const lobby = await type(ADA, 'pig');
    const [[join]] = lobby.rows;
    api.limited.add(-5);
    for (const user of [BO, MODERATOR]) api.press(user, join);
    await eventually(() => expect(api.pressesAnswered).toBe(2));
    expect(await press(BO, join)).toMatchObject({ isPrivate: true, isAlert: true });
    const asked = api.waitsAsked;
    await eventually(() => expect(api.waitsAsked).toBeGreaterThan(asked));
    expect(await answers(() => api.limited.clear())).toMatchObject([
      { id: lobby.id, text: expect.stringMatching('Cy') },
    ]);
    expect(bot.errors).toBe('');
  });

  test('a newcomer is welcomed, and an anonymous admin is told why they cannot play', async () => {
    const { api, start, type } = await setUp('telegram');
    await start();
    api.friends.add(ADA.id);
    for (const parameter of ['', 'from-a-link']) {
      const { text } = await type(ADA, 'start', parameter, { chat: { id: 1, type: 'private' } });
      expect(text).toMatch('open a game');
    }
    const anonymous = { ...group(-1), sender_chat: group(-1).chat };
    api.post({ ...anonymous, from: { id: 9, first_name: 'Group' }, text: 'hello' });
    expect((await type({ id: 9, name: 'Group' }, 'pig', '', anonymous)).text).toMatch('anonymous');
    expect((await type(ADA, 'pig', '', group(-1))).text).toMatch('Players: Ada.');
    expect(api.said).toHaveLength(4);
  });

  test('a game follows its group into a supergroup', async () => {
    const { api, start, type } = await setUp('telegram');
    const bot = await start();
    await type(ADA, 'pig', '', group(-1));
    api.post({ ...group(-1), migrate_to_chat_id: -1001 });
    api.post({ ...group(-1001), migrate_from_chat_id: -1 });
    expect((await type(MODERATOR, 'join', '', group(-1001))).text).toMatch('Players: Ada, Cy.');
    expect(bot.errors).toBe('');
  });

  test('a private answer waits for no board, and finds a way round a rate limit', async () => {
    const { api, answers, start, type } = await setUp('telegram');
    await start();
    await type(ADA, 'pig', 'computer easy');
    api.limited.add(-5);
    api.type(ADA, 'score');
    await eventually(() => expect(api.waitsAsked).toBeGreaterThan(0));
    const hint = { isPrivate: true, text: expect.stringMatching('Hint') };
    api.friends.add(ADA.id);
    expect(await type(ADA, 'hint')).toMatchObject({ ...hint, chat: ADA.id });
    api.sparesHidden = true;
    expect(await type(ADA, 'hint')).toMatchObject({ ...hint, chat: -5 });
    api.sparesHidden = false;
    api.type(BO, 'hold');
    await eventually(() => expect(api.refusedUsers).toContain(BO.id));
    expect(await answers(() => api.limited.clear(), 2)).toContainEqual(
      expect.objectContaining({ isPrivate: true, chat: -5 }),
    );
  });

  test('dice that cannot be whispered are not posted, and Look shows them in an alert', async () => {
    const { api, start, type, press } = await setUp('telegram');
    await start();
    api.mayWhisper = false;
    const { opener, look } = await beginLiars(type);
    api.type(opener, 'shake');
    await eventually(() => expect([api.refusedUsers.length, api.said.length]).toEqual([2, 5]));
    expect(api.said.map(({ text }) => text).join()).not.toMatch('Your dice');
    expect(await press(BO, look)).toMatchObject({
      isAlert: true,
      text: expect.stringMatching('Your dice'),
    });
  });

  test('an answer that is too long for an alert also comes whole, in private', async () => {
    const { api, answers, start } = await setUp('telegram');
    await start();
    const said = await answers(() => api.press(ADA, '/dice 80d20 secret'), 3);
    const [alert, whole] = [true, undefined].map(
      (isAlert) => said.find((each) => each.to === ADA.id && each.isAlert === isAlert).text,
    );
    expect([alert, whole]).toEqual([whole.slice(0, 200), expect.stringMatching(/= \d+$/)]);
  });

  test('a note is never posted in public, and a deleted board is sent again', async () => {
    const { api, start, type, press } = await setUp('telegram');
    await start();
    api.mayWhisper = false;
    const board = await type(ADA, 'pig', 'computer easy');
    expect(await type(BO, 'hold')).toMatchObject({
      text: expect.stringMatching(/^I cannot answer you in private/),
      quotes: { message_id: expect.any(Number) },
    });
    api.friends.add(BO.id);
    expect(await type(BO, 'hold')).toMatchObject({
      chat: BO.id,
      text: expect.stringMatching('not in'),
    });
    expect(await type(ADA, 'hint')).toMatchObject({ isPrivate: true, chat: -5 });
    api.deleted.add(board.id);
    expect(await press(ADA, board.rows[0][0])).toMatchObject({ isEdit: false, isPrivate: false });
  });
});

test('on Discord, three hard games are all acknowledged before any is played', async () => {
  const { api, answers, start, type } = await setUp('discord');
  await start();
  expect(await type(ADA, 'keep', '1')).toMatchObject({ isPrivate: true });
  api.calls.length = 0;
  api.ackDelays.push(100, 300, 500);
  await answers(() => [0, 1, 2].forEach((i) => api.type(ADA, 'pig', `computer hard 9${i}`, i)), 3);
  expect(api.calls).toEqual(['ack', 'ack', 'ack', 'answer', 'answer', 'answer']);
  expect(api.thinking.size).toBe(0);
});

test('on Discord, no whisper follows a "thinking…" that could not be removed, which would post it', async () => {
  const { api, start, type } = await setUp('discord');
  const bot = await start();
  const { opener } = await beginLiars(type);
  api.isFailing = true;
  api.type(opener, 'shake');
  // The board, the opener's dice, and the apology.
  await eventually(() => expect(bot.errors.match(/Missing Access/g)).toHaveLength(3));
  expect(api.said.slice(3)).toMatchObject([{ isPrivate: true, to: 3 - opener.id }]);
});

describe('on Slack', () => {
  const ended = ({ said }) =>
    said.filter(({ text }) => /abandoned/.test(text)).map(({ channel }) => channel);

  test('a direct message gets its answers and its idle turns, and no command meets silence', async () => {
    const { api, start, type, press } = await setUp('slack');
    const bot = await start({ BOT_IDLE_MS: '1000' });
    expect((await type(ADA, 'nonsense', '', 'D1')).text).toMatch('Try /pig help');
    const lobby = await type(ADA, 'pig', '', 'D1');
    expect(lobby).toMatchObject({ channel: 'D1', isPrivate: false });
    expect(await press(BO, lobby.rows[0][0], 'D1')).toMatchObject({ id: lobby.id, isEdit: true });
    await type(ADA, 'start', '', 'D1');
    await eventually(() => expect(ended(api)).toEqual(['D1']));
    expect(bot.errors).toBe('');
  });

  test('where the bot is no member, dice come only as an answer', async () => {
    const { api, answers, start, type } = await setUp('slack');
    const bot = await start();
    const { opener, other } = await beginLiars(type, 'D1');
    const shaken = await answers(() => api.type(opener, 'shake', '', 'D1'), 2);
    expect(shaken.map(({ to }) => to)).toEqual([undefined, opener.id]);
    await eventually(() => expect(bot.errors).toMatch('channel_not_found'));
    expect(await type(other, 'look', '', 'D1')).toMatchObject({ to: other.id });
  });

  test('the workspace has one budget of edits, which no press needs', async () => {
    const { api, start, type, press } = await setUp('slack');
    const bot = await start({ BOT_IDLE_MS: '1000' });
    api.mayEdit = false;
    for (const channel of ['C1', 'C2']) {
      const { id, rows } = await type(ADA, 'pig', '', channel);
      expect(await press(BO, rows[0][0], channel)).toMatchObject({ id, isEdit: true });
      await type(ADA, 'start', '', channel);
      await eventually(() => expect(ended(api)).toContain(channel));
    }
    expect([api.refusedEdits, bot.errors]).toEqual([1, '']);
  });

  test('a limit on posts holds up only its own channel', async () => {
    const { api, start, type } = await setUp('slack');
    await start({ BOT_IDLE_MS: '300' });
    api.limited.add('C1');
    for (const channel of ['C1', 'C2']) await type(ADA, 'pig', '', channel);
    await eventually(() => expect(api.said.slice(2)).toMatchObject([{ channel: 'C2' }]));
  });
});
