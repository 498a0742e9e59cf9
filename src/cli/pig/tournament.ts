import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { stringify } from 'csv-stringify/sync';
import { quote } from '../../core/check.js';
import { messageOf } from '../../core/error.js';
import { optimal } from '../../games/pig/exact/solve.js';
import { holdAt, keepPace } from '../../games/pig/policy.js';
import { randomPlay, type Strategy } from '../../lab/strategy.js';
import { tournament } from '../../games/lab.js';
import type { TournamentMatch, TournamentResult } from '../../lab/tournament.js';
import type { PigOptions, PigRules } from '../../games/pig/types.js';
import { pig } from '../../games/pig/rules.js';
import { oneLine, percent } from '../../kit/clean.js';
import { title } from '../../games/describe.js';
import { colour, Mistake, say, table, withProgress } from '../terminal.js';

interface Flags extends PigOptions {
  readonly seats?: number;
  readonly games?: number;
  readonly maxMoves?: number;
  readonly seed?: string;
  readonly json?: true;
  readonly csv?: true;
}

const NAMED = new Map<string, Strategy<PigRules>>([
  ['keep-pace', keepPace],
  ['optimal', optimal],
  ['random', randomPlay],
]);

export const STRATEGIES =
  'hold-at-N, keep-pace, optimal, random, or a module such as ./mine.mjs or ./mine.mjs#name';

async function findStrategy(name: string): Promise<Strategy<PigRules>> {
  const points = /^hold-at-(\d+)$/.exec(name)?.[1];
  const builtIn = points ? holdAt(Number(points)) : NAMED.get(name);
  if (builtIn) return builtIn;

  const [, file = name, exported = 'default'] =
    (existsSync(name) ? null : /^(.+)#(\w+)$/.exec(name)) ?? [];
  if (!existsSync(file))
    throw new Mistake(`There is no strategy or file called ${quote(name)}. Use ${STRATEGIES}.`);
  let exports: Record<string, unknown>;
  try {
    exports = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
  } catch (error) {
    throw new Mistake(`Cannot load ${file}: ${messageOf(error)}`);
  }
  if (typeof exports[exported] !== 'function')
    throw new Mistake(`${file} does not export a function as ${quote(exported)}.`);
  return exports[exported] as Strategy<PigRules>;
}

/** One row for each seat of each match. */
function csv({ matches }: TournamentResult): string {
  const rows = matches.flatMap(({ players, winRates, intervals, method, unfinished }, match) =>
    players.map((name, seat) => {
      const [low, high] = intervals?.[seat] ?? [];
      return {
        match: match + 1,
        seat,
        strategy: oneLine(name),
        win_rate: winRates[seat],
        low,
        high,
        unfinished,
        method,
      };
    }),
  );
  return stringify(rows, { header: true, escape_formulas: true }).trimEnd();
}

function matchRow({ players, winRates, intervals, method, unfinished }: TournamentMatch): string[] {
  const margin = (seat: number): string =>
    intervals ? ` ±${(50 * (intervals[seat]![1] - intervals[seat]![0])).toFixed(2)}` : '';
  const note = unfinished > 0 ? ` (${percent(unfinished, 2)} unfinished)` : '';
  return [
    ...winRates.map((rate, seat) => percent(rate, 2) + margin(seat)),
    method,
    players.join(' v ') + note,
  ];
}

export async function runTournament(names: readonly string[], flags: Flags): Promise<void> {
  const { seats = 2, games, maxMoves, seed, json, csv: asCsv, ...options } = flags;
  const rules = pig(options);
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) throw new Mistake(`${quote(twice)} is entered twice.`);
  const entrants: [string, Strategy<PigRules>][] = [];
  for (const name of names) entrants.push([name, await findStrategy(name)]);

  const result = withProgress('Playing', (onProgress) =>
    tournament(rules, Object.fromEntries(entrants), { seats, games, maxMoves, seed, onProgress }),
  );
  if (json || asCsv) {
    say(json ? JSON.stringify(result) : csv(result));
    return;
  }
  const seatNames = Array.from({ length: seats }, (_, seat) => `Seat ${seat}`);
  say(
    colour.bold(title(rules)),
    '',
    table(
      ['Rank', 'Win rate', 'Strategy'],
      result.standings.map(({ name, winRate }, i) => [String(i + 1), percent(winRate, 2), name]),
    ),
    '',
    table([...seatNames, 'Method', 'Match, in seat order'], result.matches.map(matchRow)),
  );
}
