// What each move of a saved game cost, against the best play.

import type { Command } from '@commander-js/extra-typings';
import { review } from '../../built-in/lab.js';
import { messageOf } from '../../core/error.js';
import type { Game } from '../../core/game.js';
import { attempt, type Scene } from '../../kit/call-hooks.js';
import { actionLabel } from '../../kit/choices.js';
import { titleOf } from '../../kit/describe-game.js';
import { oneLine } from '../../kit/safe-text.js';
import { checkReviewable, type MoveReview } from '../../lab/analyse/review.js';
import { percent, plural } from '../figures.js';
import { AS_JSON, filled, MAX_POSITIONS_FLAG } from '../flags.js';
import { findGame, KITS } from '../games.js';
import { blaming } from '../modules.js';
import { quickReview } from '../pig/kit.js';
import { readGame } from '../save-file.js';
import { checkSeats, readSolution } from '../solution-file.js';
import { analysisFor, SLIGHTEST } from '../analysis.js';
import { sceneFor, type TerminalKit } from '../terminal-kit.js';
import { withProgress } from '../progress.js';
import { colour, filledTable, LINE, Mistake, say, sayJson } from '../terminal.js';

interface ReviewFlags {
  readonly game?: string;
  readonly solution?: string;
  readonly maxPositions?: number;
  readonly json?: true;
}

interface GameReview {
  /** Pig's fast solver gives no `values`. */
  readonly moves: readonly (Omit<MoveReview, 'values' | 'valuesAfter'> & Partial<MoveReview>)[];
  readonly hasPayoffs: boolean;
}

function reviewOf(
  kit: TerminalKit,
  game: Game,
  { solution, maxPositions }: ReviewFlags,
): GameReview {
  // Before the long wait for a solution.
  checkReviewable(game.rules);
  const quick = solution === undefined && withProgress('Solving', () => quickReview(game));
  if (quick) return { moves: quick, hasPayoffs: false };
  const seats = game.players.length;
  const analysis =
    solution === undefined
      ? analysisFor(kit, game.rules, seats, maxPositions)
      : readSolution(solution, kit, game.rules);
  if (solution !== undefined) checkSeats(solution, analysis, seats);
  const moves = withProgress('Reviewing', () => review(game, analysis));
  return { moves, hasPayoffs: analysis.hasPayoffs };
}

/** Where the table is too wide, the player and the scores become a heading over each turn. */
function movesTable(rows: readonly Readonly<Record<string, string>>[]): string {
  const whole = filledTable(rows);
  // The first line may hold colour codes.
  if (
    whole
      .split('\n')
      .slice(1)
      .every(({ length }) => length <= LINE)
  )
    return whole;
  const [head, ...lines] = filledTable(
    rows.map((row) => ({ ...row, Scores: '', Player: '' })),
  ).split('\n');
  const turns = rows.map(({ Player, Scores }) =>
    oneLine(Scores ? `${Player!}, at ${Scores}` : Player!),
  );
  const body = lines.flatMap((line, i) =>
    turns[i] === turns[i - 1] ? [line] : [colour.dim(turns[i]), line],
  );
  return [head, ...body].join('\n');
}

function reviewTables(scene: Scene, { moves, hasPayoffs }: GameReview): string[] {
  const { kit, players, context } = scene;
  const costText = (cost: number): string => (hasPayoffs ? cost.toFixed(2) : percent(cost, 2));
  const rows = moves.map(({ move, state, winChances, values, best, cost }, index) => {
    const { seat } = move;
    const moverFirst = players.map((_, i) => (seat + i) % players.length);
    const scores =
      kit.score && attempt(scene, () => moverFirst.map((each) => kit.score!(state, each)));
    const dice = attempt(scene, () =>
      kit.diceOnTable?.(state, [], context)?.map(({ face, text }) => text ?? face),
    );
    const { turnTotal } = state as { turnTotal?: unknown };
    const isMistake = cost > SLIGHTEST;
    const better = (): string => (move.type === 'left' ? 'Stay' : actionLabel(scene, best, state));
    return {
      Move: String(index + 1),
      Scores: scores?.join('-') ?? '',
      'At stake': typeof turnTotal === 'number' && state.turn === seat ? String(turnTotal) : '',
      Dice: dice?.join(' ') ?? '',
      'Win chance': hasPayoffs ? '' : percent(winChances[seat]!),
      'Mean payoff': hasPayoffs ? values![seat]!.toFixed(2) : '',
      Played: move.type === 'left' ? 'Leave' : actionLabel(scene, move.action, state),
      Better: isMistake ? better() : '',
      Cost: isMistake ? costText(cost) : '',
      Player: players[seat]!,
    };
  });
  const totals = players.map((name, seat) => {
    const mistakes = moves.filter(({ move, cost }) => move.seat === seat && cost > SLIGHTEST);
    return {
      Mistakes: String(mistakes.length),
      'Total cost': costText(mistakes.reduce((sum, { cost }) => sum + cost, 0)),
      Player: name,
    };
  });
  return [...(rows.length > 0 ? ['', movesTable(rows)] : []), '', filledTable(totals)];
}

function readSave(file: string, kits: readonly TerminalKit[]): Game {
  try {
    return readGame(
      file,
      kits.map(({ source }) => source),
    );
  } catch (error) {
    const why = messageOf(error);
    if (kits !== KITS || !why.includes('Its id must be')) throw error;
    throw new Mistake(`${why} For a game of your own, give its module with --game.`);
  }
}

async function reviewFile(file: string, flags: ReviewFlags): Promise<void> {
  const kits = flags.game === undefined ? KITS : [await findGame(flags.game)];
  const game = readSave(file, kits);
  const kit = kits.find(({ usual }) => usual.id === game.rules.id)!;
  await blaming(kit.file, () => {
    const found = reviewOf(kit, game, flags);
    const { moves } = found;
    if (flags.json) {
      sayJson({ options: game.rules.options, players: game.players, moves });
      return;
    }
    const scene = sceneFor(kit, game.rules, game.players);
    const title = `${titleOf(scene)}, ${plural(moves.length, 'move')}`;
    say(colour.bold(oneLine(title)), ...reviewTables(scene, found));
  });
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('find the mistakes in a saved game')
    .argument('<file>', 'a file that --save or save() wrote')
    .option('--game <module>', 'the game, if it is your own', filled)
    .option('--solution <file>', 'what solve --out wrote, in place of solving again', filled)
    .addOption(MAX_POSITIONS_FLAG)
    .addOption(AS_JSON)
    .action(reviewFile);
}
