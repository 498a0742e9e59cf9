import { whole } from '../core/check.js';
import { createGame, type Game } from '../core/game.js';
import { play } from '../core/play.js';
import { seeded } from '../core/rng.js';
import type { RaceOptions, RaceRules } from '../games/race/types.js';
import { race } from '../games/race/rules.js';
import { oneLine } from '../kit/clean.js';
import { readNumber } from '../kit/typed.js';
import { resume, writeGame } from './save-file.js';
import { nameOf, showEvents, showIntro, showRanks, splitNames } from './show.js';
import { ask, askWord, colour, say } from './terminal.js';

interface Flags extends RaceOptions {
  readonly players?: string;
  readonly seed?: string;
  readonly save?: string;
}

/** Names, or a number of players to be named. */
function readPlayers(text: string): string[] {
  const rules = race();
  const names = splitNames(text);
  if (names.length > 1) return [...createGame(rules, { players: names, order: 'given' }).players];
  const count = whole('The number of players', readNumber(text), rules.seats.min, rules.seats.max);
  return Array.from({ length: count }, (_, i) => `Player ${i + 1}`);
}

async function newGame(
  { target, until, seed }: Flags,
  given: string[] | undefined,
): Promise<Game<RaceRules>> {
  const players = given ?? (await ask('How many players?', readPlayers));
  const rules =
    target === undefined
      ? await ask(`How many points to win? Press Enter for ${race().options.target}:`, (answer) =>
          race({ target: answer ? (readNumber(answer) as number) : undefined, until }),
        )
      : race({ target, until });
  return createGame(rules, { players, rng: seeded(seed) });
}

export async function playRace(flags: Flags): Promise<void> {
  // A bad flag is refused before any question is asked.
  race({ target: flags.target, until: flags.until });
  const given = flags.players === undefined ? undefined : readPlayers(flags.players);
  const saved = resume(flags.save, race, ({ rules: { options }, players }) => ({
    target: [flags.target, options.target],
    until: [flags.until, options.until],
    players: [given?.toSorted().join(), players.toSorted().join()],
  }));
  let game = saved ?? (await newGame(flags, given));
  if (!saved) writeGame(flags.save, game);

  showIntro(game, saved && flags.save);
  say('', `The drawn order: ${oneLine(game.players.join(', '))}`);
  if (saved) showRanks(game, 'Ranks');
  else say('');
  while (game.state.turn !== null) {
    await askWord(
      `${colour.bold(nameOf(game, game.state.turn))}, your turn. Type r to roll:`,
      ['roll', ''],
      'Type r to roll, or q to quit.',
    );
    game = play(game, 'roll');
    writeGame(flags.save, game);
    showEvents(game);
    showRanks(game, game.state.turn === null ? 'Final ranks' : 'Ranks');
  }
}
