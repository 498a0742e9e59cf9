// Strategies against each other, in every seating.

import type { Command } from '@commander-js/extra-typings';
import { quote } from '../../core/check.js';
import { titleOf } from '../../kit/describe-game.js';
import { oneLine } from '../../kit/safe-text.js';
import {
  awaitSchedule,
  schedule,
  type TournamentMatch,
  type TournamentResult,
} from '../../lab/simulate/tournament.js';
import { percent, rateText } from '../figures.js';
import { number } from '../flags.js';
import { GAME_HELP } from '../games.js';
import { rulesFromTyped } from '../option-flags.js';
import { pigShortcuts } from '../pig/kit.js';
import { sceneFor, type TerminalKit } from '../terminal-kit.js';
import { awaitProgress } from '../progress.js';
import { colour, filledTable, Mistake, say, sayJson } from '../terminal.js';
import { csvOf } from './csv.js';
import { addRunFlags, type ExperimentRun } from './run.js';
import { strategyHelp } from './strategies.js';

const isEverDrawn = ({ draws }: TournamentMatch): boolean => draws > 0;

/** One row for each seat of each match. */
export function resultCsv({ matches }: TournamentResult): string {
  const hasDraws = matches.some(isEverDrawn);
  const rows = matches.flatMap(({ players, winRates, intervals, ...rest }, match) =>
    players.map((name, seat) => {
      const [low, high] = intervals?.[seat] ?? [];
      return Object.entries({
        match: match + 1,
        seat,
        strategy: name,
        win_rate: winRates[seat],
        low,
        high,
        unfinished: rest.unfinished,
        method: rest.method,
        ...(hasDraws && { draws: rest.draws }),
        ...(rest.payoffs && { payoff: rest.payoffs[seat] }),
      });
    }),
  );
  return csvOf(rows);
}

/** A solitaire that is played for its payoff always ends in a win. */
const isSure = ({ winRates, payoffs }: TournamentMatch): boolean =>
  payoffs !== undefined && winRates.length === 1 && winRates[0] === 1;

function matchRow(match: TournamentMatch, hasRates: boolean): Record<string, string> {
  const { players, winRates, intervals, method, draws, unfinished, payoffs = [] } = match;
  const note = (rate: number, what: string): string =>
    rate > 0 ? ` (${percent(rate, 2)} ${what})` : '';
  return {
    ...Object.fromEntries([
      ...(hasRates ? winRates : []).map(
        (rate, seat) => [`Seat ${seat}`, rateText(rate, intervals?.[seat])] as const,
      ),
      ...payoffs.map((payoff, seat) => [`Payoff ${seat}`, payoff.toFixed(2)] as const),
    ]),
    Method: method,
    'Match, in seat order':
      players.join(' v ') + note(draws, 'drawn') + note(unfinished, 'unfinished'),
  };
}

export function resultTables({ standings, matches }: TournamentResult): string {
  const hasDraws = matches.some(isEverDrawn);
  const hasRates = !matches.every(isSure);
  const ranking = standings.map(({ name, winRate, drawRate, payoff }, i) => ({
    Rank: String(i + 1),
    'Mean payoff': payoff?.toFixed(2) ?? '',
    'Win rate': hasRates ? percent(winRate, 2) : '',
    Draws: hasDraws ? percent(drawRate, 2) : '',
    Strategy: name,
  }));
  const rows = matches.map((match) => matchRow(match, hasRates));
  return `${filledTable(ranking)}\n\n${filledTable(rows)}`;
}

async function runTournament(run: ExperimentRun, names: readonly string[]): Promise<void> {
  const { kit, typed, flags, options, saved } = run;
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) throw new Mistake(`${quote(twice)} is entered twice.`);
  const rules = saved?.rules ?? (await rulesFromTyped(kit, typed));
  const { seats = Math.min(Math.max(2, saved?.seats ?? rules.seats.min), rules.seats.max) } = flags;
  const experiment = await run.prepare(rules, { typed, names, seats, isMeasured: false });

  const result = await awaitProgress('Playing', (onProgress) =>
    awaitSchedule(
      schedule(pigShortcuts, rules, experiment.strategies, { ...options, seats, onProgress }),
      (match) =>
        run.play(experiment, { ...options, players: match.players }, (done) => {
          match.options.onProgress?.(done, options.games);
        }),
    ),
  );
  if (flags.json) sayJson(result);
  else if (flags.csv) say(resultCsv(result));
  else say(colour.bold(oneLine(titleOf(sceneFor(kit, rules)))), '', resultTables(result));
}

export function addTournament(program: Command, kit: TerminalKit): void {
  const command = program
    .command('tournament')
    .description('play strategies against each other in every seating')
    .argument('<strategies...>', strategyHelp(kit))
    .option('--game <game>', `${GAME_HELP} (default: pig)`)
    .option('--seats <number>', 'players in each match (default: 2)', number);
  const perform = addRunFlags(command, kit);
  command.action((names) => perform((run) => runTournament(run, names)));
}
