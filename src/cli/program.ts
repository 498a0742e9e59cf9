import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { isGameError } from '../core/error.js';
import { addDiceCommands } from './dice/commands.js';
import { addReview } from './experiments/review.js';
import { addSimulate } from './experiments/simulate.js';
import { addTournament } from './experiments/tournament.js';
import { builtInCalled, findGame, GAME_HELP, KITS } from './games.js';
import { PIG } from './pig/kit.js';
import { addPigSolver } from './pig/solve.js';
import { addPlayer, summaryOf } from './play/command.js';
import { addReport } from './report/command.js';
import { addSolver } from './solve.js';
import { loadGame, type TerminalKit } from './terminal-kit.js';
import { complain, Mistake, Quit, takeAnswersFrom } from './terminal.js';
import { addVerifyCommand } from './verify.js';
import { addWeb } from './web/command.js';

/** Set by the build. */
declare const PACKAGE_VERSION: string;

const ABOUT_PROGRAM = ['-h', '--help', '-V', '--version'];
const OTHER_GAMES = KITS.slice(1).map(({ name }) => name);
const WELCOME = `For other games, such as ${OTHER_GAMES.join(', ')}, see roll-or-hold --help.`;

/**
 * The first word that is neither a flag nor a flag's value, and the other words. The parser cannot
 * find it, because which flags there are depends on that word.
 */
function firstOperand(
  words: readonly string[],
  commands: readonly CommandUnknownOpts[],
  isOperand: (word: string) => boolean,
): [string | undefined, readonly string[]] {
  const known = commands.flatMap(({ options }) => options);
  for (let i = 0; i < words.length; i++) {
    const word = words[i]!;
    if (!word.startsWith('-')) return [word, words.toSpliced(i, 1)];
    const option = known.find(({ long }) => long === word);
    const next = words[i + 1] ?? '-';
    const isAlone =
      word.includes('=') ||
      [...ABOUT_PROGRAM, '--'].includes(word) ||
      option?.isBoolean() === true ||
      (option?.optional === true && (next.startsWith('-') || isOperand(next)));
    if (!isAlone) i++;
  }
  return [undefined, words];
}

/** What follows `--game`, which has to be known before parsing too. */
function flaggedGame(words: readonly string[]): string | undefined {
  const at = words.findLastIndex((word) => /^--game($|=)/.test(word));
  return words[at] === '--game' ? words[at + 1] : words[at]?.slice('--game='.length);
}

/** The game whose options are among the command's flags, if it names one. */
async function gameOf(
  command: string | undefined,
  words: readonly string[],
  commands: readonly CommandUnknownOpts[],
): Promise<TerminalKit | undefined> {
  const game =
    command === 'tournament' ? flaggedGame(words) : firstOperand(words, commands, existsSync)[0];
  if (game === undefined) return undefined;
  if (command === 'play')
    return (existsSync(game) ? undefined : builtInCalled(game)) ?? loadGame(game);
  return ['solve', 'simulate', 'tournament', 'report'].includes(command!)
    ? findGame(game)
    : undefined;
}

/** `typed` is the command that was named, if any, and `game` is the one that it takes its flags from. */
function programOf(typed?: string, game?: TerminalKit): Command {
  const gameFor = (command: string): TerminalKit | undefined =>
    command === typed ? game : undefined;
  const program = new Command('roll-or-hold')
    .description(`Dice games in the terminal. The default command is ${PIG.name}.`)
    .version(PACKAGE_VERSION)
    .exitOverride()
    // With its arguments, a command leaves no room in 80 columns for what it does.
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({
      outputError(text) {
        complain(text.replace(/^error: /, ''));
      },
    });

  const welcome = typed === undefined ? WELCOME : undefined;
  for (const kit of KITS)
    addPlayer(program.command(kit.name).description(summaryOf(kit)), kit, welcome);
  const play = program
    .command('play')
    .description('play a game of your own')
    .argument('<file>', 'a module whose default export is a kit, a factory or a ruleset');
  const played = gameFor('play');
  if (played) addPlayer(play, played);
  else play.addHelpText('after', "\nGive the file too, to see the game's own flags.");

  addDiceCommands(program);
  const solve = program
    .command('solve')
    .description("each player's exact chance with best play, and the best move")
    .argument('[game]', GAME_HELP);
  const solved = gameFor('solve') ?? PIG;
  (solved === PIG ? addPigSolver : addSolver)(solve, solved);
  addSimulate(program, gameFor('simulate') ?? PIG);
  addTournament(program, gameFor('tournament') ?? PIG);
  addReport(program, gameFor('report') ?? PIG);
  addReview(program);
  addVerifyCommand(program);
  addWeb(program);
  return program;
}

async function parse(words: readonly string[]): Promise<void> {
  const { commands } = programOf();
  const isCommand = (word: string): boolean => commands.some((each) => each.name() === word);
  const [named, rest] = firstOperand(words, commands, isCommand);
  const program = programOf(named, await gameOf(named, rest, commands));
  const command = named ?? (ABOUT_PROGRAM.includes(words[0]!) ? undefined : PIG.name);
  await program.parseAsync(command === undefined ? rest : [command, ...rest], { from: 'user' });
}

/** Runs a command, with the answers to its questions in `input`. Returns its exit status. */
export async function run(words: readonly string[], input: Readable): Promise<number> {
  takeAnswersFrom(input);
  try {
    await parse(words);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError || error instanceof Quit) return error.exitCode;
    if (!(error instanceof Mistake || isGameError(error))) throw error;
    complain(error.message);
    return 1;
  }
}
