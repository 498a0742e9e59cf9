import { Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { LEVELS } from '../games/pig/computer.js';
import { ENDINGS } from '../games/pig/rules.js';
import { UNTILS } from '../games/race/rules.js';
import { VARIANT_NAMES } from '../games/pig/variants.js';
import { readNumber } from '../kit/typed.js';
import { addDiceCommands } from './dice/commands.js';
import { playPig } from './pig.js';
import { playRace } from './race.js';
import { reviewFile } from './pig/review.js';
import { solvePig } from './pig/solve.js';
import { complain } from './terminal.js';
import { runTournament, STRATEGIES } from './pig/tournament.js';

/** Set by the build. */
declare const PACKAGE_VERSION: string;

function number(text: string): number {
  const value = readNumber(text);
  if (typeof value === 'string') throw new InvalidArgumentError('It must be a whole number.');
  return value;
}

function filled(text: string): string {
  if (!text) throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

const target = new Option('--target <points>', 'the points to win').argParser(number);
const variant = new Option('--variant <name>', 'what each throw does').choices(VARIANT_NAMES);
const sides = new Option('--sides <number>', 'the sides of each die').argParser(number);
const ending = new Option('--ending <name>', 'when the game ends').choices(ENDINGS);
const seed = new Option('--seed <seed>', 'any text or number, for repeatable dice');
const save = new Option(
  '--save <file>',
  'save after each move, and resume if the file exists',
).argParser(filled);
const json = new Option('--json', 'print JSON');

export const program = new Command('roll-or-hold')
  .description('Dice games in the terminal. With no command, it plays Pig.')
  .version(PACKAGE_VERSION)
  .exitOverride()
  .configureOutput({
    outputError(text) {
      complain(text.replace(/^error: /, ''));
    },
  });

program
  .command('pig')
  .description('play Pig with friends, or against the computer')
  .option('--players <names>', 'names with commas between: Ada,Bo', filled)
  .addOption(
    new Option('--computer [level]', 'add the computer, normal by default').choices(LEVELS),
  )
  .addOption(target)
  .addOption(variant)
  .addOption(sides)
  .addOption(ending)
  .addOption(seed)
  .addOption(save)
  .action(playPig);

program
  .command('race')
  .description('play The Game of Dice, a race for 2 to 100 players')
  .option('--players <number|names>', 'how many, or their names: 4 or Ada,Bo,Cy', filled)
  .addOption(target)
  .addOption(new Option('--until <who>', 'who must finish for the game to end').choices(UNTILS))
  .addOption(seed)
  .addOption(save)
  .action(playRace);

addDiceCommands(program);

program
  .command('solve')
  .description("the first player's exact chance in Pig, or advice for a position")
  .option('--score <points>', 'your banked score', number)
  .option('--opponent <points>', "your opponent's banked score", number)
  .option('--turn-total <points>', 'the points at stake', number)
  .option('--after-six', 'the last throw was a 6, which matters in two-sixes')
  .addOption(target)
  .addOption(variant)
  .addOption(sides)
  .addOption(json)
  .action(solvePig);

program
  .command('tournament')
  .description('play Pig strategies against each other in every seating')
  .argument('<strategies...>', STRATEGIES)
  .option('--seats <number>', 'players in each match (default: 2)', number)
  .option('--games <number>', 'games in each simulated match (default: 10000)', number)
  .option(
    '--max-moves <number>',
    'moves before a simulated game is given up (default: 10000)',
    number,
  )
  .addOption(target)
  .addOption(variant)
  .addOption(sides)
  .addOption(ending)
  .addOption(seed)
  .addOption(json)
  .addOption(new Option('--csv', 'print CSV').conflicts('json'))
  .action(runTournament);

program
  .command('review')
  .description('find the mistakes in a saved game of two-player Pig')
  .argument('<file>', 'a file that pig --save or save() wrote')
  .addOption(json)
  .action(reviewFile);
