// The flags that every game has.

import { Option, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { usualLevel } from '../../kit/check-kit.js';
import { withAnalysis } from '../../kit/computer.js';
import { titleOf } from '../../kit/describe-game.js';
import type { Chosen } from '../../kit/options.js';
import type { Analysis } from '../../lab/analyse/types.js';
import { fileFlag, filled, SEED } from '../flags.js';
import { blaming } from '../modules.js';
import { addNewerFlag, addOptionFlags, readChosen, rulesFromFlags } from '../option-flags.js';
import { writeGame } from '../save-file.js';
import { checkPlayable, openSolution, readSolution, SOLUTION_HELP } from '../solution-file.js';
import { sceneFor, type TerminalKit } from '../terminal-kit.js';
import { colour } from '../terminal.js';
import { playOut } from './loop.js';
import { resume } from './resume.js';
import { newGame, type PlayFlags } from './setup.js';
import { showLines } from './show.js';

export function summaryOf(kit: TerminalKit): string {
  const { usual } = kit;
  const { min, max } = usual.seats;
  return `play ${titleOf(sceneFor(kit, usual))}, for ${min} to ${max} players`;
}

async function playGame(
  game: TerminalKit,
  chosen: Chosen,
  flags: PlayFlags,
  welcome?: string,
): Promise<void> {
  const { solution, save } = flags;
  const saved = resume(game, chosen, flags);
  // A bad flag or file is refused before any question is asked.
  let analysis: Analysis | undefined;
  if (solution !== undefined)
    analysis = saved
      ? readSolution(solution, game, saved.rules)
      : openSolution(solution, game, chosen);
  const rules = saved?.rules ?? analysis?.rules ?? rulesFromFlags(game, chosen);
  const kit = analysis ? withAnalysis(game, analysis) : game;
  if (welcome && !saved && flags.players === undefined) {
    showLines([titleOf(sceneFor(kit, rules))], colour.bold);
    showLines([welcome, '']);
  }
  const start = saved ?? (await newGame(kit, rules, chosen, flags));
  if (analysis) checkPlayable(solution!, analysis, start.players.length);
  if (!saved) await writeGame(save, start);
  await playOut(kit, start, flags, saved !== undefined);
}

/** Makes `command` play the game. `welcome` comes before its first question. */
export function addPlayer(command: CommandUnknownOpts, kit: TerminalKit, welcome?: string): void {
  const level = usualLevel(kit);
  if (kit.numberIsName)
    command.option('--players <names>', 'who plays: Ada,Bo or Ada,computer', filled);
  else command.option('--players <names|number>', 'who plays, or how many: Ada,Bo or 4', filled);
  if (level !== undefined) {
    const computer = new Option('--computer [level]', `add the computer, ${level} by default`);
    command.addOption(computer.choices(Object.keys(kit.opponents)));
  }
  command
    .addOption(SEED)
    .option('--save <file>', 'save after each move, and resume if the file exists', filled);
  const solution = addNewerFlag(command, kit, 'solution', (flag) => fileFlag(flag, SOLUTION_HELP));
  const typed = addOptionFlags(command, kit);

  command.action(() =>
    blaming(kit.file, async () => {
      const flags: PlayFlags = { ...command.opts(), solution: solution() as string | undefined };
      await playGame(kit, await readChosen(kit, typed()), flags, welcome);
    }),
  );
}
