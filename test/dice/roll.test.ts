import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollDice } from '../../src/entries/dice.js';
import { parseExpression } from '../../src/dice/parse.js';
import { rollExpression } from '../../src/dice/roll.js';
import { writeRoll } from '../../src/dice/write.js';
import { parseDice, roller, scripted, seeded, step } from '../../src/entries/index.js';
import { expectRefusal, refusal } from '../helpers.js';

test.each([
  ['4d6kh3+2', [4, 2, 6, 5], '4d6kh3+2: [4, (2), 6, 5] + 2 = 17'],
  ['4d6kl2', [3, 3, 3, 1], '4d6kl2: [3, (3), (3), 1] = 4'],
  ['3d12-H', [9, 12, 1], '3d12dh1: [9, (12), 1] = 10'],
  ['4d6d1', [2, 5, 2, 6], '4d6dl1: [2, 5, (2), 6] = 13'],
  ['dis', [17, 4], '2d20kl1: [(17), 4] = 4'],
  ['4dF', [1, 2, 3, 1], '4dF: [-1, 0, 1, -1] = -1'],
  ['2dFr-1!', [1, 3, 2, 2], '2dFr-1!: [-1→1!, 0, 0] = 1'],
  ['2d6!', [6, 6, 1, 3], '2d6!: [6!, 6!, 1, 3] = 16'],
  ['2d6!>=5', [5, 4, 2], '2d6!>=5: [5!, 4, 2] = 11'],
  ['2d6r<3', [1, 2, 3, 4], '2d6r<3: [1→2→3, 4] = 7'],
  ['2d6ro1', [1, 1, 1, 4], '2d6ro1: [1→1, 1→4] = 5'],
  ['d6ro6!', [6, 6, 6, 2], '1d6ro6!: [6→6!, 6→2] = 8'],
  ['2d6!kh2', [6, 1, 4], '2d6!kh2: [6!, (1), 4] = 10'],
  ['2d6!kl1', [6, 1, 4], '2d6!kl1: [(6!), 1, (4)] = 1'],
  ['3d6r1kl2', [1, 6, 3, 4], '3d6r1kl2: [1→(6), 3, 4] = 7'],
  ['3d10>8', [8, 9, 10], '3d10>8: [8, 9✓, 10✓] = 2'],
  ['2d10>=8!', [10, 8, 7], '2d10>=8!: [10!✓, 8✓, 7] = 2'],
  ['3d6>=4kl2', [6, 5, 1], '3d6kl2>=4: [(6), 5✓, 1] = 1'],
  ['(2d6+3)*2', [1, 2], '(2d6+3)×2: ([1, 2] + 3) × 2 = 12'],
  ['20-d4-2*d6', [3, 5], '20-1d4-2×1d6: 20 - [3] - 2 × [5] = 7'],
  ['-d8/2', [3], '-1d8/2: -[3] / 2 = -2'],
  ['3d6!!k2', [6, 6, 1, 3, 4], '3d6!!kh2: [6!+6!+1, (3), 4] = 17'],
  ['2d6!!kl1', [6, 1, 5], '2d6!!kl1: [(6!+1), 5] = 5'],
  ['2d6r1!!kl1', [1, 6, 1, 2, 5], '2d6r1!!kl1: [1→(6!+1→2), 5] = 5'],
  ['3d6>=8f1!!', [6, 2, 6, 1, 1], '3d6>=8f1!!: [6!+2✓, 6!+1, 1✗] = 0'],
  ['3d10>=6f1', [1, 6, 1], '3d10>=6f1: [1✗, 6✓, 1✗] = -1'],
  ['2d6>=4f<5', [4, 5], '2d6>=4f<5: [4✓✗, 5✓] = 1'],
  ['max(d4!,d6,2)', [4, 1, 3], 'max(1d4!,1d6,2): max([4!, 1], [3], 2) = 5'],
  ['min(d4,d6)x10', [4, 3], 'min(1d4,1d6)×10: min([4], [3]) × 10 = 30'],
  ['ceil(d6÷4)', [5], 'ceil(1d6/4): ceil([5] / 4) = 2'],
  ['ceil(-d6/4)', [3], 'ceil(-1d6/4): ceil(-[3] / 4) = 0'],
  ['round(d6/4)', [5], 'round(1d6/4): round([5] / 4) = 1'],
  ['round(d6/2)', [5], 'round(1d6/2): round([5] / 2) = 3'],
  ['round(-d6/2)', [5], 'round(-1d6/2): round(-[5] / 2) = -2'],
  ['ceil((d6/2)+1/2)+1/2', [1], 'ceil((1d6/2)+1/2)+1/2: ceil(([1] / 2) + 1 / 2) + 1 / 2 = 2'],
  ['ceil(floor(d6/2)/2)', [5], 'ceil(floor(1d6/2)/2): ceil(floor([5] / 2) / 2) = 1'],
  ['2d{0,1,1,1,2,2}', [1, 5], '2d{0,1,1,1,2,2}: [0, 2] = 2'],
  ['3d[5,-1,0]r0kh2', [3, 1, 2, 1], '3d{5,-1,0}r0kh2: [0→5, (-1), 5] = 10'],
  ['d{9,1}!', [1, 2], '1d{9,1}!: [9!, 1] = 10'],
  ['d20+-5', [5], '1d20+-5: [5] + -5 = 0'],
])('%s with %j', (typed, faces, text) => {
  const roll = rollDice(typed, scripted(faces));
  expect(roll.text).toBe(text);
  expect(roll.total).toBe(Number(text.split(' = ')[1]));
  expect(roll.dice).toHaveLength(faces.length);
});

test.each([
  ['1d20+5 >= 15', [10], 1, '1d20+5>=15: [10] + 5 = 15 >= 15 ✓'],
  ['(2d6)>4', [1, 3], 0, '(2d6)>4: ([1, 3]) = 4 > 4 ✗'],
  ['d20+d4<=15', [12, 3], 1, '(1d20+1d4)<=15: ([12] + [3]) = 15 <= 15 ✓'],
  ['d6+1<d8', [4, 5], 0, '1d6+1<1d8: [4] + 1 = 5 < [5] = 5 ✗'],
  ['(d6+1=3)*d8', [2, 7], 7, '(1d6+1=3)×1d8: ([2] + 1 = 3 = 3 ✓) × [7] = 7'],
])('%s with %j comes to %d', (typed, faces, total, text) => {
  expect(rollDice(typed, scripted(faces))).toMatchObject({ total, text });
});

test('lists every die in the order thrown, and never gives -0', () => {
  const { total, dice } = rollDice('(dF-2d4r1kh1)*0', scripted([2, 1, 2, 3]));
  expect(total).toBe(0);
  expect(dice).toEqual([
    { sides: 3, face: 0, kept: true, fate: true },
    { sides: 4, face: 1, kept: false },
    { sides: 4, face: 2, kept: false },
    { sides: 4, face: 3, kept: true },
  ]);
});

test("a seed's dice never change", () => {
  const first = rollDice('4d6kh3+6d4r1!+4dF+d1000', seeded(42));
  expect([first.text, rollDice('adv', first.rng).text]).toMatchInlineSnapshot(`
    [
      "4d6kh3+6d4r1!+4dF+1d1000: [4, 4, 6, (3)] + [4!, 2, 4!, 2, 3, 4!, 1→1→2, 3, 3] + [1, -1, 1, 0] + [984] = 1026",
      "2d20kh1: [4, (3)] = 4",
    ]
  `);
});

test('whatever parseDice reads gives the faces of the roller', () => {
  const space = fc.constantFrom('', ' ', '\t', '\u3000');
  const parts = fc.tuple(
    ...[
      ['', '1', '03', '１２'],
      ['d', 'D', 'w', 'Ｄ'],
      ['2', '006', '%', '300', '1000'],
    ].flatMap((choices) => [space, fc.constantFrom(...choices)]),
    fc.constantFrom('', '+0', '-0', ' + 7', '−3', '＋1000000 '),
  );
  fc.assert(
    fc.property(parts, fc.nat(), (all, seed) => {
      const rules = roller(parseDice(all.join('')));
      const { events, rng } = step(rules, rules.start(1).state, 'roll', seeded(seed));
      const roll = rollDice(all.join(''), seeded(seed));
      expect(events[0]).toMatchObject({
        faces: roll.dice.map(({ face }) => face),
        total: roll.total,
      });
      expect(roll.rng.roll(1e9)[0]).toBe(rng.roll(1e9)[0]);
    }),
  );
});

test('with no RNG, each roll is fresh, and so is the RNG that it returns', () => {
  const rolls = Array.from({ length: 200 }, () => rollDice('4d1000000'));
  const next = rolls.map(({ rng }) => rollDice('4d1000000', rng));
  expect(new Set([...rolls, ...next].map(({ text }) => text)).size).toBe(400);
});

test('a faulty RNG is refused', () => {
  const always = (face) => ({ roll: () => [face, always(face)] });
  for (const typed of ['d6!', 'd6r6'])
    expect(refusal(() => rollDice(typed, always(6))).data.reason).toBe('endless');
  expectRefusal(() => rollDice('d6', always(7)), 'invalid-faces');
  expectRefusal(() => rollDice('d6', 42), 'invalid-options');
});

test('a roll can be written with only its first dice', () => {
  const expression = parseExpression('3d6+2d4');
  const thrown = rollExpression(expression, scripted([1, 2, 3, 4, 1]));
  expect([2, 4, 5].map((most) => writeRoll(expression, thrown, most))).toEqual([
    '3d6+2d4: [1, 2, …] + […] = 11',
    '3d6+2d4: [1, 2, 3] + [4, …] = 11',
    '3d6+2d4: [1, 2, 3] + [4, 1] = 11',
  ]);
});
