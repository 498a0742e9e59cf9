// A strategy, by the name that is typed for it.

import { existsSync } from 'node:fs';
import { quote } from '../../core/check.js';
import { isGameError } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import type { Ruleset } from '../../core/ruleset.js';
import { randomPlay, type Strategy } from '../../lab/strategies/strategy.js';
import { builtInCalled } from '../games.js';
import { importFrom } from '../modules.js';
import type { TerminalKit } from '../terminal-kit.js';
import { Mistake } from '../terminal.js';

export const PERFECT = 'perfect';

export function strategyHelp({ strategies, opponents }: TerminalKit): string {
  const names = new Set([
    ...(strategies?.names ?? []),
    'random',
    ...Object.keys(opponents),
    PERFECT,
  ]);
  return `${[...names].join(', ')}, or a module such as ./mine.mjs or ./mine.mjs#name`;
}

const notAStrategy = (name: string, what: string): Mistake =>
  new Mistake(
    `${name} is ${what}, not a strategy. Name the game first in simulate, or after --game in tournament.`,
  );

function refuseGame(name: string, exported: unknown): void {
  if (!isRecord(exported)) return;
  if ('apply' in exported) throw notAStrategy(name, 'a ruleset');
  if ('rules' in exported) throw notAStrategy(name, "a game's kit");
}

/** Given a state, a factory refuses it as options, or makes a ruleset, which is no action. */
export function isFactoryFault(error: unknown): boolean {
  return (
    isGameError(error) && (error.code === 'invalid-options' || error.data?.reason === 'not-legal')
  );
}

/** Only a call tells a factory from a strategy, which may count its calls. So ask after such a fault. */
export function refuseFactory(name: string, strategy: Strategy): void {
  let made: unknown;
  try {
    made = (strategy as (options: unknown) => unknown)({});
  } catch {
    return;
  }
  // An async strategy in another seat may reject, and nobody waits for it.
  Promise.resolve(made).catch(() => undefined);
  if (isRecord(made) && 'apply' in made) throw notAStrategy(name, 'the factory of a ruleset');
}

async function importStrategy(kit: TerminalKit, name: string): Promise<Strategy> {
  const [, file = name, exported = 'default'] =
    (existsSync(name) ? null : /^(.+)#(\w+)$/.exec(name)) ?? [];
  if (!existsSync(file)) {
    if (builtInCalled(name)) throw notAStrategy(name, 'a game');
    throw new Mistake(
      `There is no strategy or file called ${quote(name)}. Use ${strategyHelp(kit)}.`,
    );
  }
  const strategy = await importFrom(file, exported);
  refuseGame(name, strategy);
  if (typeof strategy !== 'function')
    throw new Mistake(`${file} does not export a function as ${quote(exported)}.`);
  return strategy as Strategy;
}

/** Undefined for `perfect`, where that takes an analysis. */
export async function findStrategy(
  kit: TerminalKit,
  rules: Ruleset,
  seats: number,
  name: string,
): Promise<Strategy | undefined> {
  const own = kit.strategies?.find(name, rules, seats);
  if (own) return own;
  if (Object.hasOwn(kit.opponents, name)) return kit.opponents[name];
  if (name === 'random') return randomPlay;
  return name === PERFECT ? undefined : importStrategy(kit, name);
}
