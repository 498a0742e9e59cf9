// Any policies, in any number of seats, playing on a few numbers with no states and no events.

import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { drawFace } from '../../../core/draw.js';
import { addGame } from '../../../lab/simulate/results.js';
import { blame, type Run, type Runner } from '../../../lab/simulate/run.js';
import { gameWords } from '../../../lab/strategies/streams.js';
import { startingScores } from '../../../turns/head-start.js';
import { facesOf, firstNumber, pointsAdded } from '../rules/house.js';
import { faceOf, sidesOf, tableOf, type ThrowTable } from '../rules/table.js';
import type { PigSettings } from '../rules/types.js';
import type { Holds } from '../strategies/policy.js';

const BUST = -1;
export const WIPE = -2;

/** The table in typed arrays, one row after the other. */
interface FlatTable {
  /** The points of each throw, or BUST or WIPE. */
  readonly points: Int32Array;
  readonly nextRow: Uint8Array;
  /** The sides of each die, if all are alike and not weighted; otherwise 0. */
  readonly plainSides: number;
}

export function flatten({ dice, rows }: ThrowTable): FlatTable {
  const effects = rows.flat();
  return {
    points: Int32Array.from(effects, (effect) =>
      effect === 'bust' ? BUST : effect === 'wipe' ? WIPE : pointsAdded(effect),
    ),
    nextRow: Uint8Array.from(effects, (effect) => (typeof effect === 'object' ? 1 : 0)),
    plainSides: typeof dice[0] === 'number' && dice.every((die) => die === dice[0]) ? dice[0] : 0,
  };
}

/** A die with more numbers than this is searched for its face instead. */
const MOST_LISTED = 2 ** 16;

/** Throws any dice, and gives the place of the throw in the flat table. */
function thrower({ dice }: ThrowTable): (generator: RandomGenerator, row: number) => number {
  const sides = dice.map(sidesOf);
  const faces = dice.map(facesOf);
  const shown = dice.map((die, i) => {
    const byNumber = new Uint8Array(sides[i]! <= MOST_LISTED ? sides[i]! + 1 : 0);
    for (let face = 1; face <= faces[i]!; face++) byNumber.fill(face, firstNumber(die, face));
    return byNumber;
  });
  return (generator, row) => {
    let index = row;
    for (let i = 0; i < sides.length; i++) {
      const number = drawFace(generator, sides[i]!);
      index = index * faces[i]! + (shown[i]![number] ?? faceOf(dice[i]!, number)) - 1;
    }
    return index;
  };
}

function bestOther(scores: readonly number[], seat: number): number {
  let best = 0;
  for (let other = 0; other < scores.length; other++)
    if (other !== seat && scores[other]! > best) best = scores[other]!;
  return best;
}

export function policyRunner(
  run: Run,
  options: PigSettings,
  { points, nextRow, plainSides }: FlatTable,
  policies: readonly Holds[],
): Runner {
  const { seed, maxMoves } = run;
  const { target, opening = 0 } = options;
  const table = tableOf(options);
  const throwDice = thrower(table);
  const diceCount = table.dice.length;
  const mustRoll = table.mustRoll === true;
  const exact = options.overshoot === 'busts';
  const equalTurns = options.ending === 'equal-turns';
  const start = startingScores(options, policies.length);
  const scores = [...start];
  const last = policies.length - 1;

  return (index, tally) => {
    const generator = xoroshiro128plusFromState(gameWords(seed, index));
    for (let each = 0; each <= last; each++) scores[each] = start[each]!;
    let winner: number | undefined;
    let seat = 0;
    let moves = 0;
    try {
      for (; winner === undefined && moves < maxMoves; seat = seat === last ? 0 : seat + 1) {
        const holds = policies[seat]!;
        const score = scores[seat]!;
        const opponent = bestOther(scores, seat);
        const winning = Math.max(target, opponent + 1) - score;
        const least = Math.max(score === 0 ? opening : 0, opponent < target ? 0 : opponent - score);
        for (let turnTotal = 0, row = 0; ++moves <= maxMoves;) {
          if (
            turnTotal >= least &&
            !(mustRoll && row === 1) &&
            (turnTotal >= winning || holds(score, opponent, turnTotal, row))
          ) {
            scores[seat] = score + turnTotal;
            break;
          }
          let thrown = row;
          if (plainSides > 0) {
            thrown = thrown * plainSides + drawFace(generator, plainSides) - 1;
            for (let more = diceCount - 1; more > 0; more--)
              thrown = thrown * plainSides + drawFace(generator, plainSides) - 1;
          } else {
            thrown = throwDice(generator, row);
          }
          const added = points[thrown]!;
          if (added < 0) {
            if (added === WIPE) scores[seat] = 0;
            break;
          }
          turnTotal += added;
          if (exact && turnTotal > winning) break;
          row = nextRow[thrown]!;
        }
        if (equalTurns && seat < last) continue;
        const leader = equalTurns ? scores.indexOf(Math.max(...scores)) : seat;
        if (scores[leader]! >= target && scores[leader]! > bestOther(scores, leader))
          winner = leader;
      }
    } catch (error) {
      throw blame(error, seat, index);
    }
    addGame(tally, winner, moves, maxMoves);
  };
}
