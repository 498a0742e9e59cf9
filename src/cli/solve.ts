// The exact odds of any game.

import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { modelOf } from '../built-in/find-kit.js';
import { analyse } from '../built-in/lab.js';
import { quote, whole } from '../core/check.js';
import { isGameError, messageOf, type GameErrorData } from '../core/error.js';
import { openingStep } from '../core/move.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Scene } from '../kit/call-hooks.js';
import { actionLabel } from '../kit/choices.js';
import { titleOf } from '../kit/describe-game.js';
import { oneLine, percent } from '../kit/safe-text.js';
import { MAX_POSITIONS, MOST_POSITIONS } from '../lab/solvers/limits.js';
import type { ActionAdvice, Analysis } from '../lab/analyse/types.js';
import { AS_JSON, MAX_POSITIONS_FLAG, number } from './flags.js';
import { blaming } from './modules.js';
import { addNewerFlag, addOptionFlags, rulesFromTyped } from './option-flags.js';
import { numberedNames } from './play/players.js';
import { solutionWriter } from './solution-file.js';
import { sceneFor, type TerminalKit } from './terminal-kit.js';
import { withProgress } from './progress.js';
import { colour, filledTable, Mistake, say, sayJson, table, wrap } from './terminal.js';

export interface SolveFlags {
  readonly seats?: number;
  readonly maxPositions?: number;
  readonly out?: string | undefined;
  readonly json?: true;
}

interface BestPlay {
  readonly winChances: readonly number[];
  /** In a game with payoffs: each seat's mean at the end. */
  readonly payoffs?: readonly number[];
  /** For the first move, the best first. */
  readonly advice: readonly ActionAdvice[];
  readonly positions: number;
  readonly gap: number;
}

const MOST_ACTIONS = 10;
/** Less than this is rounding. */
export const SLIGHTEST = 1e-9;

function whyTooLarge({ reason, most }: GameErrorData): string | undefined {
  if (reason === 'too-many-positions') return `it has more than ${quote(most)} positions`;
  if (reason === 'too-much-memory') return 'its positions need too much memory';
  return reason === 'too-much-work' ? 'it has too many positions for all their throws' : undefined;
}

/** `analyse` advises a programmer, in the names of its options. */
function tooLarge(
  { options, file, usual }: TerminalKit,
  seats: number,
  error: unknown,
): Mistake | undefined {
  const data = isGameError(error) ? error.data : undefined;
  const why = data && whyTooLarge(data);
  if (!why) return undefined;
  if (data.part && file !== undefined)
    return new Mistake(messageOf(error).replace('maxPositions', '--max-positions'));
  if (seats > 1 && usual.model?.turns?.rounds) {
    return new Mistake(
      `This game is too large to solve for ${seats} players: ${why}. Solve it for one with solve --out, and --solution then plays any seat for the best mean score.`,
    );
  }
  const growing =
    typeof data.field === 'string' ? `, and its ${quote(data.field)} keeps growing` : '';
  const smaller = options.target ? 'Lower --target' : 'Make the game smaller';
  const model =
    file === undefined || typeof data.hook !== 'string'
      ? ''
      : `, leave more out with ${data.hook} in its kit's model`;
  return new Mistake(
    `This game is too large to solve: ${why}${growing}. ${smaller}${model}, or raise --max-positions.`,
  );
}

/** Solves a game under a progress bar. */
export function analysisFor(
  kit: TerminalKit,
  rules: Ruleset,
  seats: number,
  maxPositions = MAX_POSITIONS,
): Analysis {
  whole('--max-positions', maxPositions, 1, MOST_POSITIONS);
  const model = modelOf(kit, rules);
  try {
    return withProgress('Solving', (report) => {
      // A position takes one step to find and one to solve. Until all are found, the total grows.
      function onProgress(done: number, total: number): void {
        if (done < total / 2) report(total / 2, 'positions found');
        else report(done - total / 2, total / 2);
      }
      return analyse(rules, { seats, model, maxPositions, onProgress });
    });
  } catch (error) {
    throw tooLarge(kit, seats, error) ?? error;
  }
}

function answerOf({
  rules,
  seats,
  advise,
  winChances,
  values,
  hasPayoffs,
  positions,
  gap,
}: Analysis): BestPlay {
  const { state } = openingStep(rules, seats);
  const advice = state.turn === null ? [] : advise(state);
  return {
    winChances: winChances(),
    ...(hasPayoffs && { payoffs: values() }),
    advice,
    positions,
    gap,
  };
}

function unwonIn(winChances: readonly number[]): number {
  return Math.max(
    0,
    winChances.reduce((rest, chance) => rest - chance, 1),
  );
}

function seatsTable({ winChances, payoffs }: BestPlay, names: readonly string[]): string {
  if (payoffs) {
    // A solitaire that is played for its payoff always ends in a win.
    const isSure = names.length === 1 && unwonIn(winChances) < SLIGHTEST;
    return filledTable(
      payoffs.map((payoff, seat) => ({
        'Mean payoff': payoff.toFixed(4),
        'Win chance': isSure ? '' : percent(winChances[seat]!, 4),
        Player: names[seat]!,
      })),
    );
  }
  const rows = winChances.map((chance, seat) => [percent(chance, 4), names[seat]!]);
  const unwon = unwonIn(winChances);
  return table(
    ['Win chance', 'Winner'],
    unwon > SLIGHTEST ? [...rows, [percent(unwon, 4), 'Nobody']] : rows,
  );
}

/** The figure that ranks the moves is always among the columns. */
function movesTable(scene: Scene, { winChances, payoffs, advice }: BestPlay): string {
  const { state } = openingStep(scene.rules, winChances.length);
  const seat = state.turn!;
  const hasDraws =
    winChances.length > 1 && advice.some((each) => unwonIn(each.winChances) > SLIGHTEST);
  const figures = ({ winChances: chances, value }: ActionAdvice): string[] => {
    if (payoffs) return [value.toFixed(4)];
    return (hasDraws ? [chances[seat]!, unwonIn(chances), value] : [chances[seat]!]).map((chance) =>
      percent(chance, 4),
    );
  };
  const head = payoffs
    ? ['Mean payoff']
    : ['Win chance', ...(hasDraws ? ['Draw', 'With draws shared'] : [])];
  const rows = advice
    .slice(0, MOST_ACTIONS)
    .map((each) => [...figures(each), actionLabel(scene, each.action, state)]);
  return table([...head, `${scene.players[seat]!}'s first move`], rows);
}

function showAnswer(kit: TerminalKit, rules: Ruleset, answer: BestPlay): void {
  const { winChances, payoffs, advice, positions, gap } = answer;
  const scene = sceneFor(kit, rules, numberedNames(winChances.length));
  const size = `${positions.toLocaleString('en')} position${positions === 1 ? '' : 's'}`;
  say(
    `${colour.bold(oneLine(titleOf(scene)))}, with best play (${size})`,
    '',
    seatsTable(answer, scene.players),
  );
  if (advice.length > 1) say('', movesTable(scene, answer));
  if (advice.length > MOST_ACTIONS) say(`--json lists all ${advice.length}.`);
  const gain = payoffs ? gap.toFixed(4) : percent(gap, 4);
  if (gap > SLIGHTEST)
    say(
      '',
      wrap(`Best play did not settle: a player could gain up to ${gain} by another strategy.`),
    );
}

export async function solveGame(
  kit: TerminalKit,
  rules: Ruleset,
  flags: SolveFlags,
): Promise<void> {
  const { seats = rules.seats.min, maxPositions, out, json } = flags;
  const write = out === undefined ? undefined : await solutionWriter(out);
  const analysis = analysisFor(kit, rules, seats, maxPositions);
  const bytes = await write?.(analysis);
  if (json) sayJson({ options: rules.options, ...answerOf(analysis) });
  else showAnswer(kit, rules, answerOf(analysis));
  if (!bytes || json) return;
  const size = `${Math.ceil(bytes / 1000).toLocaleString('en')} kB`;
  say('', wrap(`Wrote ${oneLine(out!)} (${size}). Give it to --solution, with the same rules.`));
}

/** Returns the function that reads them once they are parsed. */
export function addSolveFlags(command: CommandUnknownOpts, kit: TerminalKit): () => SolveFlags {
  command
    .option('--seats <number>', 'how many players (default: the fewest)', number)
    .addOption(MAX_POSITIONS_FLAG);
  const out = addNewerFlag(
    command,
    kit,
    'out',
    'save the analysis, for --solution or loadAnalysis',
  );
  command.addOption(AS_JSON);
  return () => ({ ...command.opts(), out: out() });
}

export function addSolver(command: CommandUnknownOpts, kit: TerminalKit): void {
  const flags = addSolveFlags(command, kit);
  const typed = addOptionFlags(command, kit);
  command.action(() =>
    blaming(kit.file, async () => {
      await solveGame(kit, await rulesFromTyped(kit, typed()), flags());
    }),
  );
}
