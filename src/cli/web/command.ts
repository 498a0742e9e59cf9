// roll-or-hold web: the page, for any games.

import { statSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from '@commander-js/extra-typings';
import { quote } from '../../core/check.js';
import { GAME_HELP, KITS } from '../games.js';
import { Mistake, say } from '../terminal.js';
import { bundlePage, findEsbuild, PAGE } from './bundle.js';
import { serve } from './serve.js';
import { writeSite } from './site.js';

const OURS = KITS.map(({ name }) => name);
/** A browser keeps games by the page's address, so this must stay. */
const PORT = 5173;

function moduleOf(game: string): string {
  if (OURS.includes(game)) return `${PAGE}games/${game}.js`;
  if (statSync(game, { throwIfNoEntry: false })?.isFile()) return game;
  throw new Mistake(`There is no game or file called ${quote(game)}. Use ${GAME_HELP}.`);
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('It must be a whole number up to 65535.');
}

export function addWeb(program: Command): void {
  const port = new Option('--port <number>', 'where to serve it, on this machine only');
  program
    .command('web')
    .description('play in a browser, or write a site for any host')
    .argument('[games...]', `${GAME_HELP} (default: all of ours)`)
    .addOption(port.argParser(portOf).default(PORT).conflicts('out'))
    .option('--out <folder>', 'write static files there, and serve nothing')
    .action(async (games, { port, out }) => {
      const modules = (games.length > 0 ? games : OURS).map(moduleOf);
      await findEsbuild();
      if (out === undefined) return serve(modules, port);
      writeSite(out, await bundlePage(modules, false));
      say(`Wrote the page to ${out}. Any static host can serve it, under any path.`);
    });
}
