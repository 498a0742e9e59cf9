import type { Command } from '@commander-js/extra-typings';
import { AS_CSV, AS_JSON, number, SEED } from '../flags.js';
import { roll } from '../roll.js';
import { odds } from './odds.js';

const NOTATION = `
Dice, in quotes if they have any of ! < > * ( ) { }:
  4d6kh3  2d20kl1  4d6dl1  keep or drop the highest or lowest
  adv  dis                 the better or the worse of two d20s
  3d6!  3d6!>=5            a top face, or a matching one, adds a die
  5d10!!k3                 an explosion adds to its own die
  3d6r1  3d6ro<3           roll again while it matches, or only once
  7d10>=8  6d10>=6f1       count the dice that match, less those after f
  d%  4dF                  1 to 100; Fate dice, each -1, 0 or 1
  2d{0,1,1,2}              dice with these faces
  d20+5>=15  (2d6)>4       test a total: 1 for a success, or else 0
  (2d6+3)x2  1d8/2         arithmetic; division rounds down
  ceil(1d8/2)  round(...)  division rounds up, or to the nearest
  max(d4!, d6!)  min(...)  the better or the worse of several
  d20+4 stealth            a label`;

export function addDiceCommands(program: Command): void {
  program
    .command('roll')
    .description('roll dice, and see their statistics')
    .argument('[dice...]', 'such as 3d6+2, adv+5 or 6#4d6kh3; leave it out to be asked')
    .option('--times <number>', 'how many throws', number)
    .addOption(AS_JSON)
    .addOption(SEED)
    .addHelpText('after', NOTATION)
    .action(roll);

  program
    .command('odds')
    .description('the exact chance of each total of some dice')
    .argument('<dice...>', 'such as 2d6, adv+5 or 4d6kh3')
    .addOption(AS_JSON)
    .addOption(AS_CSV)
    .addHelpText('after', NOTATION)
    .action(odds);
}
