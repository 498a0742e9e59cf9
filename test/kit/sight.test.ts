import { expect, test } from 'vitest';
import { createGame, liarsDice, play, turnGame } from '../../src/entries/index.js';
import { liarsDiceKit, present } from '../../src/entries/kit.js';
import { analyse } from '../../src/entries/lab.js';
import { sceneOf } from '../../src/kit/call-hooks.js';
import { checkKit } from '../../src/kit/check-kit.js';
import { playPlan } from '../../src/kit/computer.js';
import { translatorOf } from '../../src/kit/languages/translator.js';
import { tellSecrets } from '../../src/kit/tell-moves.js';
import { expectRefusal } from '../helpers.js';
import { secretGame } from '../hidden-pairs.js';

const players = ['Ada', 'Bo'];
const peek = { isDie: true, size: 20, to: 'own', hasEvent: true };
const seal = { isDie: false, size: 2, to: 'own', hasEvent: false };
const rules = secretGame({ seats: 2, steps: [peek, seal, seal], salt: 0, showsAtEnd: false });
const peeked = play(createGame(rules, { players }), 'throw', { faces: [17] });
const ui = present(rules);

test('plain words show a secret to its seat alone', () => {
  expect(ui.tell(peeked, { seat: 0 })).toEqual(['Ada noted: value 17.']);
  expect(ui.view(peeked, { seat: 0 }).board).toEqual(['Notes: 17']);
  for (const viewer of [{ seat: 1 }, { seat: null }, { seat: undefined }, undefined]) {
    expect(ui.tell(peeked, viewer)).toEqual(['Ada makes a move.']);
    expect(ui.view(peeked, viewer)).toMatchObject({ board: ['Notes: none'], dice: [] });
  }
  expect(ui.tell(play(peeked, 'left'))).toEqual(['Bo makes a move.']);
});

test('a viewer must be a seat of the game', () => {
  expectRefusal(() => ui.view(peeked, { seat: 2 }), 'invalid-options', /seat must be/);
  expectRefusal(() => ui.tell(peeked, { player: 'Ada' }), 'invalid-options', /use seat/);
  expectRefusal(() => ui.view(peeked, 0), 'invalid-options', /must be an object/);
});

test("a label that is made from a seat's sight is read only for that seat", () => {
  const label = (action, { notes }, { viewer }) => `${action} ${notes[0] ?? 'blind'} ${viewer}`;
  const own = present({ rules, label });
  expect(own.read(peeked, 'left 17 0', { seat: 0 })).toBe('left');
  expect(own.read(peeked, 'left 17 0')).toBeUndefined();
  expect(own.refusal('what', peeked)).toContain('left blind null');
  expect(own.hint(peeked).text).toContain('blind 1');
});

test('only the levels that can play are offered', () => {
  expect(ui.levels).toEqual(['easy', 'normal', 'hard']);
  const blind = { ...rules, guess: undefined };
  expect(present(blind).levels).toEqual(['easy']);
  const game = createGame(blind, { players, from: peeked.state });
  for (const kit of [blind, { rules: blind, opponents: {} }])
    expect(['left', 'right']).toContain(present(kit).hint(game).action);
});

test('a perfect hint has the best chance first', () => {
  const small = liarsDice({ dice: 1, sides: 3 });
  const own = present(liarsDiceKit, { analysis: analyse(small) });
  const game = play(createGame(small, { players }), 'shake', { faces: [2, 1] });
  const chances = own.hint(game).chances.map(({ chance }) => chance);
  expect(chances[0]).toBeCloseTo(2 / 3, 3);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
});

test('a game of turns with a secret is not planned', () => {
  const turn = {
    start: { face: 0 },
    actions: ({ face }) => (face ? ['keep', 'drop'] : ['roll']),
    dice: ({ face }) => (face ? [] : [6]),
    apply: ({ face }, action, [thrown]) =>
      face ? { result: action === 'keep' ? face : 3 } : { next: { face: thrown } },
  };
  const sight = (state) => ({ ...state, current: { face: state.current.face && '?' } });
  const blind = { ...turnGame({ id: 'blind', target: 9, turn }), sight };
  const own = present(blind);
  const game = play(createGame(blind, { players }), 'roll');
  expect(own.levels).toEqual(['easy']);
  expect(['keep', 'drop']).toContain(own.computer(game));
});

test('a scene can be turned to another viewer, who is told their own secrets', () => {
  const kit = checkKit({ rules, score: ({ notes }) => notes[0] });
  const watching = sceneOf({ kit, rules, translator: translatorOf({}, []), players, onFault() {} });
  const scenes = [watching, ...[0, 1].map((viewer) => sceneOf({ ...watching, viewer }))];
  const moves = [{ after: peeked.state, events: [...peeked.events, { type: 'waved' }] }];
  expect(scenes.map((scene) => scene.kit.score(peeked.state, 0))).toEqual([null, 17, null]);
  expect(scenes.map((scene) => tellSecrets(scene, moves).length)).toEqual([0, 1, 0]);
});

test("a plan is given the mover's sight", () => {
  const seen = [];
  const game = { now: () => ({ state: peeked.state, context: { rules } }) };
  playPlan(game, ({ notes }) => void seen.push(notes));
  expect(seen).toEqual([[null]]);
});
