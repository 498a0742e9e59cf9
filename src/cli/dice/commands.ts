import { InvalidArgumentError, type Command } from '@commander-js/extra-typings';
import { readNumber } from '../../kit/typed.js';
import { roll } from '../roll.js';

function number(text: string): number {
  const value = readNumber(text);
  if (typeof value === 'string') throw new InvalidArgumentError('It must be a whole number.');
  return value;
}

export function addDiceCommands(program: Command): void {
  program
    .command('roll')
    .description('roll dice, and see their statistics')
    .argument('[dice...]', 'such as 3d6+2; leave it out to be asked')
    .option('--times <number>', 'how many throws', number)
    .option('--json', 'print JSON')
    .option('--seed <seed>', 'any text or number, for repeatable dice')
    .action(roll);
}
