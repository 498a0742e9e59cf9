// Who plays: people by name or by number, and the computer.

import { whole } from '../../core/check.js';
import { createGame } from '../../core/game.js';
import type { Ruleset } from '../../core/ruleset.js';
import type { CheckedKit } from '../../kit/checked-kit.js';
import { oneLine } from '../../kit/safe-text.js';
import { readNumber } from '../../kit/typed-text.js';
import type { TerminalKit } from '../terminal-kit.js';
import { ask, Mistake } from '../terminal.js';

interface PlayerRules {
  readonly kit: TerminalKit;
  readonly rules: Ruleset;
  /** The level that plays if none is named. A game with no computer has none. */
  readonly usual: string | undefined;
}

/** For rules that set no limit of their own. */
const MOST_PLAYERS = 1000;
/** Whoever gives no name. */
const PLAYER = 'Player';
const STOCK_LEVELS = ['easy', 'normal', 'hard'];

/** The level is in the name, so that a save needs nothing but the game. Undefined for a person's name. */
export function levelOf({ opponents }: CheckedKit, name: string): string | undefined {
  const level = /^Computer(?: \d+)? \((.+)\)$/.exec(name)?.[1];
  return level !== undefined && Object.hasOwn(opponents, level) ? level : undefined;
}

/** The level that `hard`, `the computer` or `hard computer` asks for. Undefined for a person's name. */
function levelTyped({ kit, usual }: PlayerRules, name: string): string | undefined {
  const levels = Object.keys(kit.opponents);
  const words = name.toLowerCase().split(/[\s()]+/);
  if (!words.includes('computer')) {
    // A kit may call its levels after people, so the person Ada is not its level ada.
    const level = STOCK_LEVELS.includes(name.toLowerCase()) ? name.toLowerCase() : name;
    return levels.includes(level) ? level : undefined;
  }
  if (usual === undefined) throw new Mistake('This game has no computer.');
  const level = words.findLast((word) => levels.includes(word));
  if (level !== undefined) return level;
  if (words.every((word) => /^(computer|the|a|\d*)$/.test(word))) return usual;
  throw new Mistake(`The computer's level must be one of ${levels.join(', ')}.`);
}

/** The names, with the computer's own in place of each way of asking for it. */
export function withComputers(table: PlayerRules, names: readonly string[]): string[] {
  const seated = new Map<string, number>();
  return names.map((name) => {
    const level = levelTyped(table, name);
    if (level === undefined) return name;
    const count = (seated.get(level) ?? 0) + 1;
    seated.set(level, count);
    return `Computer${count > 1 ? ` ${count}` : ''} (${level})`;
  });
}

export function numberedNames(count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${PLAYER} ${i + 1}`);
}

const splitNames = (text: string): string[] =>
  text
    .split(/[,，、]/)
    .map((name) => name.trim())
    .filter(Boolean);

function readCount(text: string, { seats }: Ruleset, least: number, spare = 0): string[] {
  const most = Math.min(seats.max, MOST_PLAYERS) - spare;
  return numberedNames(
    whole('The number of players', readNumber(text), least, Math.max(least, most)),
  );
}

/** Those whom a text names or counts. */
export function namesIn(
  kit: TerminalKit,
  text: string,
  rules: Ruleset,
  hasComputer: boolean,
): string[] {
  const count = readNumber(text);
  if (typeof count === 'string' || kit.numberIsName) return splitNames(text);
  // Like a single name, this is asked for an opponent.
  if (count === 1) return numberedNames(1);
  return readCount(text, rules, hasComputer ? 1 : rules.seats.min, Number(hasComputer));
}

/** Everyone's names, in the order of joining. It asks for what `flag`, from `--players`, leaves open. */
export async function choosePlayers(
  table: PlayerRules,
  flag: string | undefined,
  level: string | undefined,
): Promise<string[]> {
  const { kit, rules, usual } = table;
  const { min, max, order } = rules.seats;

  /** The computer also takes any seats that the rules still need filled. */
  function seat(names: readonly string[]): string[] {
    const all = level ? [...names, `computer ${level}`] : [...names];
    const computer = all.findLast((name) => levelTyped(table, name));
    while (computer && all.length < min) all.push(computer);
    const players = withComputers(table, all);
    // Seating them checks the names, while there is still time to ask again.
    createGame(rules, { players, order: 'given' });
    return players;
  }
  const isAlone = (names: readonly string[]): boolean => !level && names.length === 1 && min > 1;
  function check(names: string[]): string[] {
    seat(isAlone(names) ? [...names, 'anyone'] : names);
    return names;
  }

  /** Enter, or just `computer`, is one person against it. */
  function answered(answer: string, read: () => string[]): string[] {
    const names = splitNames(answer);
    if (names.length === 1 && levelTyped(table, names[0]!)) return check([PLAYER, ...names]);
    if (names.length > 0) return check(read());
    return usual ? [PLAYER, 'computer'] : numberedNames(min);
  }

  async function firstNames(): Promise<string[]> {
    if (flag !== undefined) return check(namesIn(kit, flag, rules, level !== undefined));
    if (max === 1) return level ? [] : [PLAYER];
    if (level) return ask('What is your name?', (answer) => check(splitNames(answer || PLAYER)));
    const enter = usual ? 'Enter to play the computer' : `Enter for ${min}`;
    if (order === 'given') {
      return ask(`Who is playing? List names, or press ${enter}:`, (answer) =>
        answered(answer, () => namesIn(kit, answer, rules, false)),
      );
    }
    // Where the seats are drawn, the order of the names means nothing, so a count will do.
    return ask(`How many players? Press ${enter}:`, (answer) => {
      const names = splitNames(answer);
      return answered(answer, () => (names.length > 1 ? names : readCount(answer, rules, min)));
    });
  }

  const names = await firstNames();
  if (!isAlone(names)) return seat(names);
  return ask(
    `Who plays against ${oneLine(names[0]!)}?${usual ? ' Press Enter for the computer:' : ''}`,
    (answer) => seat([...names, ...splitNames(answer || 'computer')]),
  );
}
