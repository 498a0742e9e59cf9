// What the bot says about a lobby or a game.

import { sameJson } from '../../core/json.js';
import type { BaseState } from '../../core/ruleset.js';
import type { Scene } from '../../kit/call-hooks.js';
import type { Choice } from '../../kit/choices.js';
import { boardOf, changesRanks, promptOf, rankLines, titleOf } from '../../kit/describe-game.js';
import { tellMoves, type Happening } from '../../kit/tell-moves.js';
import type { GameEnd } from '../game/ending.js';
import {
  capacityOf,
  namesIn,
  sceneIn,
  stampOf,
  takesComputer,
  type Lobby,
  type Match,
} from '../game/room.js';
import { buttonsFor, choicesIn, commandButton, offerChoices } from './choices.js';
import { reply, say, spell, type Draft } from './draft.js';
import type { ReplyLine } from './fit.js';

/** Lines that lead a reply. They are given the scene, whose lists may have to be cut to fit. */
export type News = (scene: Scene) => readonly string[];

export function showLobby(draft: Draft, lobby: Lobby, news: readonly string[]): void {
  const { room, rules } = lobby;
  const { translator } = draft.settings;
  const names = namesIn(draft, room);
  const next = [
    ...(names.length < capacityOf(lobby) ? ['join'] : []),
    ...(names.length >= rules.seats.min ? ['start'] : []),
    ...(takesComputer(lobby) ? ['computer'] : []),
  ];
  const [join, start] = ['join', 'start'].map((command) => spell(draft, command));
  const buttons = next.map((command) => commandButton(draft, command, ` #${stampOf(room)}`));
  const lines = (most: number): string[] => {
    const scene = sceneIn(draft, lobby, names, { most });
    return [
      ...news,
      say(draft, 'lobby', { title: titleOf(scene), players: scene.context.list(names) }),
      say(draft, 'waiting', {
        commands: translator.or(next.map((command) => spell(draft, command))),
      }),
      ...(room.fair ? [say(draft, 'askForSalt', { join, start })] : []),
    ];
  };
  reply(draft, 'board', lines, buttons);
}

/** The first sentence and the last few, if there is no room for all. */
function tellStory(scene: Scene, moves: readonly Happening[], ending?: GameEnd): string[] {
  const lines = tellMoves(scene, moves)
    .filter(({ type }) => type !== 'won' || !ending?.isVoid)
    .map(({ text }) => text);
  const count = lines.length - 1 - Math.max(4, scene.most ?? Infinity);
  if (count < 2) return lines;
  return [lines[0]!, scene.context.say('moreLines', { count }), ...lines.slice(count + 1)];
}

function rankTable(scene: Scene, state: BaseState): ReplyLine[] {
  const { most = Infinity } = scene;
  const rows = rankLines(scene, state);
  if (rows.length <= most) return rows;
  return [...rows.slice(0, most), scene.context.say('moreLines', { count: rows.length - most })];
}

function askToMove(
  draft: Draft,
  scene: Scene,
  state: BaseState,
  legal: readonly Choice[],
): string[] {
  const [choices, ...list] = offerChoices(draft, scene, state, legal);
  const note = promptOf(scene, state);
  const facts = { name: scene.players[state.turn!], note, choices };
  return [say(draft, note ? 'turnWithNote' : 'turn', facts), ...list];
}

/** Whether the last prompt is as good now as it was, so that a quiet chat need not repeat it. */
function isSamePrompt(scene: Scene, moves: readonly Happening[], state: BaseState): boolean {
  const before = moves[0]?.before;
  return (
    before !== undefined &&
    moves.every(({ played, after }) => played && after.turn === before.turn) &&
    promptOf(scene, before) === promptOf(scene, state) &&
    sameJson(scene.rules.actions(before), scene.rules.actions(state))
  );
}

interface Update {
  readonly news?: News;
  readonly moves?: readonly Happening[];
  /** Set when the game stops here. */
  readonly ending?: GameEnd | undefined;
}

/** News, the moves, where the game stands, and whose turn it is. With no moves, it stands alone. */
export function showMatch(draft: Draft, match: Match, { news, moves = [], ending }: Update): void {
  const { state } = match;
  const { quiet } = draft.settings;
  const players = namesIn(draft, match.room);
  const recap = moves.length === 0;
  const whole = sceneIn(draft, match, players, { recap });
  const choices = ending ? [] : choicesIn(draft, whole, state);
  const isNews = ({ played, before, after }: Happening): boolean =>
    !played || changesRanks(whole, before!, after);
  const ranks = ending ? !ending.isVoid : recap || (!quiet && moves.some(isNews));
  const asks = !ending && !(quiet && isSamePrompt(whole, moves, state));
  const tellsOfLook = match.rules.sight && !ending && !moves[0]?.before;
  const buttons = ending ? [] : buttonsFor(draft, whole, match, choices);

  const lines = (most: number): ReplyLine[] => {
    const scene = sceneIn(draft, match, players, { recap, most });
    return [
      ...(news?.(scene) ?? []),
      ...tellStory(scene, moves, ending),
      ...(ending?.lines ?? []),
      ...(ranks ? rankTable(scene, state) : []),
      ...boardOf(scene, state),
      ...(tellsOfLook ? [say(draft, 'howToLook', { command: spell(draft, 'look') })] : []),
      ...(asks ? askToMove(draft, scene, state, choices) : []),
      ...(ending && !quiet ? [say(draft, 'playAgain', { command: spell(draft, 'rematch') })] : []),
    ];
  };
  reply(draft, ending ? 'end' : 'board', lines, buttons);
}
