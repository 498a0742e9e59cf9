import fc from 'fast-check';
import { unwinnable } from '../../../src/games/pig/odds/reach.js';
import { houseRule, pig } from '../../../src/entries/index.js';
import { VARIANTS } from '../../helpers.js';

export const forced = (points) => ({ points, mustRoll: true });
/** One die, with the worth of each face. */
export const die = (...worths) => houseRule([worths.length], ([face]) => worths[face - 1]);

export const doublesRollOn = houseRule([6, 6], ([a, b]) => {
  if (a === 1 || b === 1) return a === b ? 'wipe' : 'bust';
  return a === b ? forced(a + b) : a + b;
});

export const loaded = houseRule([[1, 1, 1, 1, 1, 2]], ([face]) => (face === 1 ? 'bust' : face));

// The counts are those of one pig in John Kern's 6,000 throws: two sides, and then four poses.
const PIG = [1796, 2063, 551, 1354, 184, 29];
const POSES = [0, 0, 5, 5, 10, 15];
export const pigShaped = houseRule([PIG, PIG, [5977, 23]], ([a, b, touch]) => {
  if (touch === 2) return 'wipe';
  if (a <= 2 && b <= 2) return a === b ? 1 : 'bust';
  return (POSES[a - 1] + POSES[b - 1]) * (a === b ? 2 : 1);
});

const points = fc.oneof({ weight: 9, arbitrary: fc.nat(5) }, fc.constant(40));
const worth = fc.oneof(
  { weight: 5, arbitrary: points },
  { weight: 2, arbitrary: points.map(forced) },
  { weight: 2, arbitrary: fc.constant('bust') },
  { weight: 2, arbitrary: fc.constant('wipe') },
);
const anyDie = (faces) =>
  fc.oneof(
    fc.integer({ min: 2, max: faces }),
    fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: faces }),
  );
const house = fc
  .oneof({ weight: 4, arbitrary: fc.tuple(anyDie(5)) }, fc.tuple(anyDie(2), anyDie(2)))
  .chain((dice) => {
    const length = dice.reduce((product, each) => product * (each.length ?? each), 1);
    const throws = fc.array(worth, { minLength: length, maxLength: length });
    return throws.map((list) => ({ version: 1, dice, throws: list }));
  });

/** Pig that can be won, with a small house rule or a variant, and any of the other options. */
export const houseRules = ({ target: largest = 9, endings = ['first'] } = {}) =>
  fc
    .record({
      dice: fc.oneof(
        { weight: 5, arbitrary: fc.record({ house }) },
        fc
          .constantFrom(...VARIANTS)
          .map((variant) => ({ variant, sides: variant === 'two-sixes' ? 6 : 3 })),
      ),
      target: fc.noBias(fc.integer({ min: 1, max: largest })),
      ending: fc.constantFrom(...endings),
      opening: fc.oneof(fc.constant(0), fc.nat(largest)),
      overshoot: fc.constantFrom('wins', 'busts'),
      headStart: fc.array(fc.nat(largest), { maxLength: 3 }),
    })
    .map(({ dice, target, ending, opening, overshoot, headStart }) =>
      pig({
        ...dice,
        target,
        ending,
        opening: opening % (target + 1),
        overshoot: ending === 'first' ? overshoot : 'wins',
        headStart: headStart.map((score) => score % target),
      }),
    )
    .filter(({ options }) => !unwinnable(options, 2));
