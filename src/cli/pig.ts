import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from '../core/check.js';
import { createGame, type Game } from '../core/game.js';
import { play } from '../core/play.js';
import { seeded } from '../core/rng.js';
import { computer, hint, isSolvable, LEVELS, type Level } from '../games/pig/computer.js';
import { decide } from '../lab/strategy.js';
import type { PigAction, PigOptions, PigRules } from '../games/pig/types.js';
import { pig } from '../games/pig/rules.js';
import { oneLine } from '../kit/clean.js';
import { computerName, hintText, KEEPS_PACE, throwsText } from '../games/describe.js';
import { resume, writeGame } from './save-file.js';
import { nameOf, showEvents, showIntro, showRanks, splitNames } from './show.js';
import { ask, askWord, colour, Mistake, say, withProgress } from './terminal.js';

interface Flags extends PigOptions {
  readonly players?: string;
  readonly computer?: Level | true;
  readonly seed?: string;
  readonly save?: string;
}

const KEYS = 'Type r to roll, h to hold, ? for a hint or q to quit.';
const PAUSE_MS = 500;

// The computer's level is in its name, so that a save needs nothing but the game.
const levelOf = (name: string): Level | undefined =>
  LEVELS.find((level) => computerName(level) === name);

async function newGame(rules: PigRules, flags: Flags): Promise<Game<PigRules>> {
  const seat = (people: readonly string[], level: Level | undefined): Game<PigRules> => {
    const taken = people.find(levelOf);
    if (taken) throw new Mistake(`The name ${quote(taken)} is the computer's.`);
    return createGame(rules, {
      players: level ? [...people, computerName(level)] : people,
      rng: seeded(flags.seed),
    });
  };
  const level = flags.computer === true ? 'normal' : flags.computer;
  const readPeople = (text: string): string[] => {
    const people = splitNames(text);
    // Seating them checks the names, while there is still time to ask again.
    seat(people, people.length === 1 ? (level ?? 'normal') : level);
    return people;
  };

  const people =
    flags.players === undefined
      ? await ask(
          level ? 'What is your name?' : 'Who is playing? Put commas between names:',
          readPeople,
        )
      : readPeople(flags.players);
  if (level || people.length > 1) return seat(people, level);
  return ask(`Who plays against ${oneLine(people[0]!)}? Press Enter for the computer:`, (answer) =>
    answer ? seat([...people, ...splitNames(answer)], undefined) : seat(people, 'normal'),
  );
}

async function nextAction(game: Game<PigRules>, seat: number, exact: boolean): Promise<PigAction> {
  const level = levelOf(game.players[seat]!);
  if (level) {
    if (process.stdin.isTTY && process.stdout.isTTY) await sleep(PAUSE_MS);
    return withProgress('Thinking', () => decide(game, computer(level, exact)));
  }
  for (;;) {
    const word = await askWord(
      `${colour.bold(nameOf(game, seat))}, (r)oll or (h)old?`,
      ['roll', 'hold', 'hint'],
      KEYS,
    );
    if (word !== 'hint') return word;
    say(colour.cyan(hintText(withProgress('Thinking', () => hint(game.rules, game.state, exact)))));
  }
}

export async function playPig(flags: Flags): Promise<void> {
  const { target, sides, variant, ending } = flags;
  const rules = pig({ target, sides, variant, ending });
  const saved = resume(flags.save, pig, ({ rules: { options }, players }) => {
    const level = players.map(levelOf).find(Boolean) ?? 'none';
    const people = players.filter((name) => !levelOf(name));
    const named = flags.players === undefined ? undefined : splitNames(flags.players);
    return {
      target: [target, options.target],
      sides: [sides, options.sides],
      variant: [variant, options.variant],
      ending: [ending, options.ending],
      // After one name in the flag, the others may have been typed at the prompt.
      players: [named?.join(), named?.length === 1 ? people[0] : people.join()],
      computer: [
        flags.computer === true ? (level === 'none' ? 'normal' : level) : flags.computer,
        level,
      ],
    };
  });
  let game = saved ?? (await newGame(rules, flags));
  if (!saved) writeGame(flags.save, game);

  const exact = isSolvable(game.rules, game.players.length);
  showIntro(game, saved && flags.save);
  if (game.state.turn !== null) say(KEYS);
  if (!exact && game.players.includes(computerName('hard'))) say(KEEPS_PACE);

  showRanks(game, 'Scores');
  while (game.state.turn !== null) {
    const { turn, throws } = game.state;
    if (throws.length > 0 && !levelOf(game.players[turn]!)) say(colour.dim(throwsText(game.state)));
    game = play(game, await nextAction(game, turn, exact));
    writeGame(flags.save, game);
    showEvents(game);
    if (game.state.turn !== turn)
      showRanks(game, game.state.turn === null ? 'Final scores' : 'Scores');
  }
}
