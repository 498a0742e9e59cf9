import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distributionOf } from '../../src/dice/distribution.js';
import { rollDice } from '../../src/entries/dice.js';
import { CHAT_LIMITS } from '../../src/dice/limits.js';
import { looksLikeDice, parseExpression } from '../../src/dice/parse.js';
import { rollExpression } from '../../src/dice/roll.js';
import { seeded } from '../../src/entries/index.js';
import { cases, expectRefusal, refusal } from '../helpers.js';
import { expression, unlessRefused } from './arbitraries.js';

test.each([
  ['d%', '1d100'],
  ['D00', '1d100'],
  ['d66', '1d66'],
  ['2 d [0, 1, −1] r-1', '2d{0,1,-1}r-1'],
  ['6/d{0,2,3}r0', '6/1d{0,2,3}r0'],
  ['d20 + 5 >= 15 attack', '1d20+5>=15', 'attack'],
  ['adv>=15', '(2d20kh1)>=15'],
  ['1d20+1d4 >= 15', '(1d20+1d4)>=15'],
  ['2+7d10>=8', '2+7d10>=8'],
  ['3d10>=8+2d6>=8', '3d10>=8+2d6>=8'],
  ['4df', '4dF'],
  ['4dFkh2', '4dFkh2'],
  ['3w6+2k6+2T6+2к6+2Д6', '3d6+2d6+2d6+2d6+2d6'],
  ['4k6k3', '4d6kh3'],
  ['4d6k', '4d6kh1'],
  ['4d6 - l + 1', '4d6dl1+1'],
  ['ADV+5', '2d20kh1+5'],
  [' 4 d 6 ro < 3 kh 3 >= 4 ! ', '4d6ro<3kh3>=4!'],
  ['3d6 ! >= 5', '3d6!>=5'],
  ['7d10!>=9>=8', '7d10>=8!>=9'],
  ['3d6r=1', '3d6r1'],
  ['d6×2', '1d6*2'],
  ['3d6x10 + 2 X d4 x(3) x-1 ÷ 2', '3d6*10+2*1d4*(3)*-1/2'],
  ['Advantage-disadvantage', '2d20kh1-2d20kl1'],
  ['5d10!!k3', '5d10!!kh3'],
  ['5d6!!>=5>=8', '5d6>=8!!>=5'],
  ['6d10 >= 6 ! F = 1', '6d10>=6f1!'],
  ['4dF>0f-1', '4dF>0f-1'],
  ['MAX (d4!, d6!, 2) + min(d6, round (d8 / 3))', 'max(1d4!,1d6!,2)+min(1d6,round(1d8/3))'],
  ['6/max(d6-1,1)', '6/max(1d6-1,1)'],
  ['1d20! attack', '1d20!', 'attack'],
  ['1d20 ! # attack', '1d20!', 'attack'],
  ['3d6 ! + 2 fire', '3d6!+2', 'fire'],
  ['d6/2 rounds', '1d6/2', 'rounds'],
  ['d6/2 round down', '1d6/2', 'round down'],
  ['d20 half-elf', '1d20', 'half-elf'],
  ['d20 double axe', '1d20', 'double axe'],
  ['d100 xp', '1d100', 'xp'],
  ['d20 x-ray', '1d20', 'x-ray'],
  ['d20 Max (round one)', '1d20', 'Max (round one)'],
  ['6d10>=6 fire', '6d10>=6', 'fire'],
  ['d6ro<7', '1d6ro<7'],
  ['d6ro<6!', '1d6ro<6!'],
  ['6/(d6r1-1)', '6/(1d6r1-1)'],
  ['1d20+4 stealth', '1d20+4', 'stealth'],
  ['2d6 Damage (fire)!', '2d6', 'Damage (fire)!'],
  ['2d6+3 damage', '2d6+3', 'damage'],
  ['2d6+3 two-handed', '2d6+3', 'two-handed'],
  ['d20 reflex', '1d20', 'reflex'],
  ['4d6kh kill', '4d6kh1', 'kill'],
  ['d20 İz sürme', '1d20', 'İz sürme'],
  ['2к6 урон', '2d6', 'урон'],
  ['1d20 # to hit, adv +2 ＃１', '1d20', 'to hit, adv +2 ＃１'],
  ['1d20#', '1d20'],
])('reads %s as %s', (typed, notation, label = null) => {
  expect(rollDice(typed)).toMatchObject({ notation, label });
});

test.each([
  ['', 'unreadable', '', 0],
  ['pls', 'unreadable', 'pls', 0],
  ['20', 'unreadable', '20', 0],
  ['3d', 'unreadable', '3d', 0],
  ['2d6 3', 'unreadable', '3', 4],
  ['1d6 1d20', 'unreadable', '1d20', 4],
  ['8d6 d6', 'unreadable', 'd6', 4],
  ['d20 w/adv', 'unreadable', 'w/adv', 4],
  ['4d6 L', 'unreadable', 'L', 4],
  ['4d6 best three', 'unreadable', 'best', 4],
  ['3d6 e6', 'unreadable', 'e6', 4],
  ['1d20 + str', 'unreadable', 'str', 7],
  ['1d20+5 adv', 'unreadable', 'adv', 7],
  ['1d20 hit (Advantage)', 'unreadable', '(Advantage)', 9],
  ['1d20 attack +5', 'unreadable', '+5', 12],
  ['2d6 drop lowest', 'unreadable', 'drop', 4],
  ['2k6 k útoku', 'unreadable', 'k', 4],
  ['2d6x', 'unreadable', 'x', 3],
  ['6d10f1', 'unreadable', 'f1', 4],
  ['max(2d6)', 'unreadable', 'max(2d6)', 0],
  ['max(d6,', 'unreadable', ',', 6],
  ['min(d6,2', 'unreadable', 'min(d6,2', 0],
  ['ceil(d6,2)', 'unreadable', ',2)', 7],
  ['4dFire', 'unreadable', 'ire', 3],
  ['d20+', 'unreadable', '+', 3],
  ['d20+5>=', 'unreadable', '>=', 5],
  ['d20+5>1>0', 'unreadable', '>0', 7],
  ['7d10>=8>=3', 'unreadable', '>=3', 7],
  ['d{}', 'unreadable', '{}', 1],
  ['d{1,2', 'unreadable', '{1,2', 1],
  ['d{1,2]', 'unreadable', ']', 5],
  ['d{1.5,2}', 'unreadable', '.5,2}', 3],
  ['d{3}', 'impossible', 'd{3}', 0],
  ['d{2,2}!', 'endless', 'd{2,2}!', 0],
  ['d{1,3}r2', 'pointless', 'd{1,3}r2', 0],
  ['6/d{-1,1}', 'zero-divisor', 'd{-1,1}', 2],
  ['6/(d6+1>3)', 'zero-divisor', '(d6+1>3)', 2],
  ['1d6.5', 'unreadable', '.5', 3],
  ['2d2²', 'unreadable', '²', 3],
  ['3d6!!!', 'unreadable', '!', 5],
  ['3d6r<', 'unreadable', '<', 4],
  ['4d6kh3kl1', 'unreadable', 'kl1', 6],
  ['2*(d6+1', 'unreadable', '(d6+1', 2],
  ['d6)', 'unreadable', ')', 2],
  ['1d6/2 round up', 'unreadable', 'round', 6],
  ['1d6÷2 fire (rounded up)', 'unreadable', '(rounded', 11],
  ['8d6 half', 'unreadable', 'half', 4],
  ['8d6 half damage', 'unreadable', 'half', 4],
  ['2d6 fire, doubled', 'unreadable', 'doubled', 10],
  ['2 dice', 'unreadable', '2 dice', 0],
  ['1d20 ! attack', 'ambiguous', '! attack', 5],
  ['2+1d4 !to hit', 'ambiguous', '!to hit', 6],
  ['2d20+5 d1', 'misplaced', '5 d1', 5],
  ['2d20+5kh1', 'misplaced', 'kh1', 6],
  ['(2d6+3) ro<3', 'misplaced', 'ro<3', 8],
  ['1d20+5d1', 'impossible', '5d1', 5],
  ['0d6', 'impossible', '0d6', 0],
  ['1+d1', 'impossible', 'd1', 2],
  ['2d6kh3', 'impossible', '2d6kh3', 0],
  ['2d6!!kh3', 'impossible', '2d6!!kh3', 0],
  ['2d6kh0', 'impossible', '2d6kh0', 0],
  ['1d20d4', 'impossible', '1d20d4', 0],
  ['0#d6', 'impossible', '0#', 0],
  ['3d6!>15', 'pointless', '3d6!>15', 0],
  ['4d6k3!>15', 'pointless', '4d6k3!>15', 0],
  ['1+d6!!=0', 'pointless', 'd6!!=0', 2],
  ['d6r6!', 'pointless', 'd6r6!', 0],
  ['d6r7', 'pointless', 'd6r7', 0],
  ['2d6ro<1', 'pointless', '2d6ro<1', 0],
  ['6d10>=6f11', 'pointless', '6d10>=6f11', 0],
  ['6d10r1>=6f1', 'pointless', '6d10r1>=6f1', 0],
  ['d4+d6r<7', 'endless', 'd6r<7', 3],
  ['d6!>=1', 'endless', 'd6!>=1', 0],
  ['d6r<6!', 'endless', 'd6r<6!', 0],
  ['d6ro1!>0', 'endless', 'd6ro1!>0', 0],
  ['d6/0', 'zero-divisor', '0', 3],
  ['6/(d6-1)', 'zero-divisor', '(d6-1)', 2],
  ['ceil(6/(d6>1f1+1))', 'zero-divisor', '(d6>1f1+1)', 7],
  ['6/(2d6!!kh1-20)', 'zero-divisor', '(2d6!!kh1-20)', 2],
  ['6/dF', 'zero-divisor', 'dF', 2],
  ['6/(d6!-20)', 'zero-divisor', '(d6!-20)', 2],
])('refuses %j as %s, at %j', (typed, reason, part, position) => {
  const { code, data, message } = refusal(() => parseExpression(typed));
  expect({ code, data }).toEqual({ code: 'invalid-dice', data: { reason, part, position } });
  expect(message).toContain(`"${part}"`);
});

test.each([
  ['length', 500, `d6 #${'x'.repeat(496)}`, `d6 #${'x'.repeat(497)}`],
  ['nesting', 20, `${'('.repeat(20)}d6${')'.repeat(20)}`, `${'('.repeat(21)}d6${')'.repeat(21)}`],
  ['nesting', 20, `${'ceil('.repeat(20)}d6${')'.repeat(20)}`, `${'max(1,'.repeat(21)}d6`],
  ['dice', 10_000, '5000d6+5000d6', '5000d6+5001d6'],
  ['dice', 10_000, '5000d2!', '5001d2!'],
  ['dice', 10_000, '10d1000r<1000', '11d1000r<1000'],
  ['dice', 10_000, '1666d4ro<3!>2', '1667d4ro<3!>2'],
  ['dice', 10_000, '100#100d6', '101#100d6'],
  ['sides', 1e6, 'd1000000', 'd1000001'],
  ['total', 1e15, 'd1000000*d1000000*1000', 'd1000000*d1000000*-1001/9'],
  ['total', 1e15, 'd6>1000000000000000', `d6>${'9'.repeat(400)}`],
  ['repeats', 1000, '1000#d6', '1001#d6'],
])('the limit on %s is %d', (of, limit, within, past) => {
  parseExpression(within);
  expect(refusal(() => parseExpression(past))).toMatchObject({
    code: 'limit-exceeded',
    data: { reason: 'too-large', of, limit },
  });
});

test('repeats are split off, but rollDice rolls once', () => {
  expect(parseExpression(' 6 # 4d6kh3 # stats')).toMatchObject({
    repeats: 6,
    notation: '4d6kh3',
    label: 'stats',
  });
  expectRefusal(() => rollDice('6#4d6kh3'), 'invalid-dice', /"6#".* one roll/);
  expectRefusal(() => rollDice(6), 'invalid-dice', /must be text/);
});

test("the chat's limits let in what people type", () => {
  const parse = (typed) => parseExpression(typed, CHAT_LIMITS);
  for (const typed of ['100d100', '1000d1000', '6#4d6kh3', '20#adv+5']) parse(typed);
  for (const typed of ['4d6kh3', '20d20kh10', '10d10!', '8d6', '100d100', '40d6+20d8', '30d10>=8!'])
    expect(distributionOf(parse(typed)).mean).toBeGreaterThan(0);
  for (const typed of ['10d10!!k5', '20d6>=9!!', '30d10>=6f1!', 'max(d1000,d100!,4d6kh3)'])
    expect(distributionOf(parse(typed)).mean).toBeGreaterThan(0);
  expect(refusal(() => parse('20#100d6')).data.of).toBe('dice');
  expect(refusal(() => distributionOf(parse('100d100kh50'))).data.of).toBe('work');
});

test('looksLikeDice', () => {
  const dice = '2d6,d20 to hit,D%,4dF,dF,adv+5,6#4d6,(2d6),5 + d4,3d,2 w 6,２ｄ６,2к6,-d4'.split(
    ',',
  );
  dice.push(
    'advantage',
    'max(2, d6)',
    'ceil (d6/2)',
    '10x3d6',
    '12÷d4',
    'd f',
    'k f',
    'tf',
    '2 w f',
  );
  expect(dice.filter((text) => !looksLikeDice(text))).toEqual([]);
  const words =
    ',pls,dice,d,2,2 times,the d6,again!,advice,disco,4 dice,k,#1,max,round 2,xd6'.split(',');
  expect(words.filter(looksLikeDice)).toEqual([]);
});

/** The notation reads as the same tree, wherever its parts stand in the text. */
function expectRoundTrip(parsed) {
  const tree = ({ root }) =>
    JSON.stringify(root, (key, value) => (key === 'start' || key === 'end' ? undefined : value));
  const again = parseExpression(parsed.notation);
  expect([again.notation, tree(again)]).toEqual([parsed.notation, tree(parsed)]);
}

test('what `notation` says parses to the same thing', () => {
  fc.assert(
    fc.property(expression(true), (typed) => {
      const parsed = unlessRefused(() => parseExpression(typed));
      fc.pre(parsed !== undefined);
      expectRoundTrip(parsed);
    }),
    { numRuns: 300 },
  );
});

test('any text is rolled whole, or refused with the part that is wrong', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ...'d6 2d20 4dF t w adv kh dl k d r ro L H e 0 1 3 99 1000 İ 😀 \ud800'.split(' '),
    ),
    fc.constantFrom(...'+-*/(){}[]!<>=#% \n１x÷f,', '!!', 'max(', 'ceil('),
  );
  const pieces = fc.array(piece, { maxLength: 4 }).map((all) => all.join(''));
  const damaged = fc
    .tuple(expression(true), fc.nat(20), fc.nat(2), pieces)
    .map(([text, at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut));
  let rolled = 0;
  fc.assert(
    fc.property(fc.oneof(damaged, pieces, fc.string()), (typed) => {
      const parsed = unlessRefused(() => parseExpression(typed, CHAT_LIMITS));
      if (!parsed) {
        const { part, position } = refusal(() => parseExpression(typed, CHAT_LIMITS)).data;
        return typed.startsWith(part, position) && (part !== '' || typed.trim() === '');
      }
      rolled++;
      expectRoundTrip(parsed);
      const { total } = rollExpression(parsed, seeded(typed));
      const odds = unlessRefused(() => distributionOf(parsed));
      return (
        looksLikeDice(typed) &&
        Number.isSafeInteger(total) &&
        (!odds || odds.chances.some((each) => each.total === total))
      );
    }),
    { numRuns: cases(2000) },
  );
  expect(rolled).toBeGreaterThan(50);
});
