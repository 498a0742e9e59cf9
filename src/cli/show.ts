// What Pig and the race both print.

import type { Game } from '../core/game.js';
import type { PigRules } from '../games/pig/types.js';
import type { RaceRules } from '../games/race/types.js';
import { oneLine } from '../kit/clean.js';
import { rankRows, rulesText, title } from '../games/describe.js';
import { sentence, type GameEvent } from '../games/old-narrate.js';
import { colour, say } from './terminal.js';

type Shown = Game<PigRules> | Game<RaceRules>;

const PAINTS: Partial<Record<GameEvent['type'], (text: string) => string>> = {
  busted: (text) => colour.bold(colour.red(text)),
  penalised: colour.red,
  skipped: colour.yellow,
  held: colour.green,
  rewarded: colour.green,
  won: (text) => colour.bold(colour.green(text)),
};

export function nameOf(game: Game, seat: number): string {
  return oneLine(game.players[seat]!);
}

export function showIntro(game: Shown, resumedFrom: string | undefined): void {
  say('', colour.bold(title(game.rules)), ...rulesText(game.rules));
  if (resumedFrom === undefined) return;
  const { turn, winner } = game.state;
  const file = oneLine(resumedFrom);
  say(
    turn === null
      ? `The game in ${file} is over: ${nameOf(game, winner!)} won. Use another file for a new one.`
      : `Resuming the game in ${file}.`,
  );
}

export function showEvents(game: Shown): void {
  for (const event of game.events)
    say((PAINTS[event.type] ?? String)(sentence(event, nameOf(game, event.seat))));
}

export function showRanks(game: Game<PigRules | RaceRules>, heading: string): void {
  const rows = rankRows(game.state, (game as Game).rules.ranks(game.state));
  say(
    '',
    colour.dim(heading),
    ...rows.map(({ numbers, seat, note }) => `  ${numbers}  ${nameOf(game, seat)}${note}`),
    '',
  );
}

export function splitNames(text: string): string[] {
  return text.split(/[,，、]/).map((name) => name.trim());
}
