import { describe, expect, test } from 'vitest';
import {
  createGame,
  farkle,
  hog,
  leave,
  liarsDice,
  load,
  pig,
  play,
  race,
  save,
  seeded,
  turnGame,
} from '../../src/entries/index.js';
import {
  english,
  farkleKit,
  german,
  hogKit,
  pigKit,
  present,
  raceKit,
  spanish,
} from '../../src/entries/kit.js';
import { analyse } from '../../src/entries/lab.js';
import { deepFreeze, expectRefusal, played, refusal } from '../helpers.js';

const KITS = { pig: pigKit, hog: hogKit, farkle: farkleKit, race: raceKit };
const LANGUAGES = { english, spanish, german };
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const started = (rules, players = ['Ada', 'Bo']) =>
  createGame(rules, { players, rng: seeded(1), order: 'given' });

/** Each of two players picks a die and throws it once. It has no events. */
const duel = ({ most = 6 } = {}) => ({
  id: 'duel',
  options: { most },
  seats: { min: 2, max: 2, order: 'given' },
  start: () => ({ state: { turn: 0, winner: null, faces: [] }, events: [] }),
  actions: () => [2, most],
  dice: (_state, sides) => [sides],
  apply({ faces }, _sides, [face]) {
    const winner = faces.length === 0 || faces[0] === face ? null : Number(face > faces[0]);
    const turn = faces.length === 0 ? 1 : null;
    return { state: { turn, winner, faces: [...faces, face] }, events: [] };
  },
  ranks: ({ winner }) => [0, 1].map((seat) => (winner === 1 - seat ? 2 : 1)),
});

const pile = (goal) =>
  turnGame({
    id: 'pile',
    ...goal,
    turn: {
      start: { total: 0 },
      actions: ({ total }) => (total === 0 ? ['roll'] : total < 10 ? ['roll', 'hold'] : ['hold']),
      dice: (_turn, action) => (action === 'roll' ? [6] : []),
      apply({ total }, action, [face]) {
        if (action === 'hold') return { result: total };
        const events = [{ type: 'rolled', face }];
        return face === 1 ? { result: 0, events } : { next: { total: total + face }, events };
      },
    },
  });

/** Plays a game through, checks all that is shown on the way, and returns its words. */
function playThrough(ui, rules) {
  const words = [];
  for (let game = started(rules); ;) {
    deepFreeze(game.state);
    const view = ui.view(game);
    const told = ui.tell(game);
    expect(throughJson(view)).toStrictEqual(view);
    expect(new Set(told).size).toBe(told.length);
    if (game.moveCount > 0) expect(told).not.toEqual([]);
    words.push(view.title, ...view.explain, ...view.board, view.prompt, ...told);
    words.push(...view.choices.flatMap(({ label, detail }) => [label, detail]));
    if (game.state.turn === null) {
      expect(view).toMatchObject({
        prompt: '',
        choices: [],
        ending: { winner: game.state.winner },
      });
      const text = [...words, view.ending.text].join('\n');
      expect(text).not.toMatch(/undefined|NaN|null|[{}]|\[object/);
      return text;
    }
    expect(view).toMatchObject({ turn: game.state.turn, ending: null });
    expect(view.choices.map(({ action }) => action)).toEqual(rules.actions(game.state));
    game = play(game, ui.computer(game, 'easy'));
  }
}

describe.each(Object.entries(KITS))('%s', (name, kit) => {
  const target = name === 'farkle' ? 500 : 12;

  test('a whole game is shown in three languages, with no line left in English', () => {
    const [inEnglish, ...others] = Object.values(LANGUAGES).map((language) => {
      const ui = present(kit, { language });
      return playThrough(ui, ui.rules({ target })).split('\n').filter(Boolean);
    });
    for (const lines of others)
      expect(lines.filter((line) => inEnglish.includes(line))).toEqual([]);
  });

  test.each(Object.entries(LANGUAGES))('its options have labels in %s', (_, language) => {
    const ui = present(kit, { language });
    const word = (key) => key.replace(/.*\./, '').replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);
    expect(ui.name).toBe(language.phrases[`${name}.name`]);
    expect(ui.options.map(({ key }) => key)).toEqual(
      Object.keys(kit.options).filter((key) => key !== 'house'),
    );
    for (const { key, label, choices } of ui.options) {
      expect(label).toBe(language.phrases[`option.${word(key)}`]);
      // A variant goes by its command word.
      for (const { value, label } of choices) {
        const own = language.phrases[`option.${word(key)}.${value}`] ?? language.commands[value][0];
        expect(label.toLowerCase()).toBe(own.toLowerCase().replace('-', ' '));
      }
    }
  });

  test("a form's defaults give the usual rules, as values, as texts or left empty", () => {
    const ui = present(kit);
    for (const write of [(value) => value, String, () => ' ']) {
      const values = ui.options.map((option) => [option.key, write(option.default)]);
      expect(ui.rules(Object.fromEntries(values)).options).toEqual(kit.rules().options);
    }
  });

  test('every level, the hint and idle play are legal, and depend on the game alone', () => {
    const rules = kit.rules({ target });
    const game = play(started(rules), rules.actions(started(rules).state)[0]);
    const before = save(game);
    const ask = (ui, at) => ({
      moves: [...ui.levels, undefined].map((level) => ui.computer(at, level)),
      hint: ui.hint(at),
      view: ui.view(at),
      told: ui.tell(at),
    });
    const ui = present(kit);
    const answers = ask(ui, game);
    expect(ui.levels).toEqual(['easy', 'normal', 'hard']);
    for (const action of [...answers.moves, answers.hint.action])
      expect(rules.actions(game.state)).toContainEqual(action);
    expect(ask(ui, game)).toEqual(answers);
    expect(ask(present(kit), load(before, kit.rules))).toEqual(answers);
    expect(save(game)).toBe(before);
  });

  test('its factory or its rules alone are told to come with the kit', () => {
    for (const bare of [kit.rules, kit.rules(), { rules: kit.rules }])
      expectRefusal(() => present(bare), 'invalid-options', `Pass ${name}Kit`);
  });
});

test('a game of two words is told the name that its kit is exported by', () => {
  expectRefusal(() => present(liarsDice), 'invalid-options', 'Pass liarsDiceKit,');
});

describe('options', () => {
  test('texts become numbers, lists, choices and nested options, and come back', () => {
    const ui = present(pigKit);
    const rules = ui.rules({ target: '50', variant: 'big', headStart: '0, 4' });
    expect(rules.options).toEqual(pig({ target: 50, variant: 'big', headStart: [0, 4] }).options);
    expect(ui.rules(ui.values(rules)).options).toEqual(rules.options);
    expect(present(farkleKit).rules({ 'scoring.threePairs': '750' }).options).toEqual(
      farkle({ scoring: { threePairs: 750 } }).options,
    );
  });

  test('a label is its phrase, or else its word', () => {
    const options = { most: { type: 'number', min: 3, max: 20 } };
    const languages = [{ locale: 'es', phrases: { 'option.most': 'Caras' } }];
    expect(present({ rules: duel, options }).options).toEqual([
      { key: 'most', label: 'Most', type: 'number', min: 3, max: 20, choices: [], default: 6 },
    ]);
    const ui = present({ rules: duel, options, languages }, { language: spanish });
    expect(ui.options[0].label).toBe('Caras');
    expect(ui.rules({ most: '8' }).options).toEqual({ most: 8 });
  });
});

describe('the view', () => {
  test('equal scores share a rank, and a leaver is marked', () => {
    const game = leave(played(pig(), '6 h', 4), 'Di');
    expect(present(pigKit).view(game).ranks).toEqual([
      { seat: 0, name: 'Ada', rank: 1, score: 6, status: '' },
      { seat: 1, name: 'Bo', rank: 2, score: 0, status: '' },
      { seat: 2, name: 'Cy', rank: 2, score: 0, status: '' },
      { seat: 3, name: 'Di', rank: 4, score: 0, status: 'left' },
    ]);
  });

  test('everybody starts level, in every game', () => {
    for (const game of [...Object.values(KITS), pile({ target: 9 }), pile({ rounds: 2 })]) {
      const ui = present(game);
      const { ranks } = ui.view(started(ui.rules(), ['Ada', 'Bo', 'Cy']));
      expect(ranks.map(({ rank }) => rank)).toEqual([1, 1, 1]);
    }
  });

  test('tapped dice find their choice, whichever of two alike is tapped', () => {
    const ui = present(farkleKit);
    const view = ui.view(played(farkle(), '5+2+1+5+3+3'));
    const placesOf = (wanted) => view.dice.flatMap(({ face }, i) => (face === wanted ? i : []));
    expect(view.dice).toHaveLength(6);
    for (const five of placesOf(5)) {
      expect(ui.pick(view, [five, ...placesOf(1)])).toMatchObject({
        action: { keep: [1, 5] },
        detail: expect.stringMatching('150'),
      });
    }
    expect(ui.pick(view, placesOf(3))).toBeUndefined();
    expect(ui.pick(view, [])).toBeUndefined();
  });

  test("a kit's sheet is made from the whole log", () => {
    const sheet = (log) => [{ label: 'Throws', points: [log.filter((e) => e.face).length] }];
    const rules = pile({ rounds: 2 });
    const { sheet: rows } = present({ rules, sheet }).view(played(rules, '2 3 h 4', 1));
    expect(rows).toEqual([{ label: 'Throws', points: [3] }]);
  });
});

describe('a game with no kit', () => {
  test('a ruleset and a factory play in plain words, to a win or a draw', () => {
    for (const game of [duel, duel()]) {
      const ui = present(game);
      expect(ui).toMatchObject({ name: 'Duel', options: [], levels: ['easy', 'normal', 'hard'] });
      playThrough(ui, ui.rules());
      const half = play(started(ui.rules()), 6, { faces: [2] });
      expect(ui.tell(half)).toEqual(['Ada plays 6 and throws 2.']);
      expect(ui.view(half)).toMatchObject({ board: ['Faces: 2'], dice: [{ face: 2 }] });
      expect(ui.hint(half)).toEqual({ action: 6, text: 'Hint: 6. That is an estimate.' });
      const endings = [2, 3].map((face) => ui.view(play(half, 6, { faces: [face] })).ending);
      expect(endings).toEqual([
        { winner: null, text: 'The game ends in a draw.' },
        { winner: 1, text: 'Bo wins. Congratulations!' },
      ]);
    }
  });

  test('a turnGame has its goal, its scores, and each move told once', () => {
    const rules = pile({ target: 12 });
    const ui = present(rules);
    expect(['', '4', '4 h', '6 6 h'].map((moves) => ui.tell(played(rules, moves)))).toEqual([
      [],
      ['Ada rolled: face 4.'],
      ['Ada plays Hold.', 'Ada scores 4. Score: 4.'],
      ['Ada plays Hold.', 'Ada scores 12. Score: 12.', 'Ada wins with 12 points. Congratulations!'],
    ]);
    expect(ui.view(played(rules, '4 h 3'))).toMatchObject({
      title: 'Pile to 12',
      explain: ['The first to bank 12 wins.'],
      board: ['Total: 3'],
      prompt: "It is Bo's turn (0 of 12 banked).",
      ranks: [{ score: 4 }, { score: 0 }],
    });
    expect(ui.computer(played(rules, '6 h 1 6'), 'hard')).toBe('hold');
    for (const language of Object.values(LANGUAGES))
      for (const each of [rules, pile({ rounds: 2 })])
        playThrough(present(each, { language }), each);
  });
});

describe('an analysis', () => {
  test('makes hard and the hint perfect, where they were not', () => {
    const rules = pile({ target: 14 });
    const analysis = analyse(rules);
    const kit = { rules, opponents: { hard: (state) => rules.actions(state).at(-1) } };
    const [plain, ui] = [present(kit), present(kit, { analysis })];
    const games = ['2', '3 h 4', '6 5 h 2 3', '6 5 h 1 3'].map((moves) => played(rules, moves));
    const best = games.map(({ state }) => analysis.advise(state)[0]);
    const actions = best.map(({ action }) => action);
    expect(games.map((game) => plain.computer(game, 'hard'))).not.toEqual(actions);
    expect(games.map((game) => ui.computer(game, 'hard'))).toEqual(actions);
    games.forEach((game, i) => {
      const { action, chances, text } = ui.hint(game);
      expect(chances[0]).toEqual({ action, chance: best[i].winChances[game.state.turn] });
      expect([action, text]).toEqual([actions[i], expect.stringMatching('With best play')]);
    });
  });

  test('of payoffs gives the mean score', () => {
    const rules = pile({ rounds: 1 });
    const { values } = present(rules, { analysis: analyse(rules) }).hint(played(rules, '4 5', 1));
    // A roll from 9 must be held: (11 + 12 + 13 + 14 + 15) / 6.
    expect(values).toEqual([
      { action: 'roll', value: expect.closeTo(65 / 6, 9) },
      { action: 'hold', value: 9 },
    ]);
  });

  test('claims nothing for other rules, or for more seats', () => {
    const rules = pile({ target: 8 });
    const [plain, ui] = [present(rules), present(rules, { analysis: analyse(rules) })];
    expect(ui.hint(played(rules, '4')).chances).toBeDefined();
    for (const game of [played(pile({ target: 9 }), '4'), played(rules, '4', 3)]) {
      expect(ui.hint(game)).toEqual(plain.hint(game));
      expect(ui.computer(game, 'hard')).toEqual(plain.computer(game, 'hard'));
    }
  });
});

describe('refusals', () => {
  const ui = present(pigKit);
  const game = started(pig());

  test.each([
    [() => play(game, 'roll', { player: 'Bo' }), 'It is not your turn.'],
    [() => play(game, 'roll', { player: 'Cy' }), 'You are not in this game.'],
    [() => play(game, 'roll', { revision: 1 }), 'The game has moved on.'],
    [() => play(game, 'fly'), 'You cannot play that now.'],
    [() => started(pig(), ['Ada']), 'This game takes 2 to 10 players.'],
    [() => started(duel(), ['Ada']), 'A game for 2 players.'],
    [() => started(pig(), ['Ada', 'Ada']), 'Two players are called Ada.'],
    [() => ui.rules({ target: 'x' }), 'Points to win must be a whole number from 1 to 1,000,000.'],
    [() => ui.rules({ colour: 'red' }), 'Those options cannot be used.'],
    [() => load('{', pig), 'That saved game cannot be opened.'],
  ])('%#: are worded in each language, also from JSON', (act, sentence) => {
    const error = refusal(act);
    const said = Object.values(LANGUAGES).map((language) =>
      present(pigKit, { language }).refusal(throughJson(error)),
    );
    expect([ui.refusal(error), said[0]]).toEqual([sentence, sentence]);
    expect(new Set(said).size).toBe(3);
  });

  test('anything else gets a sentence that gives nothing away', () => {
    for (const error of [new Error('/etc/secret'), null, 'text', { code: 'new', data: 7 }])
      expect(ui.refusal(error)).toBe('That did not work.');
  });

  test('a mistake in a call is named', () => {
    expectRefusal(() => present(7), 'invalid-options', 'a kit');
    expectRefusal(() => present(pigKit, { lang: spanish }), 'invalid-options', 'lang');
    expectRefusal(
      () => present(pigKit, { analysis: new Uint8Array(1) }),
      'invalid-options',
      'loadAnalysis',
    );
    expectRefusal(() => ui.view(throughJson(game)), 'invalid-options', 'not a game');
    for (const other of [hog, race])
      expectRefusal(() => ui.view(started(other())), 'invalid-options', 'pig');
    expectRefusal(() => ui.computer(game, 'expert'), 'invalid-options', 'expert');
    for (const ask of [ui.computer, ui.hint])
      expectRefusal(() => ask(leave(game, 'Bo')), 'game-over');
  });

  test('a fault in a kit is thrown, or told to onFault and worked round', () => {
    const fault = new Error('No board');
    const kit = {
      rules: duel,
      board() {
        throw fault;
      },
    };
    const half = play(started(duel()), 6, { faces: [2] });
    expect(() => present(kit).view(half)).toThrow(fault);
    const faults = [];
    const { board } = present(kit, { onFault: (error) => faults.push(error) }).view(half);
    expect([board, faults]).toEqual([['Faces: 2'], [fault]]);
  });
});

test('options for a game that lists none are refused with the cause', () => {
  expect(() => present({ ...hog() }).rules({ target: '20' })).toThrow(/no options until a kit/);
});

test("Farkle's opening is explained only if it is more than any hold needs", () => {
  const explain = (opening) =>
    present(farkleKit)
      .view(createGame(farkle({ opening, leastBank: 350 }), { players: ['Ada', 'Bo'] }))
      .explain.join(' ');
  expect(explain(500)).toMatch(/With no score.* 500/);
  expect(explain(300)).not.toMatch(/With no score/);
});
